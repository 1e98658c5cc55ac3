"""The keys and certificates by which the parts know each other: reading them, and seeing that they fit."""

import hmac
import re
import ssl
from contextlib import suppress
from pathlib import Path

from imonopoly.bad_input import BadInput
from imonopoly.server.network.key_pairs import KeyPair, read_file, trust
from ledger.transport.tls import PARTS_NAME, Tls

# As in a Kubernetes secret of the type for TLS.
AUTHORITY, CERTIFICATE, KEY = "ca.crt", "tls.crt", "tls.key"
SHORTEST_KEY = 16


def read_cluster_key(typed: str | None, file: Path | None) -> str | None:
    if typed is not None and file:
        raise BadInput("give --cluster-key or --cluster-key-file, not both")
    if (key := read_file(file).decode("utf-8-sig", "replace") if file else typed) is None:
        return None
    if len(key := key.strip()) < SHORTEST_KEY or not (key.isascii() and key.isprintable()):
        raise BadInput(
            f"{file or '--cluster-key'}: a cluster key is one line of at least {SHORTEST_KEY} ASCII "
            "characters; `imonopoly credentials` makes one"
        )
    return key


def read_coordinators_key(typed: str | None, file: Path | None) -> str | None:
    """Given the gateways' key, it would hand the dice seed to whoever has that."""
    if (key := read_cluster_key(typed, file)) and re.fullmatch(r"gateway-[0-9a-f]{64}", key):
        raise BadInput(
            f"{file or '--cluster-key'}: that is the gateways' key, and a coordinator needs the cluster key"
        )
    return key


def gateways_key(cluster_key: str) -> str:
    """It gets a gateway all that it needs, and never the dice seed."""
    return "gateway-" + hmac.digest(cluster_key.encode(), b"gateway", "sha256").hex()


class Certificates:
    """The three files of `--tls`. gRPC would say of any fault in them only that it cannot connect."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._pair = KeyPair(folder / CERTIFICATE, folder / KEY)
        try:
            _shake_hands(self.context(ssl.PROTOCOL_TLS_CLIENT), self.context(ssl.PROTOCOL_TLS_SERVER))
        except ssl.SSLError as error:
            raise BadInput(f"{folder / CERTIFICATE}: this certificate {self.fault(error)}") from None
        self.tls = Tls(*(read_file(folder / name) for name in (AUTHORITY, CERTIFICATE, KEY)))

    def context(self, protocol: "ssl._SSLMethod") -> ssl.SSLContext:
        context = trust(self._pair.context(protocol), self.folder / AUTHORITY)
        context.verify_mode = ssl.CERT_REQUIRED
        return context

    def fault(self, error: ssl.SSLError) -> str:
        # The numbers are OpenSSL's X509_V_ERR codes.
        match getattr(error, "verify_code", None):
            case 2 | 7 | 18 | 19 | 20 | 21:
                return f"was not signed by {self.folder / AUTHORITY}; all parts need the same set"
            case 9:
                return "is not valid yet; is this machine's clock right?"
            case 10:
                return "has expired; `imonopoly credentials` makes a new set"
            case 26:
                return "must be good for both a server and a client"
            case 62:
                return f"does not bear the name {PARTS_NAME}"
        return f"cannot be used: {getattr(error, 'verify_message', error.reason)}"


def _shake_hands(client: ssl.SSLContext, server: ssl.SSLContext) -> None:
    """Tries the certificates out with a handshake in memory."""
    there, back = ssl.MemoryBIO(), ssl.MemoryBIO()
    ends = client.wrap_bio(back, there, server_hostname=PARTS_NAME), server.wrap_bio(there, back, True)
    for end in ends * 3:
        with suppress(ssl.SSLWantReadError):
            end.do_handshake()
