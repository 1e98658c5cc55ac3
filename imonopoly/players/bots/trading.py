"""Trading for whole groups, and judging the offers of others."""

from imonopoly.players.bots.bot import BotView
from imonopoly.room import find_player, has_lapsed
from ledger.copies import copy
from ledger.core import COORDINATOR
from protos.commands_pb2 import Command
from protos.game_pb2 import Bundle, Cash, DeedRef
from protos.views_pb2 import BoardView, DeedView, Offer

PREMIUMS = (1.4, 1.9, 2.4)  # over list price, at its first, second and last attempt
CARD_DOLLARS = 30
ANSWER_WAIT_MS = 5000


def answer(view: BotView, offer: Offer) -> Command | None:
    gain = _value(view, offer.give, offer.proposer, receiving=True)
    loss = _value(view, offer.get, offer.proposer, receiving=False)
    paying = sum(view.dollars(cash.amount, cash.country) for cash in offer.get.cash)
    welcome = gain > loss and paying <= max(0, view.spare_cash()) and not has_lapsed(view.room, offer)
    # An acceptance that the boards have refused is followed by a rejection.
    kind = "accept_offer" if welcome and view.bot.first_time("accept", str(offer.trade)) else "reject_offer"
    actions = view.offered(COORDINATOR, kind)
    return next((a.command for a in actions if getattr(a.command, kind).trade == offer.trade), None)


def seek_a_group(view: BotView, here: BoardView) -> Command | None:
    """Withdraws an offer that has waited a whole turn, or makes one for the last street of a group."""
    if not view.bot.first_time("trade"):
        return None
    last_streets, offers = _last_streets(view, view.me), view.room.world().offers
    if not (last_streets or offers):
        return None
    if (me := find_player(view.room, view.me)) and me.came_back:
        return None  # whoever has come back from bankruptcy may not trade at a loss
    if offers and (stale := view.first_offered(COORDINATOR, "reject_offer")):
        return stale
    for board, deed in last_streets:
        wanted, attempt = (board.country, deed.square), view.bot.offers_made[board.country, deed.square]
        if attempt >= len(PREMIUMS):
            continue
        give, price = Bundle(), view.dollars(deed.worth, board.country) * PREMIUMS[attempt]
        group = view.group_owners(board, deed.square)
        for there, mine in _last_streets(view, deed.owner):
            if mine.owner == view.me and not (there is board and mine.square in group):
                give.deeds.append(DeedRef(country=there.country, square=mine.square))
                price -= view.dollars(mine.worth, there.country) * PREMIUMS[1]
                break
        amount = view.units(price, here.country)
        if amount > 0 and (price > view.spare_cash() or amount > view.cash(here)):
            continue
        if amount > 0:
            give.cash.append(Cash(country=here.country, amount=amount))
        if board.HasField("trader") and board.trader not in (view.me, deed.owner):
            continue
        if command := view.first_offered(COORDINATOR, "make_offer"):
            command = copy(command)
            view.bot.offers_made[wanted] += 1
            view.bot.offer_awaited_ms = view.room.now_ms(here.country) + ANSWER_WAIT_MS
            command.make_offer.partner = deed.owner
            command.make_offer.give.CopyFrom(give)
            command.make_offer.get.deeds.add(country=board.country, square=deed.square)
        return command
    return None


def awaits_answer(view: BotView, here: BoardView) -> bool:
    is_open = any(offer.proposer == view.me for offer in view.room.world().offers)
    return is_open and view.room.now_ms(here.country) < view.bot.offer_awaited_ms


def _last_streets(view: BotView, player: str) -> list[tuple[BoardView, DeedView]]:
    """Lists the streets of other players that would each complete a group for this one."""
    wanted = []
    for board in view.boards:
        ownership = view.ownership(board)
        for number in ownership.last_streets[player]:
            wanted.append((board, ownership.deeds[number]))
    return wanted


def _value(view: BotView, bundle: Bundle, other: str, *, receiving: bool) -> float:
    value = sum(view.dollars(cash.amount, cash.country) for cash in bundle.cash)
    value += CARD_DOLLARS * len(bundle.cards)
    for ref in bundle.deeds:
        board = view.room.board(ref.country)
        deed = next((deed for deed in board.deeds if deed.square == ref.square), None) if board else None
        if not board or not deed:
            continue
        if view.completes(board, ref.square, view.me):
            factor = 2.4 if receiving else 4
        elif not receiving and view.completes(board, ref.square, other):
            factor = 1 + view.bot.bid_share if view.spare_cash() > 0 else 1.3
        else:
            factor = 0.9 if receiving else 1.2
        value += view.dollars(deed.worth, ref.country) * factor
    return value
