"""Which tables and players an assistant looks after."""

from collections.abc import Collection

from imonopoly.room import Room, find_player


def tables_of(room: Room, assistant: str) -> Collection[str] | None:
    """Gives no countries for an assistant of all tables, and None for one who is dismissed."""
    return next((each.countries for each in room.world().assistants if each.id == assistant), None)


def runs_table(room: Room, assistant: str, country: str) -> bool:
    tables = tables_of(room, assistant)
    return tables is not None and (not tables or country in tables)


def looks_after(room: Room, assistant: str, id: str) -> bool:
    """Any assistant looks after a player who waits to be let in."""
    if not (player := find_player(room, id)):
        return False
    return player.status == "waiting" or runs_table(room, assistant, player.country or player.home)
