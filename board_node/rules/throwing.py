"""Whose throw it is, and the throw itself: doubles (S2), the queue (I4) and the paces (I5, I6, I21)."""

from collections.abc import Iterator, Sequence

from board_node.feature import BoardFeature
from board_node.rule_set import Dice, QuestionKind
from board_node.rules import actions, claims, questions, rounds
from board_node.rules.dice import fits, roll, why_not_typed
from board_node.rules.questions import THROW
from board_node.state import BoardState, Move
from board_node.table import Table
from ledger import dice_faces
from ledger.core import SCRIPT
from ledger.randomness import TWO_DICE
from ledger.refusals import Refusal, Why, require
from protos.board_events_pb2 import DiceThrown, FreshThrowMade, FurtherThrowLost, MoveBegun, MoveEnded, Step
from protos.commands_pb2 import Command
from protos.reports_pb2 import BatonPassed
from protos.value_types import PlayerId
from protos.views_pb2 import Action, Die, Question

DOUBLES_TO_JAIL = 3
UTILITY_THROW = "utility_throw"

feature = BoardFeature()


def two_dice(state: BoardState, player: PlayerId) -> Dice:
    return TWO_DICE


def is_double(dice: Sequence[int]) -> bool:
    return dice[0] == dice[1]


def earns_throw(state: BoardState, player: PlayerId, dice: Sequence[int]) -> bool:
    move, free = state.turn_of(player).move, not state.tokens[player].in_jail
    assert move is not None
    return free and state.rules.is_double(dice) and move.doubles + 1 < DOUBLES_TO_JAIL


def ask_next(table: Table) -> None:
    """Makes the open question that of whoever throws next, if anybody does."""
    state, turn = table.state, table.turn
    if state.closing or not (player := _next_thrower(table)):
        withdraw(table)
    elif not turn.question or turn.question.player != player:
        opens_ms = 0 if turn.move or state.together else state.tokens[player].ready_ms
        timed, deadline_ms = is_timed(state, THROW, player), rounds.throw_deadline(table)
        questions.ask(table, THROW, player, opens_ms=opens_ms, timed=timed, deadline_ms=deadline_ms)


def _next_thrower(table: Table) -> PlayerId | None:
    state = table.state
    if table.turn.move:
        return table.turn.move.player
    if state.together:
        return table.whose if rounds.is_due(state, table.whose) else None
    return state.seats[0] if state.seats else None


def withdraw(table: Table) -> None:
    """Other business comes before the next throw."""
    if table.turn.question and table.turn.question.kind == THROW:
        questions.close(table)


def is_timed(state: BoardState, kind: str, player: PlayerId) -> bool:
    """The product never throws for someone with real dice, and no time runs without the baton."""
    if state.throws_real_dice(player) and is_throw(state, kind):
        return False
    return has_right_to_throw(state, kind)


def is_throw(state: BoardState, kind: str) -> bool:
    return kind == THROW or state.rules.questions[kind].thrown is not None


def has_right_to_throw(state: BoardState, kind: str) -> bool:
    """Only the throw of a move needs the baton."""
    return kind != THROW or _table_may_throw(state)


