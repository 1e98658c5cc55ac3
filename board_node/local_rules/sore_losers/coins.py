"""Bad luck earns coins. A coin is kept like a card, and so it can be traded."""

from board_node.local_rules.sore_losers import player_flags
from board_node.local_rules.sore_losers.picking import Pick
from board_node.local_rules.sore_losers.player_flags import WELCOMED
from board_node.rules import buying, holdings
from board_node.state import BoardState, KeptCard
from board_node.table import Table
from ledger.money import BANK, INSTITUTIONS
from ledger.reasons import Cause, Journey, Payment
from protos.board_events_pb2 import (
    Arrived,
    CardIssued,
    CardTransferred,
    Jailed,
    LocalRuleApplied,
    MoneyMoved,
    Step,
)
from protos.game_pb2 import Card
from protos.value_types import NOBODY, PlayerId

COIN = "coin"
AT_THE_START = 2
FULL_HAND = 4


def coins_of(state: BoardState, player: PlayerId) -> list[KeptCard]:
    return [kept for kept in holdings.cards_of(state, player) if kept.card.effect == COIN]


def at_hand(state: BoardState, player: PlayerId) -> list[KeptCard]:
    """Without those that a trade holds."""
    return [coin for coin in coins_of(state, player) if not holdings.is_card_held(state, coin)]


def put_back(table: Table, coin: KeptCard) -> None:
    holdings.give_card(table, coin, NOBODY, Cause.PLAYED)


def after_arrival(table: Table, arrival: Arrived) -> None:
    """A traveller gets the first coins once, and finds their coins again on coming back."""
    player = arrival.player
    if arrival.reason == Journey.LATECOMER or not player_flags.has_flag(table.state, WELCOMED, player):
        player_flags.set_flag(table, WELCOMED, player)
        for _ in range(AT_THE_START):
            _issue(table, player)
    if arrival.reason == Journey.SUMMONS:
        _give_consolation(table, player)


def after_payment(table: Table, paid: MoneyMoved) -> None:
    is_bill = paid.reason in (Payment.TAX, Payment.CARD) and paid.payee == BANK
    if (is_bill or paid.reason == Payment.RENT) and paid.payer not in INSTITUTIONS:
        _give_consolation(table, PlayerId(paid.payer))


def after_jailing(table: Table, jailed: Jailed) -> None:
    if jailed.reason != Cause.CORRECTION:
        _give_consolation(table, jailed.player)


def after_handing_over(table: Table, handed: CardTransferred) -> None:
    """Nobody inherits a coin."""
    coin = table.state.kept.get((handed.deck, handed.card))
    if coin and coin.card.effect == COIN and handed.reason == Cause.ESTATE:
        holdings.give_card(table, coin, NOBODY, Cause.ESTATE)


def visit_own_deed(table: Table, step: Step) -> None:
    if table.state.deeds[step.square].owner != step.player:
        return
    if player_flags.wears(table.state, step.player):
        _pick_on_someone(table, step.player, TO_LOSE)
    else:
        _give_consolation(table, step.player)


def visit_after_journey(table: Table, step: Step) -> None:
    visit_own_deed(table, step)
    buying.visit_after_journey(table, step)


def visit_free_parking(table: Table, step: Step) -> None:
    if player_flags.wears(table.state, step.player):
        _pick_on_someone(table, step.player, TO_LOSE)
    elif _may_collect(table.state, step.player):
        _pick_on_someone(table, step.player, TO_TAKE)


def _may_collect(state: BoardState, player: PlayerId) -> bool:
    is_out = player in state.gone or player_flags.wears(state, player)
    return not is_out and len(coins_of(state, player)) < FULL_HAND


def _give_consolation(table: Table, player: PlayerId) -> None:
    if _may_collect(table.state, player):
        _issue(table, player)
        table.emit(LocalRuleApplied(reason="coin_earned", player=player))


def _issue(table: Table, player: PlayerId) -> None:
    table.emit(CardIssued(player=player, card=Card(deck=COIN, id=f"{COIN}-{table.next_id()}", effect=COIN)))


def _pick_on_someone(table: Table, player: PlayerId, pick: Pick) -> None:
    victims = list(pick.gains(table.state, player))
    if len(victims) == 1:
        pick.take(table, player, victims[0])
    else:
        pick.ask(table, player, victims)


def _victims(state: BoardState, player: PlayerId) -> dict[str, int]:
    """It hurts most those who are nearest to a full hand."""
    hands = {other: len(at_hand(state, other)) for other in state.seats if other != player}
    return {other: coins * state.edition.jail_fine for other, coins in hands.items() if coins}


def _take(table: Table, player: PlayerId, victim: PlayerId) -> None:
    holdings.give_card(table, at_hand(table.state, victim)[0], player, Cause.THEFT)
    table.emit(LocalRuleApplied(reason="coin_taken", player=player, partner=victim))


def _make_lose(table: Table, player: PlayerId, victim: PlayerId) -> None:
    put_back(table, at_hand(table.state, victim)[0])
    table.emit(LocalRuleApplied(reason="coin_lost", player=player, partner=victim))


TO_TAKE = Pick("coin_to_take", _victims, _take)
TO_LOSE = Pick("coin_to_lose", _victims, _make_lose)
