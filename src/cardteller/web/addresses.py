"""The names that this machine answers to. Finding them sends nothing to anyone."""

import socket
from ipaddress import IPv4Address

import psutil

LOOPBACK = ("localhost", "127.0.0.1", "[::1]")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale")


def room_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to reach a phone in the room first."""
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
