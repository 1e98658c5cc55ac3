"""Which ledger decides a command."""

from imonopoly.room import Room, find_player
from ledger.commands import COMMANDS, kind_of
from ledger.core import COORDINATOR
from ledger.refusals import Refusal, Why
from protos.commands_pb2 import SENDER_FACILITATOR, Command


def ledger_for(room: Room, command: Command) -> str:
    if not (options := COMMANDS.get(kind_of(command))):
        raise Refusal(Why.MALFORMED)
    if not options.to_board:
        return COORDINATOR
    if command.country not in room.countries:
        raise Refusal(Why.NO_SUCH_COUNTRY, name=command.country)
    if room.world().phase == "lobby":
        raise Refusal(Why.NOT_STARTED)
    if options.sender == SENDER_FACILITATOR and command.player:
        # A board has no roster, and would open an account for any id.
        if not (player := find_player(room, command.player)):
            raise Refusal(Why.NO_SUCH_PLAYER)
        if player.status != "playing":
            raise Refusal(Why.NOT_PLAYING, player=player.id)
    return command.country
