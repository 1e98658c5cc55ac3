"""Four coins buy the top hat. Its wearer collects what others would pay, and never goes to jail."""

from collections.abc import Callable

from board_node.local_rules.official import OFFICIAL
from board_node.local_rules.sore_losers import coins, player_flags, traps
from board_node.local_rules.sore_losers.player_flags import WEARS
from board_node.rule_set import Effect, Play
from board_node.rules import cards, movement
from board_node.rules.payments import charge, pay
from board_node.rules.questions import THROW
from board_node.state import BoardState
from board_node.table import Table
from ledger.money import BANK
from ledger.reasons import Payment
from ledger.refusals import Refusal, Why
from protos.board_events_pb2 import LocalRuleApplied, Step
from protos.game_pb2 import Card, Sentence
from protos.value_types import Money, PlayerId
from protos.views_pb2 import Action, Prospect


def give_up(table: Table, player: PlayerId) -> None:
    """It stays at this table when its wearer leaves."""
    if player_flags.wears(table.state, player):
        player_flags.set_flag(table, WEARS, player, False)
        table.emit(LocalRuleApplied(reason="hat_given_up", player=player))
        traps.free_all(table)


def turn_rent_round(table: Table, player: PlayerId, square: int, amount: Money) -> bool:
    state = table.state
    if not player_flags.wears(state, player):
        return False
    owner = state.deeds[square].owner
    table.emit(LocalRuleApplied(reason="bill_turned", player=player))
    # An owner who is abroad is stopped by the debt, but this table is not.
    charge(table, owner, player, amount, Payment.RENT, square=square, holds_table=owner in state.tokens)
    return True


def follow_throw(table: Table, step: Step) -> None:
    """The wearer's third double is an ordinary last throw."""
    if player_flags.wears(table.state, step.player) and not table.state.tokens[step.player].in_jail:
        table.state.rules.steps["move"](table, step)
    else:
        movement.follow_throw(table, step)


def _collect(
    table: Table, player: PlayerId, amount: Money, reason: Payment, square: int | None = None
) -> None:
    if amount:
        table.emit(LocalRuleApplied(reason="bill_turned", player=player))
        pay(table, BANK, player, amount, reason, square=square)


def _collect_tax(table: Table, step: Step) -> None:
    _collect(table, step.player, table.state.squares[step.square].tax, Payment.TAX, step.square)


def _collect_bill(table: Table, player: PlayerId, card: Card) -> None:
    _collect(table, player, card.amount, Payment.CARD)


def _collect_repairs(table: Table, player: PlayerId, card: Card) -> None:
    _collect(table, player, cards.repair_bill(table.state, player, card), Payment.CARD)


def _collect_from_each(table: Table, player: PlayerId, card: Card) -> None:
    table.emit(LocalRuleApplied(reason="bill_turned", player=player))
    OFFICIAL.effects["collect_from_each_player"](table, player, card)


def _stay_free(table: Table, player: PlayerId) -> None:
    table.emit(LocalRuleApplied(reason="jail_dodged", player=player))


def _step(name: str, wearers: Callable[[Table, Step], None]) -> Callable[[Table, Step], None]:
    def either(table: Table, step: Step) -> None:
        (wearers if player_flags.wears(table.state, step.player) else OFFICIAL.steps[name])(table, step)

    return either


def _effect(name: str, wearers: Effect) -> Effect:
    def either(table: Table, player: PlayerId, card: Card) -> None:
        (wearers if player_flags.wears(table.state, player) else OFFICIAL.effects[name])(table, player, card)

    return either


def _forecast(name: str, wearers_share: int) -> Callable[[BoardState, Step], int]:
    def either(state: BoardState, step: Step) -> int:
        share = wearers_share if player_flags.wears(state, step.player) else 1
        return OFFICIAL.forecasts[name](state, step) * share

    return either


def _why_not_take(state: BoardState, player: PlayerId) -> Refusal | None:
    question = state.turn.question
    if state.turn.move or not question or (question.kind, question.player) != (THROW, player):
        return Refusal(Why.NOT_START_OF_MOVE)
    if player_flags.wears(state, player):
        return Refusal(Why.ALREADY_WEARS_HAT)
    if (count := len(coins.at_hand(state, player))) < coins.FULL_HAND:
        return Refusal(Why.TOO_FEW_COINS, count=count)
    return None


def _offer(state: BoardState, player: PlayerId) -> Action:
    label = Sentence(key="choice.top_hat", facts={"country": state.country})
    return Action(label=label, prospect=Prospect(gain=state.salary))


def _take(table: Table, player: PlayerId) -> None:
    for coin in coins.at_hand(table.state, player)[: coins.FULL_HAND]:
        coins.put_back(table, coin)
    give_up(table, player_flags.wearer(table.state))
    player_flags.set_flag(table, WEARS, player)
    table.emit(LocalRuleApplied(reason="hat_taken", player=player))


TAKING = Play(_why_not_take, _offer, _take)
STEPS = {
    "follow_throw": follow_throw,
    "tax": _step("tax", _collect_tax),
    "go_to_jail": _step("go_to_jail", lambda table, step: _stay_free(table, step.player)),
}
EFFECTS = {
    "pay": _effect("pay", _collect_bill),
    "repairs": _effect("repairs", _collect_repairs),
    "pay_each_player": _effect("pay_each_player", _collect_from_each),
    "go_to_jail": _effect("go_to_jail", lambda table, player, card: _stay_free(table, player)),
}
FORECASTS = {
    "deed": _forecast("deed", -1),
    "tax": _forecast("tax", -1),
    "go_to_jail": _forecast("go_to_jail", 0),
}
