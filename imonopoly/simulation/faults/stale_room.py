"""The room as a gateway has it: each ledger's view and actions as they were when it last heard of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from board_node import view as board_view
from board_node.observing import undo_offers
from board_node.state import BoardState
from coordinator import view as world_view
from coordinator.features import joining
from imonopoly.simulation.faults.fault_rates import Fault, FaultRates
from imonopoly.simulation.faults.ledger_process import LedgerProcess
from ledger import news
from ledger.core import COORDINATOR
from ledger.writer import Ledger
from protos.game_pb2 import Country
from protos.market_pb2 import MarketAccount
from protos.value_types import PlayerId
from protos.views_pb2 import Action, BoardView, WorldView


@dataclass
class _Observation:
    view: Any = None
    position: int = 0
    actions: dict[PlayerId, list[Action]] = field(default_factory=dict)  # by player
    facilitator_actions: list[Action] = field(default_factory=list)


class StaleRoom:
    def __init__(
        self,
        countries: Mapping[str, Country],
        processes: Mapping[str, LedgerProcess],
        fault_rates: FaultRates,
    ) -> None:
        self.countries = countries
        self._processes = processes
        self._fault_rates = fault_rates
        self._seen = {name: _Observation() for name in processes}
        self._now_ms = dict.fromkeys(processes, 0)

    def observe(self) -> None:
        for name, process in self._processes.items():
            if ledger := process.ledger:
                self._now_ms[name] = ledger.clock.now_ms()
                position = self.position(name)
                if ledger.state.position != position and not self._fault_rates.occurs(Fault.VIEW_STALE):
                    self._seen[name] = _observation(ledger, position)

    def position(self, ledger: str) -> int:
        return self._seen[ledger].position

    def world(self) -> WorldView:
        view: WorldView = self._seen[COORDINATOR].view
        return view

    def board(self, country: str) -> BoardView | None:
        return self._seen[country].view if country in self.countries else None

    def actions(self, ledger: str, player: str, kind: str = "") -> Sequence[Action]:
        offered = self._seen[ledger].actions.get(PlayerId(player), ())
        return [action for action in offered if not kind or action.command.HasField(kind)]  # type: ignore[arg-type]

    def facilitator_actions(self, ledger: str) -> Sequence[Action]:
        return self._seen[ledger].facilitator_actions

    def market_account(self, player: str) -> MarketAccount:
        return MarketAccount()  # its players choose only among the offered actions

    def now_ms(self, ledger: str) -> int:
        return self._now_ms[ledger]


def _observation(ledger: Ledger[Any], shown_up_to: int) -> _Observation:
    state = ledger.state
    # Nobody here reads the news, but an event that cannot be told would cut a ledger off from its screens.
    for commit in reversed(ledger.recent):
        if commit.first <= shown_up_to:
            break
        list(news.news(commit, ledger.personal_data))
    if isinstance(state, BoardState):
        if not state.country:
            return _Observation(position=state.position)
        actions = {player: board_view.actions(state, player) for player in state.accounts}
        facilitator_actions = board_view.facilitator_actions(state) + undo_offers(ledger)
        return _Observation(board_view.view(state), state.position, actions, facilitator_actions)
    actions = {player: list(world_view.actions(state, player)) for player in state.players}
    facilitator_actions = [*joining.offers(state), *world_view.facilitator_actions(state)]
    view = world_view.view(state, ledger.personal_data)
    return _Observation(view, state.position, actions, facilitator_actions)
