"""Choices under local rules. Each comes with its expected gain, so a bot need not know the rule behind it."""

from itertools import groupby

from imonopoly.players.bots.bot import BotView
from protos.commands_pb2 import Command
from protos.views_pb2 import Action, BoardView

# What the chance to buy a deed is worth, as a share of its price.
TO_COMPLETE = 1.2
TO_ADD = 0.5  # to a group in which it has a deed already
TO_BEGIN = 0.25


def answer(view: BotView, board: BoardView) -> Command | None:
    """Chooses the best option of the open question, and at random among equals."""
    options = [action for action in view.offered(board.country, "choose") if action.command.question]
    view.bot.random.shuffle(options)
    best = max(options, key=lambda action: worth(view, board, action), default=None)
    return best.command if best else None


def play(view: BotView, board: BoardView) -> Command | None:
    """Gives a play that is worth making now. The board offers plays in the order that they allow."""
    if not (offered := view.offered(board.country, "choose")):
        return None
    plays = [action for action in offered if not action.command.question]
    for _, ways in groupby(plays, key=lambda action: action.command.choose.option.partition("-")[0]):
        best = max(ways, key=lambda action: worth(view, board, action))
        if worth(view, board, best) > 0:
            return best.command
    return None


def worth(view: BotView, board: BoardView, action: Action) -> float:
    chances = sorted(action.prospect.for_sale.items())
    bargains = sum(_bargain(view, board, square) * percent / 100 for square, percent in chances)
    return view.dollars(action.prospect.gain, board.country) + bargains


def _bargain(view: BotView, board: BoardView, square: int) -> float:
    price = view.dollars(view.square(board.country, square).price, board.country)
    if view.completes(board, square, view.me):
        return price * TO_COMPLETE if price <= view.total_cash() else 0
    if view.total_cash() - price < view.bot.reserve / 2:
        return 0
    return price * (TO_ADD if view.me in view.group_owners(board, square).values() else TO_BEGIN)
