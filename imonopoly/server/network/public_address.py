"""The address at which the room reaches the host, and who has got through. Nothing is sent to find out."""

import asyncio
import ipaddress
from collections.abc import Callable

import psutil
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from imonopoly.bad_input import BadInput
from imonopoly.server.network.addresses import EVERYWHERE, LOOPBACK, interfaces, own_url, url_of
from ledger.refusals import Refusal, Why
from protos.lobby_pb2 import CheckNetworkResponse, Interface

MOST_DEVICES = 5000
REFRESH_SECONDS = 5
_ROOM_PAGES = ("/join/", "/play", "/table")
_CONSOLE_PAGES = ("/console", "/desk/LobbyService/")


class PublicAddress:
    def __init__(self, bind: str, port: int, public_url: str | None) -> None:
        self.port = port
        self.listeners: list[Callable[[], None]] = []  # called after each refresh
        self._bind = bind
        self._public_url = public_url
        self._everywhere = bind in (EVERYWHERE, "::")
        self._address = LOOPBACK if self._everywhere else bind
        self._chosen = ""
        self._interfaces: list[Interface] = []
        self._own: set[str] = set()
        self._devices: set[tuple[str, str]] = set()
        self._consoles: set[tuple[str, str]] = set()
        self._read_interfaces()

    @property
    def url(self) -> str:
        return self._public_url or url_of(self._address, self.port)

    @property
    def own_url(self) -> str:
        """For the console, which on this machine needs no network at all."""
        return self.url if self.url.startswith("https:") else own_url(self._bind, self.port)

    def refresh(self) -> None:
        self._read_interfaces()
        for listener in self.listeners:
            listener()

    async def keep_refreshing(self) -> None:
        """The laptop may join the Wi-Fi after the host has started, or wake up in another network."""
        while True:
            await asyncio.sleep(REFRESH_SECONDS)
            self.refresh()

    def _read_interfaces(self) -> None:
        """While the Wi-Fi is down the address stays, because it usually comes back the same."""
        self._own = {entry.address for entries in psutil.net_if_addrs().values() for entry in entries}
        self._interfaces = interfaces() if self._everywhere else []
        present = [interface.address for interface in self._interfaces]
        likely = [interface.address for interface in self._interfaces if not interface.doubt]
        if self._chosen in present:
            self._address = self._chosen
        elif likely and self._address not in likely:
            self._address = likely[0]
        elif present and self._address == LOOPBACK:
            self._address = present[0]

    def choose(self, address: str) -> None:
        if not self.prefer(url_of(address, self.port)):
            raise BadInput(
                f"this computer does not offer the game at {address}", refusal=Refusal(Why.ADDRESS_GONE)
            )

    def prefer(self, url: str) -> bool:
        """Whether the room can be given that address now."""
        self._read_interfaces()
        for interface in self._interfaces:
            if url_of(interface.address, self.port) == url:
                self._chosen = self._address = interface.address
        return self.url == url

    def check(self) -> CheckNetworkResponse:
        check = CheckNetworkResponse(
            url=self.url,
            port=self.port,
            fixed_by="public_url" if self._public_url else "" if self._everywhere else "bind",
            interfaces=() if self._public_url else self._interfaces,
            devices=len(self._devices - self._consoles),
            reachable=bool(self._public_url)
            or (self._address in self._own and not _is_loopback(self._address)),
        )
        for interface in check.interfaces:
            interface.chosen = interface.address == self._address
        return check

    def noticing_devices(self, application: ASGIApp) -> ASGIApp:
        async def notice(scope: Scope, receive: Receive, send: Send) -> None:
            if scope["type"] == "http" and scope.get("client"):
                self._notice(scope)
            await application(scope, receive, send)

        return notice

    def _notice(self, scope: Scope) -> None:
        """Behind a router or a proxy many have one address, and differ only in their browser's name."""
        address, path = scope["client"][0].removeprefix("::ffff:"), scope["path"]
        if address in self._own and not self._public_url:
            return
        device = (address, Headers(scope=scope).get("user-agent", "")[:200])
        if path == "/" or path.startswith((*_ROOM_PAGES, *_CONSOLE_PAGES)):
            known = self._consoles if path.startswith(_CONSOLE_PAGES) else self._devices
            if len(known) < MOST_DEVICES:
                known.add(device)


def _is_loopback(address: str) -> bool:
    return address == "localhost" or ipaddress.ip_address(address).is_loopback
