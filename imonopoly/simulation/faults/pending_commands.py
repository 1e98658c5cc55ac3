"""Commands on their way. Each is a generator that yields wherever it has to wait."""

from collections.abc import Callable, Generator, Iterator, Mapping

from board_node.rules.trades import inspect
from coordinator.features.trades import to_inspect
from imonopoly.simulation.faults.fault_rates import Fault, FaultRates
from imonopoly.simulation.faults.ledger_process import LedgerProcess
from ledger.core import COORDINATOR
from protos.cluster_pb2 import DecideRequest
from protos.commands_pb2 import Answer, Command

LATEST_REPEAT = 60  # in steps


class PendingCommands:
    def __init__(self, processes: Mapping[str, LedgerProcess], fault_rates: FaultRates) -> None:
        self._processes = processes
        self._fault_rates = fault_rates
        self._under_way: list[Iterator[None]] = []

    def __len__(self) -> int:
        return len(self._under_way)

    def send(self, ledger: str, actor: str, command: Command, on_answer: Callable[[Answer], None]) -> None:
        """`on_answer` is called with each answer that arrives, the moment that it is given."""
        self._under_way.append(self._retry(ledger, actor, command, on_answer))

    def go_on(self) -> None:
        pending_commands, self._under_way = self._under_way, []
        self._fault_rates.random.shuffle(pending_commands)
        for pending in pending_commands:
            for _ in pending:
                self._under_way.append(pending)
                break

    def _retry(
        self, ledger: str, actor: str, command: Command, on_answer: Callable[[Answer], None]
    ) -> Iterator[None]:
        """Sends the same id again until there is an answer, as a client does, and sometimes after that."""
        fault_rates = self._fault_rates
        while True:
            answer = yield from self._call(ledger, DecideRequest(actor=actor, command=command))
            if answer is None or fault_rates.occurs(Fault.ANSWER_LOST):
                yield
                continue
            on_answer(answer)
            if not fault_rates.occurs(Fault.COMMAND_REPEATED):
                return
            steps = fault_rates.random.choice([0, 1, fault_rates.random.randint(2, LATEST_REPEAT)])
            yield from [None] * steps

    def _call(self, ledger: str, request: DecideRequest) -> Generator[None, None, Answer | None]:
        while self._fault_rates.occurs(Fault.COMMAND_DELAYED):
            yield
        process = self._processes[ledger]
        if ledger == COORDINATOR and (writer := process.ledger):
            for country, asked in to_inspect(writer.state, request.command).items():
                board = self._processes[country].ledger
                if board and not self._fault_rates.occurs(Fault.INSPECTION_LOST):
                    request.inspections[country].CopyFrom(inspect(board.state, asked))
                    while self._fault_rates.occurs(Fault.INSPECTION_STALE):
                        yield
            if process.ledger is not writer:
                return None
        return process.decide(request)
