"""What a player can ask to see: a board, their wallet, the players, the standings and the words."""

from collections import Counter
from collections.abc import Iterator
from unicodedata import combining, east_asian_width

from imonopoly.catalogue import ENGLISH
from imonopoly.players.scripts import Unreadable
from imonopoly.players.terminal import local_rules
from imonopoly.players.typed_client.typed_steps import USAGE
from imonopoly.players.typed_client.watched_room import WatchedRoom
from imonopoly.room import HOTEL, cash_of, find_player
from imonopoly.translator import Translator
from protos.views_pb2 import BoardView, DeedView, KeptCard, SeatView

PAGES = {
    "look": "look [CC]",
    "rules": "rules [CC]",
    "wallet": "wallet",
    "market": "market",
    "who": "who",
    "history": "history",
    "now": "now",
    "quit": "quit",
}
_FACE_UP = ("get_out_of_jail", "return")
_LEAST_COLUMNS, _MOST_COLUMNS = 30, 45  # for a square's name


def look(room: WatchedRoom, country: str, translator: Translator) -> Iterator[str]:
    if not (view := room.board(country)):
        why = "not_started" if country in room.countries else "no_such_country"
        yield translator.tell(f"refusal.{why}", name=country)
        return
    deeds = {deed.square: deed for deed in view.deeds}
    lying = [piece for piece in view.pieces if not piece.player]
    in_the_middle = (piece for piece in lying if not piece.HasField("square"))
    middle = local_rules.described(in_the_middle, country, translator)
    heading = translator.tell("terminal.board", country=country, amount=view.pot)
    yield "; ".join(filter(None, [heading, local_rules.notable_rule_set(country, translator), *middle]))
    squares = room.countries[country].edition.squares
    names = [translator.square(number, country) for number in range(len(squares))]
    columns = min(max(_LEAST_COLUMNS, *map(_display_width, names)), _MOST_COLUMNS)
    for number, (square, name) in enumerate(zip(squares, names, strict=True)):
        if deed := deeds.get(number):
            about = f"{translator.names.get(deed.owner)}: {_state(deed, country, translator)}"
        else:
            about = translator.money(square.price, country) if square.price else ""
        here = [_token(seat, view, translator) for seat in view.seats if seat.square == number]
        on_it = (piece for piece in lying if piece.HasField("square") and piece.square == number)
        here += local_rules.described(on_it, country, translator)
        standing = f"<- {', '.join(here)}" if here else ""
        shown = f"=== {name} ===" if square.line else name
        yield f"{number:>3} {_padded(shown, columns)} {_padded(about, 34)} {standing}".rstrip()


def wallet(room: WatchedRoom, player: str, translator: Translator) -> Iterator[str]:
    if not (me := find_player(room, player)):
        return
    for country in room.countries:
        view = room.board(country) or BoardView()
        cash = cash_of(view, me.id)
        key = "terminal.citizen" if country in me.citizenships else "terminal.stamps"
        standing = translator.tell(key, stamps=me.stamps.get(country, 0))
        yield f"{country}  {translator.country(country)}: {translator.money(cash, country)} ({standing})"
        for deed in (deed for deed in view.deeds if deed.owner == me.id):
            name = translator.square(deed.square, country)
            yield f"  {deed.square:>3} {_padded(name, _LEAST_COLUMNS)} {_state(deed, country, translator)}"
        yield from (f"      {thing}" for thing in _in_hand(view, me.id, translator))
    worth = room.picture.steady_worth.get(me.id, 0)
    yield translator.tell("terminal.worth", country=next(iter(room.countries)), amount=worth)


def who(room: WatchedRoom, translator: Translator) -> Iterator[str]:
    for player in room.world().players:
        table, status = player.country, f"ui.status.{player.status}"
        where = translator.country(table) if table else translator.tell(status)
        yield f"{player.id:>5}  {player.name:<24} {where}"


def standings(room: WatchedRoom, translator: Translator) -> Iterator[str]:
    yield translator.tell("ui.standings.players")
    for row in room.world().standings.players:
        worth = translator.money(row.steady_worth, next(iter(room.countries)))
        yield f"{row.rank:>4}  {translator.names[row.player]:<24} {worth:>14}"


def words(translator: Translator) -> Iterator[str]:
    yield from (f"  {usage}" for usage in USAGE.values())
    yield from (f"  {usage:<12} {translator.tell(f'terminal.help.{word}')}" for word, usage in PAGES.items())
    yield translator.tell("terminal.help.legend")


def misread(error: Unreadable, usage: str, translator: Translator) -> str:
    """The cause exists only in English, so other languages get only the usage."""
    advice = translator.tell("terminal.usage", usage=usage)
    return f"{error}. {advice}" if translator.language == ENGLISH else advice


def _state(deed: DeedView, country: str, translator: Translator) -> str:
    rent_key = "terminal.mortgaged" if deed.mortgaged else "terminal.rent"
    built_key = "terminal.hotel" if deed.houses == HOTEL else "terminal.houses"
    rent = translator.tell(rent_key, country=country, amount=deed.rent)
    return f"{rent}, {translator.tell(built_key, houses=deed.houses)}" if deed.houses else rent


def _token(seat: SeatView, view: BoardView, translator: Translator) -> str:
    notes = [translator.tell("terminal.inJail")] if seat.in_jail else []
    pieces = (piece for piece in view.pieces if piece.player == seat.player)
    notes += local_rules.described(pieces, view.country, translator)
    return translator.names.get(seat.player, "") + (f" ({', '.join(notes)})" if notes else "")


def _in_hand(view: BoardView, player: str, translator: Translator) -> Iterator[str]:
    """A piece that can be traded is kept as a card too, and is listed as that."""
    cards = [card for card in view.cards if card.holder == player]
    for name, count in Counter(_kept(card, view.country, translator) for card in cards).items():
        yield translator.tell("ui.piece.count", name=name, count=count)
    effects = {card.effect for card in cards}
    pieces = (piece for piece in view.pieces if piece.player == player and piece.kind not in effects)
    yield from local_rules.described(pieces, view.country, translator)


def _kept(card: KeptCard, country: str, translator: Translator) -> str:
    """Shows a card with the item that names it in an offer. A card that lies face down goes by its deck."""
    if card.effect in _FACE_UP:
        return f"{country}:{card.card}  {translator.tell('terminal.card', country=country)}"
    name = translator.tell(f"ui.kept.{card.effect}", country=country, deck=card.deck)
    return f"{country}:{card.deck}  {name}"


def _padded(text: str, columns: int) -> str:
    return text + " " * (columns - _display_width(text))


def _display_width(text: str) -> int:
    """A Japanese character takes two columns, and a combining mark none."""
    return sum(2 if east_asian_width(sign) in "WF" else 1 for sign in text if not combining(sign))
