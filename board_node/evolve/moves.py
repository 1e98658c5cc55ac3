"""Seats, tokens, moves and questions."""

from board_node.house_rules import with_house_rules
from board_node.local_rules import rule_set_for
from board_node.state import BoardState, Deed, Move, Token
from ledger.copies import copy
from ledger.core import Evolution
from ledger.money import read_rates
from protos import board_events_pb2 as events
from protos.reports_pb2 import Departed

evolves: Evolution[BoardState] = Evolution()
evolves.ignores(events.OpeningThrown, events.DeadlinePassed)


@evolves
def board_opened(state: BoardState, event: events.BoardOpened) -> None:
    opening = event.opening
    state.country = opening.own.id
    state.edition = opening.own.edition
    state.squares = list(state.edition.squares)
    state.kinds = [square.kind for square in state.squares]
    state.lines = frozenset(number for number, square in enumerate(state.squares) if square.line)
    state.settings = opening.settings
    state.start_cash = opening.own.start_cash
    state.countries = {neighbour.country: neighbour for neighbour in opening.countries}
    state.international = len(state.countries) > 1
    state.under_baton = state.international and state.settings.pace == "baton"
    state.real_dice = state.settings.dice == "real"
    state.set_rates(read_rates(opening.rates))
    rules = rule_set_for(opening.own.rules, state.international)
    state.rules = with_house_rules(rules, state.edition.house_rules)
    groups = [square.group for square in state.squares]
    for number, group in enumerate(groups):
        if group:
            state.deeds[number] = Deed(number, tuple(n for n, other in enumerate(groups) if other == group))
    state.groups = {n: tuple(state.deeds[other] for other in deed.group) for n, deed in state.deeds.items()}
    state.owned = {"": tuple(state.deeds.values())}


@evolves
def arrived(state: BoardState, event: events.Arrived) -> None:
    state.seats.append(event.player)
    state.tokens[event.player] = Token(event.square, event.in_jail, event.journey, event.ready_ms)
    state.accounts.add(event.player)
    state.claims_lapse_ms = 0
    if event.in_jail:
        state.shown_deeds = None


@evolves
def departed(state: BoardState, event: Departed) -> None:
    _unseat(state, event.player)


@evolves
def seat_vacated(state: BoardState, event: events.SeatVacated) -> None:
    _unseat(state, event.player)


@evolves
def leader_found(state: BoardState, event: events.LeaderFound) -> None:
    lead = state.seats.index(event.player)
    state.seats = state.seats[lead:] + state.seats[:lead]
    state.leader_found = True


@evolves
def sent_to_back(state: BoardState, event: events.SentToBack) -> None:
    _send_to_back(state, event.player)


@evolves
def move_begun(state: BoardState, event: events.MoveBegun) -> None:
    state.move = Move(event.player, again=event.throw_to_come, own_cards=event.own_cards)
    state.moves += 1
    state.tokens[event.player].ready_ms = event.ready_ms


@evolves
def dice_thrown(state: BoardState, event: events.DiceThrown) -> None:
    move = state.move
    assert move is not None
    move.dice, move.is_double, move.again = tuple(event.dice[:]), event.is_double, event.again
    move.doubles += move.is_double
    move.own_cards = event.own_cards
    state.throws += 1
    state.last_throw = (event.player, move.dice)
    state.restored_throws -= event.restored
    state.interest_paid.clear()
    if not move.again:
        _send_to_back(state, event.player)


@evolves
def fresh_throw_made(state: BoardState, event: events.FreshThrowMade) -> None:
    state.throws += 1
    state.last_throw = (event.player, tuple(event.dice))


@evolves
def further_throw_lost(state: BoardState, event: events.FurtherThrowLost) -> None:
    assert state.move is not None
    state.move.again = False
    state.restored_throws -= event.restored
    _send_to_back(state, event.player)


@evolves
def move_ended(state: BoardState, event: events.MoveEnded) -> None:
    state.move = None


@evolves
def token_moved(state: BoardState, event: events.TokenMoved) -> None:
    token = state.tokens[event.player]
    token.square, token.moved_by = event.square, event.reason


@evolves
def jailed(state: BoardState, event: events.Jailed) -> None:
    token = state.tokens[event.player]
    token.square, token.in_jail, token.jail_throws = event.square, True, 0
    state.shown_deeds = None


@evolves
def jail_throw_failed(state: BoardState, event: events.JailThrowFailed) -> None:
    state.tokens[event.player].jail_throws += 1


@evolves
def released(state: BoardState, event: events.Released) -> None:
    state.tokens[event.player].in_jail = False
    state.shown_deeds = None


@evolves
def steps_left(state: BoardState, event: events.StepsLeft) -> None:
    state.steps = list(event.steps)


@evolves
def step_queued(state: BoardState, event: events.StepQueued) -> None:
    state.waiting.append(event.step)


@evolves
def step_dequeued(state: BoardState, event: events.StepDequeued) -> None:
    del state.waiting[event.index]


@evolves
def question_asked(state: BoardState, event: events.QuestionAsked) -> None:
    # A copy, because its deadline may change and the event must not.
    state.question = copy(event.question)


@evolves
def question_closed(state: BoardState, event: events.QuestionClosed) -> None:
    state.question = None


@evolves
def questions_reopened(state: BoardState, event: events.QuestionsReopened) -> None:
    if state.question:
        state.question.id, state.question.since_ms = event.id, event.since_ms
        state.question.deadline_ms = event.question_deadline_ms
    if state.auction:
        state.auction.id, state.auction.since_ms = event.id, event.since_ms
        state.auction.deadline_ms = event.auction_deadline_ms
    for debt in state.debts:
        debt.deadline_ms, debt.since_ms = event.debt_deadline_ms, event.since_ms


@evolves
def counter_set(state: BoardState, event: events.CounterSet) -> None:
    state.counters[event.name] = event.value
    state.shown_deeds = None


def _unseat(state: BoardState, player: str) -> None:
    state.seats.remove(player)
    if state.tokens.pop(player).in_jail:
        state.shown_deeds = None
    state.recalls.pop(player, None)
    if not state.seats:
        state.restored_throws = 0


def _send_to_back(state: BoardState, player: str) -> None:
    state.seats.remove(player)
    state.seats.append(player)
