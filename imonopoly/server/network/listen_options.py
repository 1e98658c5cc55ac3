"""How a host or a gateway listens: its ports, its public address, HTTPS, and the proxies that it trusts."""

import ipaddress
import re
import socket
import ssl
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from pathlib import Path

import grpc
from starlette.types import ASGIApp

from imonopoly.bad_input import BadInput
from imonopoly.gateway.dispatcher import Dispatcher
from imonopoly.gateway.endpoints import grpc_api
from imonopoly.server.network import addresses, web_server
from imonopoly.server.network.key_pairs import KeyPair
from imonopoly.server.network.public_address import PublicAddress


@dataclass(frozen=True)
class ListenOptions:
    bind: str
    port: int | None
    grpc_port: int | None
    public_url: str | None
    https: KeyPair | None
    proxies: tuple[str, ...]  # the networks whose X-Forwarded-For is believed

    @classmethod
    def checked(
        cls,
        bind: str,
        port: int | None,
        grpc_port: int | None,
        public_url: str | None,
        https: tuple[Path | None, Path | None],
        proxies: str,
    ) -> "ListenOptions":
        public_url = None if public_url is None else addresses.checked_public_url(public_url)
        return cls(bind, port, grpc_port, public_url, _https(*https, public_url), _networks(proxies))

    @contextmanager
    def listening(self) -> Iterator[socket.socket]:
        with addresses.listen(self.bind, self.port) as listener:
            if self.grpc_port:
                addresses.listen(self.bind, self.grpc_port).close()
            yield listener

    def public_address(self, listener: socket.socket) -> PublicAddress:
        return PublicAddress(self.bind, listener.getsockname()[1], self.public_url)

    @asynccontextmanager
    async def serving(
        self, dispatcher: Dispatcher, application: ASGIApp, listener: socket.socket
    ) -> AsyncIterator[str]:
        """Gives the address of the gRPC service: for this machine only, unless a port is named for it."""
        if self.grpc_port is None:
            calls = grpc_api.serving(dispatcher, addresses.LOOPBACK, 0)
        else:
            calls = grpc_api.serving(dispatcher, self.bind, self.grpc_port, self._grpc_credentials())
        async with calls as address, web_server.serving(application, listener, self.https, self.proxies):
            yield address

    def _grpc_credentials(self) -> grpc.ServerCredentials | None:
        if not (pair := self.https):
            return None
        return grpc.ssl_server_credentials([(pair.key.read_bytes(), pair.certificate.read_bytes())])


def _https(certificate: Path | None, key: Path | None, public_url: str | None) -> KeyPair | None:
    if not (certificate or key):
        return None
    if not (certificate and key):
        raise BadInput("HTTPS needs both --https-cert and --https-key")
    if not (public_url or "").startswith("https://"):
        raise BadInput(
            "HTTPS needs --public-url with the certificate's name, such as https://game.example.org"
        )
    pair = KeyPair(certificate, key)
    pair.context(ssl.PROTOCOL_TLS_SERVER)
    return pair


def _networks(typed: str) -> tuple[str, ...]:
    try:
        return tuple(str(ipaddress.ip_network(each, strict=False)) for each in re.findall(r"[^,\s]+", typed))
    except ValueError:
        raise BadInput(
            f'--trusted-proxies takes addresses or networks, such as 127.0.0.1,10.0.0.0/8, not "{typed}"'
        ) from None
