"""A bot votes its own interest: for nationalizing when an even share is worth more than what it has."""

from imonopoly.players.bots.bot import Outlook
from ledger.core import COORDINATOR
from protos.commands_pb2 import Command

WHOLE_GROUP = 1.5  # a deal breaks groups up, so their deeds count for more
WORTH_PROPOSING = 50  # dollars
TURNS_BETWEEN_PROPOSALS = 4


def gain(look: Outlook, country: str) -> float:
    board = look.room.board(country)
    citizens = next(nation.citizens for nation in look.room.world().nations if nation.country == country)
    if not board or not citizens:
        return 0
    share = sum(deed.worth for deed in board.deeds) / len(citizens)
    held = sum(
        d.worth * (WHOLE_GROUP if look.completes(board, d.square, look.me) else 1)
        for d in look.my_deeds(board)
    )
    return look.dollars(share - held, country)


def vote(look: Outlook, country: str) -> Command | None:
    yes = gain(look, country) > 0
    commands = (action.command for action in look.offered(COORDINATOR, "vote"))
    return next((c for c in commands if c.country == country and c.vote.yes == yes), None)


def propose(look: Outlook) -> Command | None:
    mind = look.mind
    for action in look.offered(COORDINATOR, "propose"):
        country = action.command.country
        rested = (
            mind.turns
            >= mind.proposed_at_turn.get(country, -TURNS_BETWEEN_PROPOSALS) + TURNS_BETWEEN_PROPOSALS
        )
        if (
            rested
            and action.opens_ms <= look.room.now_ms(COORDINATOR)
            and gain(look, country) > WORTH_PROPOSING
        ):
            mind.proposed_at_turn[country] = mind.turns
            return action.command
    return None
