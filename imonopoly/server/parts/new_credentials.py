"""`imonopoly credentials`: a new set of all the secrets that a cluster needs."""

import secrets
from datetime import UTC, datetime, timedelta
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from imonopoly.bad_input import BadInput
from imonopoly.server.parts.credentials import AUTHORITY, CERTIFICATE, KEY, gateways_key
from imonopoly.storage.atomic_files import atomic_folder, clear_drafts
from ledger.transport.tls import PARTS_NAME

CLOCKS_DIFFER_BY = timedelta(days=1)


def write_credentials(folder: Path, days: int) -> list[str]:
    """Gives the files' names."""
    clear_drafts(folder)
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise BadInput(f"{folder}: credentials need an empty folder, or one that does not exist yet")
    now, cluster_key, password = datetime.now(UTC), secrets.token_hex(32), secrets.token_hex(24)
    files = {
        **certificates(now - CLOCKS_DIFFER_BY, now + timedelta(days=days)),
        "cluster-key": f"{cluster_key}\n".encode(),
        "gateway-key": f"{gateways_key(cluster_key)}\n".encode(),
        "database.env": f"POSTGRES_PASSWORD={password}\nPGPASSWORD={password}\n".encode(),
    }
    # The folder keeps others out. Compose mounts each file as it is, for a container's own user to read.
    with atomic_folder(folder) as draft:
        (folder if folder.exists() else draft).chmod(0o700)
        for name, content in files.items():
            (draft / name).write_bytes(content)
            (draft / name).chmod(0o644)
    return list(files)


def certificates(begins: datetime, ends: datetime, name: str = PARTS_NAME) -> dict[str, bytes]:
    """The authority signs this one certificate, and its key is thrown away."""
    authority_key, key = ec.generate_private_key(ec.SECP256R1()), ec.generate_private_key(ec.SECP256R1())
    issuer = _named(f"imonopoly authority {secrets.token_hex(4)}")

    def signed(subject: x509.Name, whose: ec.EllipticCurvePrivateKey, *marks: x509.ExtensionType) -> bytes:
        public = whose.public_key()
        draft = x509.CertificateBuilder(issuer, subject, public, x509.random_serial_number(), begins, ends)
        for mark in (
            *marks,
            x509.SubjectKeyIdentifier.from_public_key(public),
            x509.AuthorityKeyIdentifier.from_issuer_public_key(authority_key.public_key()),
        ):
            draft = draft.add_extension(mark, isinstance(mark, x509.BasicConstraints | x509.KeyUsage))
        return draft.sign(authority_key, hashes.SHA256()).public_bytes(Encoding.PEM)

    return {
        AUTHORITY: signed(issuer, authority_key, x509.BasicConstraints(True, 0), _signing_certificates()),
        CERTIFICATE: signed(
            _named(name),
            key,
            x509.BasicConstraints(False, None),
            x509.SubjectAlternativeName([x509.DNSName(name)]),
            x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH, ExtendedKeyUsageOID.CLIENT_AUTH]),
        ),
        KEY: key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()),
    }


def _named(name: str) -> x509.Name:
    return x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, name)])


def _signing_certificates() -> x509.KeyUsage:
    return x509.KeyUsage(
        key_cert_sign=True,
        crl_sign=False,
        digital_signature=False,
        content_commitment=False,
        key_encipherment=False,
        data_encipherment=False,
        key_agreement=False,
        encipher_only=False,
        decipher_only=False,
    )
