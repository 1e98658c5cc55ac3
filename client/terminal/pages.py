"""What a player can ask to see: a board, their wallet, the players, the standings and the words."""

from collections import Counter
from collections.abc import Iterator
from unicodedata import combining, east_asian_width

from client.messages import ENGLISH, Speaker
from client.remote.typed_steps import USAGE
from client.remote.watched_room import WatchedRoom
from client.room import HOTEL, cash_of, find_player
from client.terminal import local_rules
from client.words import Unreadable
from protos.views_pb2 import BoardView, DeedView, KeptCard, SeatView

PAGES = {
    "look": "look [CC]",
    "rules": "rules [CC]",
    "wallet": "wallet",
    "who": "who",
    "history": "history",
    "now": "now",
    "quit": "quit",
}
_FACE_UP = ("get_out_of_jail", "return")
_LEAST_COLUMNS, _MOST_COLUMNS = 30, 45  # for a square's name


def look(room: WatchedRoom, country: str, speaker: Speaker) -> Iterator[str]:
    if not (view := room.board(country)):
        why = "not_started" if country in room.countries else "no_such_country"
        yield speaker.tell(f"refusal.{why}", name=country)
        return
    deeds = {deed.square: deed for deed in view.deeds}
    lying = [piece for piece in view.pieces if not piece.player]
    middle = local_rules.described(
        (piece for piece in lying if not piece.HasField("square")), country, speaker
    )
    heading = speaker.tell("terminal.board", country=country, amount=view.pot)
    yield "; ".join(filter(None, [heading, local_rules.notable_rule_set(country, speaker), *middle]))
    squares = room.countries[country].edition.squares
    names = [speaker.square(number, country) for number in range(len(squares))]
    columns = min(max(_LEAST_COLUMNS, *map(_breadth, names)), _MOST_COLUMNS)
    for number, (square, name) in enumerate(zip(squares, names, strict=True)):
        if deed := deeds.get(number):
            about = f"{speaker.names.get(deed.owner)}: {_state(deed, country, speaker)}"
        else:
            about = speaker.money(square.price, country) if square.price else ""
        here = [_token(seat, view, speaker) for seat in view.seats if seat.square == number]
        on_it = (piece for piece in lying if piece.HasField("square") and piece.square == number)
        here += local_rules.described(on_it, country, speaker)
        standing = f"<- {', '.join(here)}" if here else ""
        shown = f"=== {name} ===" if square.line else name
        yield f"{number:>3} {_padded(shown, columns)} {_padded(about, 34)} {standing}".rstrip()


def wallet(room: WatchedRoom, player: str, speaker: Speaker) -> Iterator[str]:
    if not (me := find_player(room, player)):
        return
    for country in room.countries:
        view = room.board(country) or BoardView()
        cash = cash_of(view, me.id)
        citizen = country in me.citizenships
        standing = speaker.tell(
            "terminal.citizen" if citizen else "terminal.stamps", stamps=me.stamps.get(country, 0)
        )
        yield f"{country}  {speaker.country(country)}: {speaker.money(cash, country)} ({standing})"
        for deed in (deed for deed in view.deeds if deed.owner == me.id):
            name = speaker.square(deed.square, country)
            yield f"  {deed.square:>3} {_padded(name, _LEAST_COLUMNS)} {_state(deed, country, speaker)}"
        yield from (f"      {thing}" for thing in _in_hand(view, me.id, speaker))
    yield speaker.tell(
        "terminal.worth", country=next(iter(room.countries)), amount=room.picture.steady_worth.get(me.id, 0)
    )


def who(room: WatchedRoom, speaker: Speaker) -> Iterator[str]:
    for player in room.world().players:
        where = (
            speaker.country(player.country) if player.country else speaker.tell(f"ui.status.{player.status}")
        )
        yield f"{player.id:>5}  {player.name:<24} {where}"


def standings(room: WatchedRoom, speaker: Speaker) -> Iterator[str]:
    yield speaker.tell("ui.standings.players")
    for row in room.world().standings.players:
        worth = speaker.money(row.steady_worth, next(iter(room.countries)))
        yield f"{row.rank:>4}  {speaker.names[row.player]:<24} {worth:>14}"


def words(speaker: Speaker) -> Iterator[str]:
    yield from (f"  {usage}" for usage in USAGE.values())
    yield from (f"  {usage:<12} {speaker.tell(f'terminal.help.{word}')}" for word, usage in PAGES.items())
    yield speaker.tell("terminal.help.legend")


def misread(error: Unreadable, usage: str, speaker: Speaker) -> str:
    """The causes are in English only."""
    advice = speaker.tell("terminal.usage", usage=usage)
    return f"{error}. {advice}" if speaker.language == ENGLISH else advice


def _state(deed: DeedView, country: str, speaker: Speaker) -> str:
    rent = speaker.tell(
        "terminal.mortgaged" if deed.mortgaged else "terminal.rent", country=country, amount=deed.rent
    )
    built = speaker.tell("terminal.hotel" if deed.houses == HOTEL else "terminal.houses", houses=deed.houses)
    return f"{rent}, {built}" if deed.houses else rent


def _token(seat: SeatView, view: BoardView, speaker: Speaker) -> str:
    notes = [speaker.tell("terminal.inJail")] if seat.in_jail else []
    notes += local_rules.described(
        (piece for piece in view.pieces if piece.player == seat.player), view.country, speaker
    )
    return speaker.names.get(seat.player, "") + (f" ({', '.join(notes)})" if notes else "")


def _in_hand(view: BoardView, player: str, speaker: Speaker) -> Iterator[str]:
    """A piece that can be traded is kept as a card too, and is listed as that."""
    cards = [card for card in view.cards if card.holder == player]
    for name, count in Counter(_kept(card, view.country, speaker) for card in cards).items():
        yield speaker.tell("ui.piece.one" if count == 1 else "ui.piece.count", name=name, count=count)
    effects = {card.effect for card in cards}
    pieces = (piece for piece in view.pieces if piece.player == player and piece.kind not in effects)
    yield from local_rules.described(pieces, view.country, speaker)


def _kept(card: KeptCard, country: str, speaker: Speaker) -> str:
    """With the item that names it in an offer. A rule set's own may lie face down, and goes by its deck."""
    if card.effect in _FACE_UP:
        return f"{country}:{card.card}  {speaker.tell('terminal.card', country=country)}"
    return f"{country}:{card.deck}  {speaker.tell(f'ui.kept.{card.effect}', country=country, deck=card.deck)}"


def _padded(text: str, columns: int) -> str:
    return text + " " * (columns - _breadth(text))


def _breadth(text: str) -> int:
    """A Japanese sign takes two columns, and a combining mark none."""
    return sum(2 if east_asian_width(sign) in "WF" else 1 for sign in text if not combining(sign))
