"""Commands on their way. Each is a generator that yields wherever it has to wait."""

from collections.abc import Callable, Generator, Iterator, Mapping

from board_node.rules.trades import inspect
from coordinator.trades import to_inspect
from imonopoly.simulation.faults.machine import Machine
from imonopoly.simulation.faults.weather import Fault, Weather
from ledger.core import COORDINATOR
from protos.cluster_pb2 import DecideRequest
from protos.commands_pb2 import Answer, Command

LATEST_REPEAT = 60  # in steps


class Errands:
    def __init__(self, machines: Mapping[str, Machine], weather: Weather) -> None:
        self._machines = machines
        self._weather = weather
        self._under_way: list[Iterator[None]] = []

    def __len__(self) -> int:
        return len(self._under_way)

    def send(self, ledger: str, actor: str, command: Command, heard: Callable[[Answer], None]) -> None:
        """`heard` is called with each answer that arrives, the moment that it is given."""
        self._under_way.append(self._insist(ledger, actor, command, heard))

    def go_on(self) -> None:
        errands, self._under_way = self._under_way, []
        self._weather.random.shuffle(errands)
        for errand in errands:
            for _ in errand:
                self._under_way.append(errand)
                break

    def _insist(
        self, ledger: str, actor: str, command: Command, heard: Callable[[Answer], None]
    ) -> Iterator[None]:
        """As a client does: the same id again until there is an answer, and sometimes even then."""
        weather = self._weather
        while True:
            answer = yield from self._call(ledger, DecideRequest(actor=actor, command=command))
            if answer is None or weather.strikes(Fault.ANSWER_LOST):
                yield
                continue
            heard(answer)
            if not weather.strikes(Fault.COMMAND_REPEATED):
                return
            yield from [None] * weather.random.choice([0, 1, weather.random.randint(2, LATEST_REPEAT)])

    def _call(self, ledger: str, request: DecideRequest) -> Generator[None, None, Answer | None]:
        while self._weather.strikes(Fault.COMMAND_DELAYED):
            yield
        machine = self._machines[ledger]
        if ledger == COORDINATOR and (process := machine.ledger):
            for country, asked in to_inspect(process.state, request.command).items():
                board = self._machines[country].ledger
                if board and not self._weather.strikes(Fault.INSPECTION_LOST):
                    request.inspections[country].CopyFrom(inspect(board.state, asked))
                    while self._weather.strikes(Fault.INSPECTION_STALE):
                        yield
            if machine.ledger is not process:
                return None
        return machine.decide(request)
