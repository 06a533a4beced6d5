"""The names and addresses by which the room can reach this machine."""

import re
import socket
from ipaddress import IPv4Address

import psutil

from cardteller.core.errors import BadInput

_VIRTUAL = (
    *("docker", "podman", "br-", "bridge", "veth", "lxc", "lxd", "cni"),
    *("virbr", "vmnet", "vmware", "vbox", "virtualbox"),
    *("tun", "tap", "utun", "wg", "tailscale", "zt", "zerotier"),
)
_HOST_NAME = re.compile(r"([a-z0-9][a-z0-9-]{0,62}\.){0,8}[a-z][a-z0-9-]{0,62}")


def room_addresses() -> list[str]:
    """This machine's IPv4 addresses, found without sending. The likeliest for a phone is first."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (name.lower().startswith(_VIRTUAL), IPv4Address(entry.address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
    ]
    ranked = sorted(
        (virtual, ip.is_link_local, not ip.is_private, ip.packed[0] != 192, str(ip))
        for virtual, ip in found
        if not ip.is_loopback
    )
    return [rank[-1] for rank in ranked]


def own_names() -> list[str]:
    name = socket.gethostname().lower().removesuffix(".local")
    return [name, f"{name}.local"]


def read_address(typed: str) -> str:
    """It needn't be one of this machine's: a container is reached by its host's."""
    address = typed.strip().lower()
    try:
        ip = IPv4Address(address)
        usable = not (ip.is_loopback or ip.is_unspecified or ip.is_multicast)
    except ValueError:
        usable = bool(_HOST_NAME.fullmatch(address)) and address != "localhost"
    if not usable:
        raise BadInput(
            "--address is the IPv4 address or the name by which a phone reaches this machine, "
            f"with no port. This machine has: {', '.join(room_addresses()) or 'none'}."
        )
    return address
