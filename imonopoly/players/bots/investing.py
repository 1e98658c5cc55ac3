"""Buying, bidding, building and lifting mortgages."""

from imonopoly.players.bots.bot import Outlook
from imonopoly.room import HOTEL, boards
from ledger.copies import copy
from protos.commands_pb2 import Command
from protos.views_pb2 import Action, BoardView

PREMIUM_TO_COMPLETE = 1.6


def buy_or_decline(look: Outlook, board: BoardView) -> Command | None:
    country, question = board.country, board.question
    price = look.dollars(question.amount, country)
    reserve = 0 if look.completes(board, question.square, look.me) else look.mind.reserve / 2
    if look.liquid() - price >= reserve:
        if command := look.take(country, "buy"):
            return command
        if look.mind.funded_question != (country, question.id):
            look.mind.funded_question = (country, question.id)
            if command := look.fetch(board, question.amount):
                return command
    return look.take(country, "decline")


def bid_or_pass(look: Outlook, board: BoardView) -> Command | None:
    country, auction = board.country, board.auction
    for action in look.offered(country, "bid"):
        if auction.lot == "deed":
            completes = look.completes(board, auction.square, look.me)
            value = look.square(country, auction.square).price * (
                PREMIUM_TO_COMPLETE if completes else look.mind.keenness
            )
        else:
            value = look.square(country, max(action.squares)).house_cost * (1 + look.mind.keenness / 2)
        limit = min(int(value), action.most, look.units(look.liquid() - look.mind.reserve / 2, country))
        if action.amount <= limit:
            command = copy(action.command)
            command.bid.amount = min(limit, max(limit // 2, action.amount + int(value) // 8))
            return command
    return look.take(country, "pass_bid")


def improve(look: Outlook) -> Command | None:
    """Builds where it has a whole group, and lifts mortgages when there is money to spare."""
    if (spare := look.spare()) <= 0:
        return None
    for board in boards(look.room):
        country, survey = board.country, look.survey(board)
        for number in survey.holdings[look.me]:
            deed, whole = survey.deeds[number], number in survey.whole
            if deed.mortgaged:
                # A budget only, which allows for interest. The action has the true price.
                kind, price = "unmortgage", survey.squares[number].mortgage * 11 // 10 + 1
            elif whole and deed.houses < HOTEL:
                kind, price = "build", survey.squares[number].house_cost
            else:
                continue
            if look.dollars(price, country) > (spare if whole else spare - look.mind.reserve):
                continue
            for action in look.offered(country, kind):
                if getattr(action.command, kind).square == number and _can_keep_up(look, action):
                    return action.command
            if look.cash(board) < price and look.mind.first_time("fetch", country):
                budget = min(look.units(spare, country), 3 * price if whole else price)
                if command := look.fetch(board, budget):
                    return command
    return None


def _can_keep_up(look: Outlook, action: Action) -> bool:
    """Under some rules a building costs more than its price."""
    upkeep = -action.prospect.gain
    return upkeep <= 0 or look.dollars(action.amount + upkeep, action.command.country) <= look.spare()
