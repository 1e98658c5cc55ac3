"""Which ledger decides each kind of command, and whose it is to give. One that is not listed is closed."""

from enum import Enum, auto
from typing import NamedTuple

from imonopoly.room import Room, find_player
from ledger.core import COORDINATOR
from ledger.refusals import Refusal, Why
from protos.commands_pb2 import Command


class Giver(Enum):
    GUEST = auto()
    PLAYER = auto()
    OFFICER = auto()
    TABLE = auto()
    FACILITATOR = auto()


class Route(NamedTuple):
    to_board: bool
    giver: Giver


def _routes(to_board: bool, giver: Giver, kinds: str) -> dict[str, Route]:
    return dict.fromkeys(kinds.split(), Route(to_board, giver))


ROUTES = {
    **_routes(True, Giver.PLAYER, "throw_dice buy decline bid pass_bid claim_rent stay travel choose settle"),
    **_routes(
        True, Giver.PLAYER, "play_return_card pay_fine play_jail_card build sell mortgage unmortgage exchange"
    ),
    **_routes(True, Giver.PLAYER, "name_card"),
    **_routes(True, Giver.TABLE, "name_leader enter_sale tick_off_deeds undo_entry"),
    **_routes(True, Giver.FACILITATOR, "place_token set_cash set_deed put_card_on_top add_card undo hurry"),
    **_routes(False, Giver.GUEST, "join"),
    **_routes(False, Giver.PLAYER, "sign_passport make_offer accept_offer reject_offer sing propose vote"),
    **_routes(False, Giver.PLAYER, "resign rejoin take_seat_back"),
    **_routes(False, Giver.OFFICER, "validate_passport hear_anthem choose_anthem"),
    **_routes(False, Giver.FACILITATOR, "enrol start pause resume ring_bell admit appoint"),
    **_routes(False, Giver.FACILITATOR, "set_rate call_ballot set_stamps approve"),
    **_routes(False, Giver.FACILITATOR, "add_time give_warning announce set_bookmark plan_cues take_cue"),
    **_routes(False, Giver.FACILITATOR, "revalue call_off_revaluation close_ballot"),
    **_routes(False, Giver.FACILITATOR, "enrol_roster spread_seats fill_tables reseat rename remove"),
    **_routes(False, Giver.FACILITATOR, "hand_to_bot lock_room revoke_key reopen_names erase"),
    **_routes(False, Giver.FACILITATOR, "turn_away replace_key add_assistant dismiss_assistant"),
}

# What a table or a ballot may be waiting for.
ANSWERS = frozenset({"throw_dice", "buy", "decline", "bid", "pass_bid", "stay", "travel", "choose"})
ANSWERS |= {"pay_fine", "play_jail_card", "settle", "vote", "name_card"}


def kind_of(command: Command) -> str:
    return command.WhichOneof("kind") or ""


def ledger_for(room: Room, command: Command) -> str:
    route = ROUTES.get(kind_of(command))
    if not route:
        raise Refusal(Why.MALFORMED)
    if not route.to_board:
        return COORDINATOR
    if command.country not in room.countries:
        raise Refusal(Why.NO_SUCH_COUNTRY, name=command.country)
    if room.world().phase == "lobby":
        raise Refusal(Why.NOT_STARTED)
    if route.giver is Giver.FACILITATOR and command.player:
        # A board has no roster, and would open an account for any id.
        if not (player := find_player(room, command.player)):
            raise Refusal(Why.NO_SUCH_PLAYER)
        if player.status != "playing":
            raise Refusal(Why.NOT_PLAYING, player=player.id)
    return command.country
