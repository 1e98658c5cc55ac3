"""What a player can ask to see: a board, their wallet, the players, the standings and the words."""

from collections.abc import Iterator

from client.messages import ENGLISH, Speaker
from client.remote.typed_steps import USAGE
from client.remote.watched_room import WatchedRoom
from client.room import HOTEL, cash_of, find_player
from client.words import Unreadable
from protos.views_pb2 import BoardView, DeedView

PAGES = {
    "look": "look [CC]",
    "wallet": "wallet",
    "who": "who",
    "history": "history",
    "now": "now",
    "quit": "quit",
}


def look(room: WatchedRoom, country: str, speaker: Speaker) -> Iterator[str]:
    if not (view := room.board(country)):
        why = "not_started" if country in room.countries else "no_such_country"
        yield speaker.tell(f"refusal.{why}", name=country)
        return
    deeds = {deed.square: deed for deed in view.deeds}
    yield speaker.tell("terminal.board", country=country, amount=view.pot)
    for number, square in enumerate(room.countries[country].edition.squares):
        if deed := deeds.get(number):
            about = f"{speaker.names.get(deed.owner)}: {_state(deed, country, speaker)}"
        else:
            about = speaker.money(square.price, country) if square.price else ""
        tokens = [
            speaker.names.get(seat.player, "")
            + (f" ({speaker.tell('terminal.inJail')})" if seat.in_jail else "")
            for seat in view.seats
            if seat.square == number
        ]
        standing = f"<- {', '.join(tokens)}" if tokens else ""
        yield f"{number:>3} {speaker.square(number, country):<30} {about:<34} {standing}".rstrip()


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
            yield f"  {deed.square:>3} {name:<30} {_state(deed, country, speaker)}"
        for card in (card for card in view.cards if card.holder == me.id):
            yield f"      {country}:{card.card}  {speaker.tell('terminal.card', country=country)}"
    yield speaker.tell(
        "terminal.worth", country=next(iter(room.countries)), amount=room.picture.net_worth.get(me.id, 0)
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
        worth = speaker.money(row.net_worth, next(iter(room.countries)))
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
