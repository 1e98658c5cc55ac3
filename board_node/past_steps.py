"""A table's latest steps: which one an undo takes back, and which corrections reverse each of the others."""

from collections import Counter
from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import dataclass

from board_node.rules.corrections import Reversals, part_of_reversal
from board_node.state import BoardState, Deed, Token
from ledger import event_sentences, news, undo
from ledger.log import Commit
from ledger.money import EXCHANGE, INSTITUTIONS
from ledger.reasons import Cause, Payment
from ledger.refusals import Refusal
from ledger.slices import Sliced
from ledger.snapshots.indexed_log import IndexedLog
from protos import board_events_pb2 as events
from protos.commands_pb2 import Command, PlaceToken, Reseat, SetCash, SetDeed
from protos.gateway_pb2 import PastStep, ReviewTableResponse
from protos.ledger_pb2 import Paper, Undone
from protos.orders_pb2 import Leg
from protos.reports_pb2 import Departed, Withdrawn
from protos.value_types import NOBODY, PlayerId
from protos.views_pb2 import News

STEPS_SHOWN = 6
EARLIER_STEPS_SHOWN = 20
# A traveller carries their cash back, and the others are no part of a step.
_STANDING = (Payment.CARRY, Payment.START, Payment.DEAL, Payment.ESTATE)


@dataclass(frozen=True)
class _Before:
    tokens: dict[PlayerId, Token]
    deeds: dict[int, Deed]
    holds: dict[int, Leg]

    @classmethod
    def of(cls, state: BoardState) -> "_Before":
        tokens = {player: copy(token) for player, token in state.tokens.items()}
        return cls(tokens, {square: copy(deed) for square, deed in state.deeds.items()}, dict(state.holds))


def review(
    past: IndexedLog[BoardState],
    personal_data: Mapping[str, Paper],
    *,
    player: PlayerId = NOBODY,
    before_step: int = 0,
) -> Sliced[ReviewTableResponse]:
    """The latest steps, or those before one. With a `player`, only those that concern them."""
    undone, response = past.undone(), ReviewTableResponse()
    try:
        undoable = undo.plan(past)[0].first
    except Refusal as refusal:
        undoable = 0
        response.no_undo.CopyFrom(refusal.sentence())
    steps: dict[int, PastStep] = {}
    most = EARLIER_STEPS_SHOWN if player or before_step else STEPS_SHOWN
    reversible: list[Commit] = []
    for commit in past.latest_first(before=before_step, naming=player):
        yield
        if commit.first == 1 or commit.first in undone or isinstance(commit.events[0], Undone):
            continue
        is_next = commit.first == undoable
        matters = is_next or (_departure(commit) and not commit.cause_ledger)
        told = list(news.news(commit, personal_data)) or (_told_plainly(commit) if matters else [])
        if not told or (player and not any(player in item.sentence.facts.values() for item in told)):
            continue
        if len(steps) >= most and not 0 < undoable <= commit.first:
            response.has_earlier = True
            break
        steps[commit.first] = PastStep(id=commit.first, news=told, undoable=is_next, actor=commit.actor)
        if not is_next and _is_reversible(commit):
            reversible.append(commit)
    state, before = None, {}
    for commit in reversed(reversible):
        state = yield from past.state_at(commit.first - 1, earlier=state)
        before[commit.first] = _Before.of(state)
        yield
    if reversible:
        now = yield from past.state_at(past.open.last, earlier=state)
        for commit in reversible:
            _add_corrections(steps[commit.first], list(_reversal(commit, before[commit.first], now)), now)
    response.steps.extend(steps.values())
    return response


def _add_corrections(step: PastStep, reversal: list[Command], now: BoardState) -> None:
    """Only this board's parts are known to be done. Another refuses a part that it has done."""
    for command in reversal:
        command.corrects.country, command.corrects.step = now.country, step.id
    made = now.of(Reversals).made
    left = [c for c in reversal if c.country != now.country or part_of_reversal(c) not in made]
    is_begun = any((country, id) == (now.country, step.id) for country, id, _ in made)
    # A traveller who has been fetched back is here again, and would be put on their square once more.
    is_left = any(c.country == now.country and not c.HasField("place_token") for c in left)
    step.corrected = is_begun and not is_left
    step.corrections.extend(() if step.corrected else left)


def _told_plainly(commit: Commit) -> list[News]:
    """A step that is no news, such as staying, passing or setting out, still has to be recognised."""
    telling = (e for e in commit.events if not isinstance(e, events.QuestionClosed | events.StepsLeft))
    told = event_sentences.sentence(commit.ledger, _departure(commit) or next(telling, commit.events[0]))
    return [News(ledger=commit.ledger, position=commit.first, game_ms=commit.game_ms, sentence=told)]


def _departure(commit: Commit) -> Departed | None:
    return next((event for event in commit.events if isinstance(event, Departed)), None)


def _is_reversible(commit: Commit) -> bool:
    """What was decided here, a trade, a nationalization, or what followed when a token or money came in."""
    first = commit.events[0]
    if isinstance(first, events.Arrived | events.Deposited):
        return True
    if isinstance(first, events.HoldReleased):
        return first.settled
    nationalized = isinstance(first, events.DeedTransferred) and first.reason == Cause.NATIONALIZATION
    return nationalized or not commit.cause_ledger


def _reversal(commit: Commit, before: _Before, now: BoardState) -> Iterator[Command]:
    """Money is taken back first, so that one who has spent it stops the correction before it has begun."""
    here = commit.ledger
    for (player, country), gain in sorted(_gains(commit, before).items(), key=lambda item: -item[1]):
        if gain and player not in INSTITUTIONS and player not in now.gone:
            yield Command(player=player, country=country, set_cash=SetCash(amount=-gain, relative=True))
    changes = events.DeedTransferred | events.BuildingsChanged | events.MortgageChanged
    for square in dict.fromkeys(event.square for event in commit.events if isinstance(event, changes)):
        if (deed := before.deeds[square]).owner not in now.gone:
            params = SetDeed(square=square, houses=deed.houses, mortgaged=deed.mortgaged)
            params.taken_from = now.deeds[square].owner
            yield Command(player=deed.owner, country=here, set_deed=params)
    moves = events.TokenMoved | events.Jailed | events.Released | Departed
    departed = {event.player for event in commit.events if isinstance(event, Departed)}
    for player in dict.fromkeys(event.player for event in commit.events if isinstance(event, moves)):
        if not (token := before.tokens.get(player)):
            continue  # an arrival is reversed where it set out
        if player in now.tokens:
            place = PlaceToken(square=token.square, in_jail=token.in_jail)
            yield Command(player=player, country=here, place_token=place)
        elif player in departed and player not in now.gone:
            yield Command(player=player, country=here, reseat=Reseat(square=token.square))


def _gains(commit: Commit, before: _Before) -> Counter[tuple[str, str]]:
    """By party and country. A deposit is reversed where it was withdrawn."""
    here, gains = commit.ledger, Counter[tuple[str, str]]()
    for event in commit.events:
        match event:
            case events.MoneyMoved() if event.reason not in _STANDING and event.payer != EXCHANGE:
                gains[event.payer, here] -= event.amount
                gains[event.payee, here] += event.amount
            case Withdrawn(remittance=sent) if sent.reason not in _STANDING:
                gains[sent.player, sent.to_country] += sent.bought
            case events.HoldReleased():  # the cash went into escrow in an earlier step
                leg = before.holds[event.trade]
                for giver, bundle in ((leg.proposer, leg.give), (leg.partner, leg.get)):
                    gains[giver, here] -= sum(cash.amount for cash in bundle.cash)
    return gains
