"""The server's own certificate. It is kept, so that a phone is warned of it only once."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from cardteller.core.errors import CardtellerError
from cardteller.library.atomic import write_atomically

_LASTS = timedelta(days=820)  # Apple's devices refuse more than 825
_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Certificate:
    path: Path  # holds its key too
    fingerprint: str  # SHA-256, as a browser shows it
    new: bool


def certificate(path: Path, hosts: Collection[str]) -> Certificate:
    """The one at `path`, made afresh if it is damaged, about to expire or for other addresses."""
    wanted, kept = {_name(host) for host in hosts}, _load(path)
    named = set(kept.extensions.get_extension_for_class(_Names).value) if kept else set()
    if kept and wanted <= named and kept.not_valid_after_utc > datetime.now(UTC) + _DAY:
        return Certificate(path, _fingerprint(kept), new=False)
    # The old addresses stay, for a laptop that goes back and forth between two networks.
    return Certificate(path, _fingerprint(_make(path, wanted | named)), new=True)


_Names = x509.SubjectAlternativeName


def _name(host: str) -> x509.GeneralName:
    with suppress(ValueError):
        return x509.IPAddress(ip_address(host.strip("[]")))
    return x509.DNSName(host.encode("idna").decode())


def _load(path: Path) -> x509.Certificate | None:
    with suppress(OSError, ValueError, TypeError, x509.ExtensionNotFound):
        pem = path.read_bytes()
        kept = x509.load_pem_x509_certificate(pem)
        kept.extensions.get_extension_for_class(_Names)
        if serialization.load_pem_private_key(pem, None).public_key() == kept.public_key():
            return kept
    return None


def _make(path: Path, names: Collection[x509.GeneralName]) -> x509.Certificate:
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    subject = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "Cardteller")])
    made = (
        x509.CertificateBuilder(subject, subject, key.public_key(), x509.random_serial_number())
        .not_valid_before(now - _DAY)
        .not_valid_after(now + _LASTS)
        .add_extension(_Names(sorted(names, key=repr)), critical=False)
        # It can vouch for no other site, even on a phone that is told to trust it.
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    try:
        write_atomically(path, made.public_bytes(pem) + secret, 0o600)
    except OSError as error:
        raise CardtellerError(f"Can't write {path}: {error.strerror}.") from None
    return made


def _fingerprint(made: x509.Certificate) -> str:
    return made.fingerprint(hashes.SHA256()).hex(":").upper()
