"""Taking a seat in a hosted game, from an address that the host printed."""

import secrets
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http import HTTPStatus
from urllib.error import HTTPError
from urllib.parse import unquote, urlsplit
from urllib.request import ProxyHandler, build_opener

from imonopoly.bad_input import BadInput, unknown
from imonopoly.catalogue import ENGLISH, languages
from imonopoly.players.typed_client.connection import GatewayConnection, ShutOut
from imonopoly.players.typed_client.seat import Seat
from imonopoly.translator import Translator
from protos.commands_pb2 import Command, Join
from protos.gateway_pb2 import RequestFrame, SubmitRequest

ASKING_SECONDS = 10


@dataclass(frozen=True)
class Address:
    site: str
    room_code: str  # of a join address
    key: str  # of a seat's link or the console's

    @classmethod
    def read(cls, typed: str, page: str = "play") -> "Address | None":
        """Reads a join address or a link to that page, and gives None for anything else."""
        try:
            parts = urlsplit(typed.strip() if "://" in typed else f"http://{typed.strip()}")
            if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
                return None
        except ValueError:
            return None
        found, _, code = parts.path.strip("/").partition("/")
        address = cls(f"{parts.scheme}://{parts.netloc}", code, unquote(parts.fragment))
        return address if (found == "join" and code) or (found == page and address.key and not code) else None

    @property
    def socket(self) -> str:
        return f"ws{self.site.removeprefix('http')}/ws"

    def is_exposed(self) -> bool:
        """Asks the host whether others can read what is sent to it at this address."""
        try:
            with build_opener(ProxyHandler({})).open(f"{self.site}/private", timeout=ASKING_SECONDS):
                return False
        except OSError as error:
            return isinstance(error, HTTPError) and error.code == HTTPStatus.FORBIDDEN

    def link(self, key: str) -> str:
        return f"{self.site}/play#{key}"


def take_seat(address: Address, name: str, country: str) -> str:
    """Takes the roster's seat of that name if it is free, or else a new one, and gives its key."""
    with closing(GatewayConnection(address.socket, address.room_code)) as guest:
        command = Command(id=secrets.token_hex(8), country=country, join=Join(name=name))
        response = guest.ask(RequestFrame(submit=SubmitRequest(key=guest.key, command=command))).submit
    if response.answer.HasField("refusal"):
        raise ShutOut(response.answer.refusal)
    return response.player_key


def join(url: str, name: str = "", *, country: str = "", language: str = ENGLISH) -> Seat:
    """Joins at the room's `Join:` address under a name, or comes back to a seat by its link.

    `country` asks for a table before the start. Raises BadInput for a wrong address, code or name,
    and ConnectionLost if the host cannot be reached.
    """
    address = read_address(url)
    with refusals_as_bad_input(language):
        key = address.key or take_seat(address, name, country)
        return seat_on(GatewayConnection(address.socket, key), address, language)


def read_address(url: str) -> Address:
    if not (address := Address.read(url)):
        raise BadInput("give the address that the host prints after Join:, or a seat's link")
    return address


def seat_on(connection: GatewayConnection, address: Address, language: str) -> Seat:
    if not connection.room.viewer.player:
        connection.close()
        raise BadInput("that link is not a player's")
    return Seat(connection, address.link(connection.key), language)


@contextmanager
def refusals_as_bad_input(language: str) -> Iterator[None]:
    if language not in languages():
        raise unknown("language", language, languages())
    try:
        yield
    except ShutOut as error:
        raise BadInput(Translator(language=language).say(error.refusal)) from None
