"""A bot votes its own interest: for nationalizing when an even share is worth more than what it has."""

from imonopoly.players.bots.bot import BotView
from ledger.core import COORDINATOR
from protos.commands_pb2 import Command
from protos.views_pb2 import Ballot

WHOLE_GROUP = 1.5  # a deal breaks groups up, so their deeds count for more
WORTH_PROPOSING = 50  # dollars
TURNS_BETWEEN_PROPOSALS = 4


def gain(view: BotView, country: str) -> float:
    board = view.room.board(country)
    citizens = next(nation.citizens for nation in view.room.world().nations if nation.country == country)
    if not board or not citizens:
        return 0
    share = view.ownership(board).worth(board) / len(citizens)
    held = sum(
        d.worth * (WHOLE_GROUP if view.completes(board, d.square, view.me) else 1)
        for d in view.my_deeds(board)
    )
    return view.dollars(share - held, country)


def vote(view: BotView, country: str, ballot: Ballot) -> Command | None:
    """Where votes can change, a trade that changes its interest changes its vote."""
    yes = gain(view, country) > 0
    if view.me in (ballot.yes if yes else ballot.no):
        return None
    for kind in ("vote", "change_vote"):
        for action in view.offered(COORDINATOR, kind):
            if action.command.country == country and getattr(action.command, kind).yes == yes:
                return action.command
    return None


def propose(view: BotView) -> Command | None:
    bot = view.bot
    for action in view.offered(COORDINATOR, "propose"):
        country = action.command.country
        last = bot.proposed_at_turn.get(country)
        rested = last is None or bot.turns >= last + TURNS_BETWEEN_PROPOSALS
        is_open = action.opens_ms <= view.room.now_ms(COORDINATOR)
        if rested and is_open and gain(view, country) > WORTH_PROPOSING:
            bot.proposed_at_turn[country] = bot.turns
            return action.command
    return None
