"""Trading for whole groups, and judging the offers of others."""

from imonopoly.players.bots.bot import Outlook
from imonopoly.room import boards, find_player, has_lapsed
from ledger.copies import copy
from ledger.core import COORDINATOR
from protos.commands_pb2 import Command
from protos.game_pb2 import Bundle, Cash, DeedRef
from protos.views_pb2 import BoardView, DeedView, Offer

PREMIUMS = (1.4, 1.9, 2.4)  # over list price, at its first, second and last attempt
CARD_DOLLARS = 30
ANSWER_PATIENCE_MS = 5000


def answer(look: Outlook, offer: Offer) -> Command | None:
    gain = _value(look, offer.give, offer.proposer, receiving=True)
    loss = _value(look, offer.get, offer.proposer, receiving=False)
    paying = sum(look.dollars(cash.amount, cash.country) for cash in offer.get.cash)
    welcome = gain > loss and paying <= max(0, look.spare()) and not has_lapsed(look.room, offer)
    # An acceptance that the boards have refused is followed by a rejection.
    kind = "accept_offer" if welcome and look.mind.first_time("accept", str(offer.trade)) else "reject_offer"
    actions = look.offered(COORDINATOR, kind)
    return next((a.command for a in actions if getattr(a.command, kind).trade == offer.trade), None)


def seek_a_group(look: Outlook, here: BoardView) -> Command | None:
    """Withdraws an offer that has waited a whole turn, or makes one for the last street of a group."""
    if not look.mind.first_time("trade"):
        return None
    if (me := find_player(look.room, look.me)) and me.came_back:
        return None  # it may pay no premium
    if look.room.world().offers and (stale := look.take(COORDINATOR, "reject_offer")):
        return stale
    for board, deed in _last_streets(look, look.me):
        wanted, attempt = (board.country, deed.square), look.mind.offers_made[board.country, deed.square]
        if attempt >= len(PREMIUMS):
            continue
        give, price = Bundle(), look.dollars(deed.worth, board.country) * PREMIUMS[attempt]
        group = look.group_owners(board, deed.square)
        for there, mine in _last_streets(look, deed.owner):
            if mine.owner == look.me and not (there is board and mine.square in group):
                give.deeds.append(DeedRef(country=there.country, square=mine.square))
                price -= look.dollars(mine.worth, there.country) * PREMIUMS[1]
                break
        amount = look.units(price, here.country)
        if amount > 0 and (price > look.spare() or amount > look.cash(here)):
            continue
        if amount > 0:
            give.cash.append(Cash(country=here.country, amount=amount))
        if board.HasField("trader") and board.trader not in (look.me, deed.owner):
            continue
        if command := look.take(COORDINATOR, "make_offer"):
            command = copy(command)
            look.mind.offers_made[wanted] += 1
            look.mind.offer_awaited_ms = look.room.now_ms(here.country) + ANSWER_PATIENCE_MS
            command.make_offer.partner = deed.owner
            command.make_offer.give.CopyFrom(give)
            command.make_offer.get.deeds.add(country=board.country, square=deed.square)
        return command
    return None


def awaits_answer(look: Outlook, here: BoardView) -> bool:
    is_open = any(offer.proposer == look.me for offer in look.room.world().offers)
    return is_open and look.room.now_ms(here.country) < look.mind.offer_awaited_ms


def _last_streets(look: Outlook, player: str) -> list[tuple[BoardView, DeedView]]:
    """Other players' streets, each of which would complete a group for this one."""
    wanted = []
    for board in boards(look.room):
        survey = look.survey(board)
        for number in survey.last_streets[player]:
            wanted.append((board, survey.deeds[number]))
    return wanted


def _value(look: Outlook, bundle: Bundle, other: str, *, receiving: bool) -> float:
    value = sum(look.dollars(cash.amount, cash.country) for cash in bundle.cash) + CARD_DOLLARS * len(
        bundle.cards
    )
    for ref in bundle.deeds:
        board = look.room.board(ref.country)
        deed = next((deed for deed in board.deeds if deed.square == ref.square), None) if board else None
        if not board or not deed:
            continue
        if look.completes(board, ref.square, look.me):
            factor = 2.4 if receiving else 4
        elif not receiving and look.completes(board, ref.square, other):
            factor = 1 + look.mind.keenness if look.spare() > 0 else 1.3
        else:
            factor = 0.9 if receiving else 1.2
        value += look.dollars(deed.worth, ref.country) * factor
    return value