@feature.command("throw_dice")
def throw(table: Table, command: Command) -> None:
    state = table.state
    if not (asked := state.question_for(command.player)):
        raise _why_not_asked(state, command.player)
    kind = asked.kind
    question = questions.answered(state, command, kind if state.rules.questions[kind].thrown else THROW)
    if kind == THROW:
        require(why_not_throw(state, command.player))
        if table.now_ms < question.opens_ms:
            raise Refusal(Why.TOO_SOON, seconds=-((table.now_ms - question.opens_ms) // 1000))
    params = command.throw_dice
    typed, own_cards = params.dice[:], state.throws_real_dice(command.player) and params.own_cards
    if _begins_otherwise(state, question) and not typed:
        _begin_otherwise(table, question, own_cards)
    else:
        require(why_not_typed(table, command.player, typed, dice_for(state, question)))
        _throw(table, question, typed, own_cards)


def throw_if_still_due(table: Table, step: Step) -> None:
    """A throw given before the steps that begin its move is dropped if they have overtaken it."""
    state, player, move = table.state, step.player, table.turn.move
    assert move is not None
    if not move.again or state.closing or state.owes(player):
        return
    dice = state.rules.dice(state, player)
    if not step.dice or fits(step.dice, dice):
        _move_by(table, player, step.dice or roll(table, dice), move.own_cards)


def lose_further_throw(table: Table, player: PlayerId) -> None:
    """A move that loses even its first throw has still used its table's turn."""
    state, move = table.state, table.state.turn_of(player).move
    if move and move.player == player and move.again:
        restored = not move.dice and state.restored_throws > 0
        table.emit(FurtherThrowLost(player=player, restored=restored))
        if not move.dice and not restored and state.has_baton:
            table.emit(BatonPassed())


def _throw(table: Table, question: Question, typed: Sequence[int] = (), own_cards: bool = False) -> None:
    state, player = table.state, question.player
    if _begins_otherwise(state, question):
        table.do_next(Step(name="throw", player=player, dice=typed))
        _begin_otherwise(table, question, own_cards)
        return
    dice = typed or roll(table, dice_for(state, question))
    questions.close(table)
    if thrown := state.rules.questions[question.kind].thrown:
        table.emit(FreshThrowMade(player=player, dice=dice))
        thrown(table, question, dice)
        return
    if not table.turn.move:
        _begin_move(table, player)
    _move_by(table, player, dice, own_cards)


def _move_by(table: Table, player: PlayerId, dice: Sequence[int], own_cards: bool) -> None:
    state = table.state
    rules, restored = state.rules, state.restored_throws > 0
    again = rules.earns_throw(state, player, dice)
    table.emit(
        DiceThrown(
            player=player,
            dice=dice,
            is_double=rules.is_double(dice),
            again=again,
            restored=restored,
            own_cards=own_cards,
        )
    )
    if state.under_baton and not restored:
        table.emit(BatonPassed())
    pips = dice_faces.pips(dice)
    table.do_next(*[Step(name=name, player=player, amount=pips) for name in rules.after_throw])


def _begins_otherwise(state: BoardState, question: Question) -> bool:
    return bool(state.rules.before_throw) and question.kind == THROW and not state.turn.move


def _begin_otherwise(table: Table, question: Question, own_cards: bool) -> None:
    player = question.player
    questions.close(table)
    _begin_move(table, player, throw_to_come=True, own_cards=own_cards)
    square = table.state.tokens[player].square
    table.do_next(*(Step(name=name, player=player, square=square) for name in table.state.rules.before_throw))


def _begin_move(
    table: Table, player: PlayerId, *, throw_to_come: bool = False, own_cards: bool = False
) -> None:
    state = table.state
    paced = state.international and not state.under_baton and table.actor != SCRIPT
    gap = state.settings.move_gap_seconds if paced else 0
    ready_ms = table.in_seconds(gap) if gap else 0
    if gap and state.together:
        ready_ms = state.round.lasts_until_ms
    table.emit(MoveBegun(player=player, ready_ms=ready_ms, throw_to_come=throw_to_come, own_cards=own_cards))
    if state.claims and not state.together:
        claims.lapse(table, lambda claim: claim.lapses_at_move <= state.moves)


def dice_for(state: BoardState, question: Question) -> Dice:
    return state.rules.dice(state, question.player) if question.kind == THROW else TWO_DICE


def _table_may_throw(state: BoardState) -> bool:
    return state.has_baton or state.restored_throws > 0 or not state.under_baton


def why_not_throw(state: BoardState, player: PlayerId) -> Refusal | None:
    if state.owes(player):
        return Refusal(Why.IN_DEBT, player=player)
    return None if _table_may_throw(state) else Refusal(Why.NO_BATON)


def _why_not_asked(state: BoardState, player: PlayerId) -> Refusal:
    if state.closing:
        return Refusal(Why.GAME_OVER)
    if player not in state.tokens:
        return Refusal(Why.NOT_SEATED, player=player)
    if state.owes(player):
        return Refusal(Why.IN_DEBT, player=player)
    if state.together and not state.turn_of(player).move:
        return Refusal(Why.MOVED_THIS_ROUND)
    if state.turn.question and state.turn.question.kind == THROW:
        return Refusal(Why.NOT_YOUR_TURN, player=state.turn.question.player)
    return Refusal(Why.TABLE_BUSY)


def _offers(state: BoardState, question: Question) -> Iterator[Action]:
    player = question.player
    if question.kind != THROW or not why_not_throw(state, player):
        action = actions.answer(state, player, question)
        action.opens_ms = question.opens_ms
        action.command.throw_dice.SetInParent()
        if _begins_otherwise(state, question):
            action.label.key = f"choice.{state.rules.before_throw[0]}"
            action.label.facts["country"] = state.country
        elif state.throws_real_dice(player):
            action.dice.extend(Die(faces=die) for die in dice_for(state, question))
            action.typed_dice = len(action.dice)
        yield action


def _charge_by_throw(table: Table, question: Question, dice: Sequence[int]) -> None:
    claims.rent_falls_due(table, question.player, question.square, question.amount * sum(dice))


QUESTION = QuestionKind(_offers, _throw)
UTILITY_QUESTION = QuestionKind(_offers, _throw, thrown=_charge_by_throw)


@feature.event
def _move_begun(state: BoardState, event: MoveBegun) -> None:
    state.turn_of(event.player).move = Move(
        event.player, again=event.throw_to_come, own_cards=event.own_cards
    )
    if state.together:
        state.moved.add(event.player)
    state.moves += 1
    state.tokens[event.player].ready_ms = event.ready_ms


@feature.event
def _dice_thrown(state: BoardState, event: DiceThrown) -> None:
    move = state.turn_of(event.player).move
    assert move is not None
    move.dice, move.is_double, move.again = tuple(event.dice[:]), event.is_double, event.again
    move.doubles += move.is_double
    move.own_cards = event.own_cards
    _count_throw(state, event.player, move.dice)
    state.restored_throws -= event.restored
    if not state.together:
        state.interest_paid.clear()
    if not move.again:
        state.send_to_back(event.player)


@feature.event
def _fresh_throw_made(state: BoardState, event: FreshThrowMade) -> None:
    _count_throw(state, event.player, tuple(event.dice))


def _count_throw(state: BoardState, player: PlayerId, dice: tuple[int, ...]) -> None:
    turn = state.turn_of(player)
    state.throws, state.last_throw = state.throws + 1, (player, dice)
    turn.throws, turn.last_dice = turn.throws + 1, dice


@feature.event
def _further_throw_lost(state: BoardState, event: FurtherThrowLost) -> None:
    move = state.turn_of(event.player).move
    assert move is not None
    move.again = False
    state.restored_throws -= event.restored
    state.send_to_back(event.player)


@feature.event
def _move_ended(state: BoardState, event: MoveEnded) -> None:
    state.turn_of(event.player).move = None
