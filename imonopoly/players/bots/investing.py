"""Buying, bidding, building and lifting mortgages."""

from imonopoly.players.bots.bot import BotView
from imonopoly.room import HOTEL, question_for
from ledger.copies import copy
from protos.commands_pb2 import Command
from protos.value_types import Money
from protos.views_pb2 import Action, Auction, BoardView

PREMIUM_TO_COMPLETE = 1.6
SEALED_PERCENT = 85  # of the most that it would pay


def buy_or_decline(view: BotView, board: BoardView) -> Command | None:
    country, question = board.country, question_for(board, view.me)
    price = view.dollars(question.amount, country)
    reserve = 0 if view.completes(board, question.square, view.me) else view.bot.reserve / 2
    if view.total_cash() - price >= reserve:
        if command := view.first_offered(country, "buy"):
            return command
        if view.bot.funded_question != (country, question.id):
            view.bot.funded_question = (country, question.id)
            if command := view.exchange_for(board, question.amount):
                return command
    return view.first_offered(country, "decline")


def bid_or_pass(view: BotView, board: BoardView, auction: Auction) -> Command | None:
    country = board.country
    bids = [action for action in view.offered(country, "bid") if action.command.question == auction.id]
    for action in bids[:1]:
        if auction.lot == "deed":
            completes = view.completes(board, auction.square, view.me)
            share = PREMIUM_TO_COMPLETE if completes else view.bot.bid_share
            value = view.square(country, auction.square).price * share
        else:
            value = view.square(country, max(action.squares)).house_cost * (1 + view.bot.bid_share / 2)
        limit = min(int(value), action.most, view.units(view.total_cash() - view.bot.reserve / 2, country))
        if action.amount <= limit:
            command = copy(action.command)
            least = limit * SEALED_PERCENT // 100 if auction.sealed else limit // 2
            step = 0 if auction.sealed else int(value) // 8
            command.bid.amount = Money(min(limit, max(least, action.amount + step)))
            return command
    passes = (action.command for action in view.offered(country, "pass_bid"))
    return next((command for command in passes if command.question == auction.id), None)


def improve(view: BotView) -> Command | None:
    """Builds where it has a whole group, and lifts mortgages when there is money to spare."""
    if (spare_cash := view.spare_cash()) <= 0:
        return None
    for board in view.boards:
        country, ownership = board.country, view.ownership(board)
        deeds = ownership.deeds
        for number in ownership.holdings[view.me]:
            deed, whole = deeds[number], number in ownership.whole
            if deed.mortgaged:
                # A budget only, which allows for interest. The action has the true price.
                kind, price = "unmortgage", ownership.squares[number].mortgage * 11 // 10 + 1
            elif whole and deed.houses < HOTEL:
                kind, price = "build", ownership.squares[number].house_cost
            else:
                continue
            if view.dollars(price, country) > (spare_cash if whole else spare_cash - view.bot.reserve):
                continue
            for action in view.offered(country, kind):
                if getattr(action.command, kind).square == number and _can_keep_up(view, action):
                    return action.command
            if view.cash(board) < price and view.bot.first_time("fetch", country):
                budget = min(view.units(spare_cash, country), 3 * price if whole else price)
                if command := view.exchange_for(board, budget):
                    return command
                view.bot.trader.wanted[country] = budget  # on a market it takes an order
    return None


def _can_keep_up(view: BotView, action: Action) -> bool:
    """Under some rules a building costs more than its price."""
    upkeep = -action.prospect.gain
    return upkeep <= 0 or view.dollars(action.amount + upkeep, action.command.country) <= view.spare_cash()
