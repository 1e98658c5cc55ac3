"""A board's observations. Most commits change the actions of only one or two of its players."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from board_node import view
from board_node.rules import cardboard, claims
from board_node.rules.cards import CARD
from board_node.rules.exchange import Remittances
from board_node.state import BoardState
from ledger import undo
from ledger.events import PATCH_PLAYERS
from ledger.log import Commit
from ledger.observing import Observer
from ledger.refusals import Refusal
from ledger.slices import Sliced
from ledger.writer import Ledger
from protos import board_events_pb2 as events
from protos.cluster_pb2 import ObserveResponse
from protos.commands_pb2 import Command, UndoEntry
from protos.value_types import PlayerId
from protos.views_pb2 import Action


class BoardObserver(Observer[BoardState]):
    def __init__(self, ledger: Ledger[BoardState]) -> None:
        super().__init__(ledger)
        self._involved: set[PlayerId] = set()  # at the last observation
        self._corrections: list[Action] = []

    def whole(self) -> Sliced[ObserveResponse]:
        state = self.ledger.state
        if not state.country:
            return ObserveResponse()
        self._involved = _involved(state)
        self._corrections = view.corrections(state)
        return (yield from self._observation(state.accounts))

    def patch(self, commits: Sequence[Commit]) -> Sliced[ObserveResponse | None]:
        state, touched = self.ledger.state, set(self._involved)
        for commit in commits:
            for event in commit.events:
                if (fields := PATCH_PLAYERS.get(type(event))) is None:
                    return None
                for field in fields:
                    touched.add(getattr(event, field))
                if isinstance(event, events.DeedTransferred):  # a deed may be valued by its group
                    touched.update(deed.owner for deed in state.group_of(state.deeds[event.square]))
        self._involved = _involved(state)
        touched = (touched | self._involved) & state.accounts
        observation = yield from self._observation(touched)
        observation.patch.players.extend(touched)
        observation.patch.facilitator = True
        return observation

    def _observation(self, players: Iterable[PlayerId]) -> Sliced[ObserveResponse]:
        state = self.ledger.state
        observation = ObserveResponse()
        view.fill(observation.board, state)
        for player in sorted(players):
            yield
            observation.actions.extend(view.actions(state, player))
            observation.barred.extend(view.barred(state, player))
            for (source, target), amount in state.of(Remittances).totals.get(player, {}).items():
                observation.remitted.add(player=player, from_country=source, to_country=target, amount=amount)
        for action in observation.actions if any(each.kind == CARD for each in state.questions()) else ():
            if paper := self.ledger.personal_data.get(action.command.name_card.card.note):
                action.words = paper.text
        oversight = view.oversight(state) + undo_offers(self.ledger)
        observation.facilitator_actions.extend(self._corrections + oversight)
        return observation


def undo_offers(ledger: Ledger[BoardState]) -> list[Action]:
    """For a cardboard table's screen. Only the log says who entered the last step."""
    if ledger.state.real_dice and not cardboard.why_no_undo(ledger.state):
        with suppress(Refusal):
            entry = undo.last_entry(ledger.recent)
            return [
                Action(command=Command(country=ledger.name, question=entry.first, undo_entry=UndoEntry()))
            ]
    return []


def _involved(state: BoardState) -> set[PlayerId]:
    """Whose actions depend on the course of the move."""
    involved = {question.player for question in state.questions()}
    involved.update(turn.move.player for turn in state.turns() if turn.move)
    for auction in state.auctions():
        involved.update(auction.bidders)
    for sealed in state.sealed.values():
        involved.update(sealed.bids)
    for debt in state.debts:
        involved.add(debt.debtor)
    for claim in claims.open_claims(state):
        involved.add(PlayerId(claim.creditor))
    for square in state.interest_paid:  # until the next throw
        involved.add(state.deeds[square].owner)
    return involved
