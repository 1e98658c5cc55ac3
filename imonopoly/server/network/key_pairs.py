"""A certificate and its private key, in files. What is wrong with them is said before anything listens."""

import ssl
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

from imonopoly.bad_input import BadInput


@dataclass(frozen=True)
class KeyPair:
    certificate: Path
    key: Path

    def context(self, protocol: "ssl._SSLMethod") -> ssl.SSLContext:
        trust(ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT), self.certificate)  # only to see that it is one
        if b"PRIVATE KEY-----" not in read_file(self.key):
            raise BadInput(f"{self.key}: this is not a private key in PEM form")
        context = ssl.SSLContext(protocol)
        try:
            context.load_cert_chain(self.certificate, self.key, password=self._refuse_passphrase)
        except ssl.SSLError as error:
            if error.reason in ("KEY_VALUES_MISMATCH", "NO_CERTIFICATE_ASSIGNED"):
                raise BadInput(f"{self.key}: this is not the key of {self.certificate}") from None
            raise BadInput(f"{self.key}: this key cannot be used ({error.reason or 'damaged'})") from None
        return context

    def _refuse_passphrase(self) -> NoReturn:
        raise BadInput(f"{self.key}: this key has a passphrase, and nobody is there to type it")


def trust(context: ssl.SSLContext, certificates: Path) -> ssl.SSLContext:
    try:
        context.load_verify_locations(cadata=read_file(certificates).decode("ascii", "ignore"))
    except (ssl.SSLError, ValueError):
        raise BadInput(f"{certificates}: this is not a certificate in PEM form") from None
    return context


def read_file(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from None
