"""A whole game in one thread: the real ledgers, with direct calls between them and a clock that is set."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from board_node import view as board_view
from board_node.core import BoardCore
from board_node.rules.trades import inspect
from board_node.state import BoardState
from coordinator import view as world_view
from coordinator.core import WorldCore
from coordinator.features import trades
from coordinator.features.market import views as market_views
from coordinator.state import WorldState
from imonopoly.bad_input import BadInput
from imonopoly.routing import ledger_for
from imonopoly.storage.audit import Audit
from imonopoly.storage.record import Record
from imonopoly.translator import Translator
from ledger.clock import ManualTime
from ledger.core import CLOCK, COORDINATOR, FACILITATOR
from ledger.log import Commit, Log, MemoryLog, StoreFailed
from ledger.refusals import Refusal, Why
from ledger.writer import Ledger
from protos.cluster_pb2 import Arrangement, DecideRequest, TimeOut
from protos.commands_pb2 import Answer, Command
from protos.coordinator_events_pb2 import MovesCounted
from protos.market_pb2 import MarketAccount
from protos.value_types import PlayerId
from protos.views_pb2 import Action, BoardView, WorldView


def deliver_between(ledgers: Mapping[str, Ledger[Any]], source: str, follower: str, most: int | None) -> None:
    """Has one ledger react to the events of another that it has not seen yet."""
    ledger = ledgers[follower]
    for border_event in ledgers[source].border_events(follower, ledger.followed(source))[:most]:
        ledger.follow(border_event)


class InMemoryGame:
    """It is also the Room that its bots and scripts see. Views are built when asked for, once a position."""

    ledger_type: type[Ledger[Any]] = Ledger

    def __init__(
        self, arrangement: Arrangement, seed: bytes, log_for: Callable[[str], Log] | None = None
    ) -> None:
        log_for = log_for or (lambda ledger: MemoryLog())
        self.time = ManualTime()
        self.audit = Audit()
        self.countries = {country.id: country for country in arrangement.game.countries}
        self.coordinator: Ledger[WorldState] = self.ledger_type(
            COORDINATOR, WorldCore(), log_for(COORDINATOR), self.time, seed
        )
        self.boards: dict[str, Ledger[BoardState]] = {
            id: self.ledger_type(id, BoardCore(), log_for(id), self.time, seed) for id in self.countries
        }
        self.ledgers: dict[str, Ledger[Any]] = {COORDINATOR: self.coordinator, **self.boards}
        self.changed: dict[str, None] = {}  # ledgers with commits since this was last cleared, in order
        self.live_boards: dict[str, BoardView] = {}  # views that read the state, used instead of built ones
        self._unread = deque(name for name, ledger in self.ledgers.items() if ledger.state.position)
        self._views: dict[str, Any] = {}
        self._actions: dict[str, dict[tuple[str, str], list[Action]]] = {name: {} for name in self.ledgers}
        self._commands = 0
        for ledger in self.ledgers.values():
            ledger.listeners.append(self._committed)
        if not self.coordinator.state.nations:
            self.coordinator.decide(DecideRequest(actor=FACILITATOR, arrangement=arrangement))

    def submit(self, command: Command, actor: str = FACILITATOR) -> Answer:
        """Decides the command, and lets all ledgers catch up."""
        answer = self.decide(command, actor)
        if self._unread:
            self.catch_up()
        return answer

    def decide(self, command: Command, actor: str = FACILITATOR) -> Answer:
        request = DecideRequest(actor=actor, command=command)
        self._commands += 1
        if not command.id:
            request.command.id = f"c{self._commands}"
        try:
            ledger = ledger_for(self, command)
        except Refusal as refusal:
            return Answer(refusal=refusal.sentence())
        if ledger == COORDINATOR:
            for country, asked in trades.to_inspect(self.coordinator.state, command).items():
                request.inspections[country].CopyFrom(inspect(self.boards[country].state, asked))
        return self.carry_out(ledger, request)

    def carry_out(self, ledger: str, request: DecideRequest) -> Answer:
        return self.ledgers[ledger].decide(request)

    def carry_out_or_raise(self, **request: Any) -> None:
        """Gives the coordinator a request of the facilitator's, and raises if it is not accepted."""
        answer = self.carry_out(COORDINATOR, DecideRequest(actor=FACILITATOR, **request))
        if answer.refusal.key.endswith(Why.NOT_STORED):
            raise StoreFailed(answer.refusal.facts["cause"])
        if answer.HasField("refusal"):
            raise BadInput(Translator().say(answer.refusal), refusal=Refusal.of(answer.refusal))

    def deliver(self, source: str, follower: str, most: int | None = None) -> None:
        deliver_between(self.ledgers, source, follower, most)

    def catch_up(self) -> None:
        while self._unread:
            source = self._unread.popleft()
            for follower in self.boards if source == COORDINATOR else (COORDINATOR,):
                self.deliver(source, follower)

    def next_deadline(self, among: Iterable[str] | None = None) -> tuple[int, str] | None:
        """Gives the time of the next deadline, by this game's time source, and its ledger."""
        deadlines = []
        for name in self.ledgers if among is None else among:
            if (at_ms := self.deadline_of(name)) is not None:
                deadlines.append((max(at_ms, self.time.now_ms), name))
        return min(deadlines) if deadlines else None

    def deadline_of(self, ledger: str) -> int | None:
        wait = self.ledgers[ledger].ms_to_deadline()
        return None if wait is None else self.time.now_ms + wait

    def time_out(self, at_ms: int, ledger: str) -> None:
        self.time.now_ms = at_ms
        self.ledgers[ledger].decide(DecideRequest(actor=CLOCK, time_out=TimeOut()))
        self.catch_up()

    def wait(self, ms: int) -> None:
        until_ms = self.time.now_ms + ms
        while (deadline := self.next_deadline()) and deadline[0] <= until_ms:
            self.time_out(*deadline)
        self.time.now_ms = until_ms

    def record(self) -> Record:
        logs = {name: list(ledger.log.commits()) for name, ledger in self.ledgers.items()}
        links = [link for id in self.boards for link in ((id, COORDINATOR), (COORDINATOR, id))]
        followed = {(follower, source): self.ledgers[follower].followed(source) for follower, source in links}
        return Record(logs, followed, dict(self.coordinator.personal_data))

    def problems(self) -> list[str]:
        """Audits the game as it stands now, and gives all that the audit has found so far."""
        followed = {(COORDINATOR, country): self.coordinator.followed(country) for country in self.boards}
        followed |= {(id, COORDINATOR): board.followed(COORDINATOR) for id, board in self.boards.items()}
        opened = {country: board.state for country, board in self.boards.items() if board.state.country}
        self.audit.conclude(self.coordinator.state, opened, followed)
        return list(self.audit.problems)

    def translator(self) -> Translator:
        return Translator({player.id: player.name for player in self.world().players}, self.countries)

    def close(self) -> None:
        for ledger in self.ledgers.values():
            ledger.log.close()
            ledger.listeners.clear()  # so that the game is freed without the cycle collector

    def world(self) -> WorldView:
        if COORDINATOR not in self._views:
            self._views[COORDINATOR] = world_view.view(self.coordinator.state, self.coordinator.personal_data)
        view: WorldView = self._views[COORDINATOR]
        return view

    def board(self, country: str) -> BoardView | None:
        if (ledger := self.boards.get(country)) is None or not ledger.state.country:
            return None
        if live := self.live_boards.get(country):
            return live
        if country not in self._views:
            self._views[country] = board_view.view(self.boards[country].state)
        return self._views.get(country)

    def actions(self, ledger: str, player: str, kind: str = "") -> Sequence[Action]:
        known = self._actions[ledger]
        if (offered := known.get((player, kind))) is None:
            if ledger == COORDINATOR:
                offered = list(world_view.actions(self.coordinator.state, PlayerId(player), kind))
            else:
                offered = board_view.actions(self.boards[ledger].state, PlayerId(player), kind)
            known[player, kind] = offered
        return offered

    def market_account(self, player: str) -> MarketAccount:
        return next(market_views.accounts(self.coordinator.state, [PlayerId(player)]), MarketAccount())

    def now_ms(self, ledger: str) -> int:
        return self.ledgers[ledger].clock.now_ms()

    def _committed(self, commit: Commit) -> None:
        name = commit.ledger
        sends = self.audit.trace(commit)
        if name != COORDINATOR:
            self.audit.see_board(commit, self.boards[name].state)
        elif len(commit.events) == 1 and type(commit.events[0]) is MovesCounted:
            self._count_moves()
            return
        else:
            self.audit.see_world(commit)
        self._forget(name)
        if sends:
            self._unread.append(name)

    def _forget(self, ledger: str) -> None:
        self._views.pop(ledger, None)
        self._actions[ledger].clear()
        self.changed[ledger] = None

    def _count_moves(self) -> None:
        """Moves are counted at every move, which changes nobody's choices, so the view is only amended."""
        if view := self._views.get(COORDINATOR):
            state = self.coordinator.state
            view.position, view.moves = state.position, sum(nation.moves for nation in state.nations.values())
