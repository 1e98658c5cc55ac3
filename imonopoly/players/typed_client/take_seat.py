"""Taking a seat in a game that somebody hosts."""

from collections.abc import Iterator
from contextlib import contextmanager

from imonopoly.bad_input import BadInput, unknown
from imonopoly.catalogue import ENGLISH, languages
from imonopoly.players.typed_client.connection import Connection, ShutOut
from imonopoly.players.typed_client.joining import Address, take_seat
from imonopoly.players.typed_client.seat import Seat
from imonopoly.translator import Translator


def join(url: str, name: str = "", *, country: str = "", language: str = ENGLISH) -> Seat:
    """Joins at the room's `Join:` address under a name, or comes back to a seat by its link.

    `country` asks for a table before the start. Raises BadInput for a wrong address, code or name,
    and ConnectionLost if the host cannot be reached.
    """
    address = read_address(url)
    with plain_failures(language):
        key = address.key or take_seat(address, name, country)
        return seat_on(Connection(address.socket, key), address, language)


def read_address(url: str) -> Address:
    if not (address := Address.read(url)):
        raise BadInput("give the address that the host prints after Join:, or a seat's link")
    return address


def seat_on(connection: Connection, address: Address, language: str) -> Seat:
    if not connection.room.viewer.player:
        connection.close()
        raise BadInput("that link is not a player's")
    return Seat(connection, address.link(connection.key), language)


@contextmanager
def plain_failures(language: str) -> Iterator[None]:
    if language not in languages():
        raise unknown("language", language, languages())
    try:
        yield
    except ShutOut as error:
        raise BadInput(Translator(language=language).say(error.refusal)) from None
