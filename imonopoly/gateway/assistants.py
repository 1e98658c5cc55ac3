"""What an assistant may do. Their link travels over the room's Wi-Fi, so nothing here outlasts the game."""

from collections.abc import Collection

from imonopoly.room import Room, find_player
from imonopoly.routing import ROUTES, Giver, kind_of
from protos.commands_pb2 import Command

_ABOUT_A_TABLE = {"appoint", "call_ballot", "close_ballot", "announce", "enrol"}
_ABOUT_A_PLAYER = {"admit", "turn_away", "approve", "set_stamps", "reseat", "rename", "hand_to_bot"}
_ABOUT_A_PLAYER |= {"revoke_key", "reopen_names"}
_FOR_ALL_TABLES = {"pause", "resume", "set_bookmark", "lock_room"}
_FOR_ALL_TABLES |= {"set_rate", "revalue", "call_off_revaluation"}
# Left out: erasing, keys, the set-up and the start, and whatever moves the bell or takes a player out.
_OF_THE_FACILITATOR = _ABOUT_A_TABLE | _ABOUT_A_PLAYER | _FOR_ALL_TABLES


def tables_of(room: Room, assistant: str) -> Collection[str] | None:
    """Empty for all. None once the assistant is dismissed."""
    return next((each.countries for each in room.world().assistants if each.id == assistant), None)


def runs_table(room: Room, assistant: str, country: str) -> bool:
    tables = tables_of(room, assistant)
    return tables is not None and (not tables or country in tables)


def looks_after(room: Room, assistant: str, id: str) -> bool:
    """Whoever waits to be let in is anybody's."""
    if not (player := find_player(room, id)):
        return False
    return player.status == "waiting" or runs_table(room, assistant, player.country or player.home)


def may(room: Room, assistant: str, command: Command) -> bool:
    kind = kind_of(command)
    route = ROUTES[kind]
    if route.giver in (Giver.PLAYER, Giver.OFFICER) and command.player:
        return kind != "resign" and looks_after(room, assistant, command.player)
    if kind in ("join", "resign") or (route.giver is Giver.PLAYER and not command.player):
        return False
    if route.giver is Giver.FACILITATOR and not route.to_board and kind not in _OF_THE_FACILITATOR:
        return False
    whom = command.admit.players or command.turn_away.players or [command.player]
    if kind in _ABOUT_A_PLAYER and all(whom):
        return all(looks_after(room, assistant, id) for id in whom)
    is_about_one_table = kind not in _FOR_ALL_TABLES and kind != "reopen_names"
    return runs_table(room, assistant, command.country if is_about_one_table else "")


def is_offered(room: Room, assistant: str, command: Command) -> bool:
    """Some of the facilitator's actions name nobody, and the console fills in whom they concern."""
    is_blank = not (command.player or command.country)
    if is_blank and kind_of(command) in _ABOUT_A_TABLE | _ABOUT_A_PLAYER:
        return True
    return may(room, assistant, command)
