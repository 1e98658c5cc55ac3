"""A simulated game that can be decided again by the cores alone: no bots, actions, writer or audit."""

from imonopoly.bot_games.bot_game import BotRun
from imonopoly.simulation.series import game_id, requested_plan, with_bots
from imonopoly.storage.folder import seed_from
from imonopoly.storage.in_memory_game import InMemoryGame
from ledger.core import CLOCK, FACILITATOR, Decision
from ledger.garbage_collection import collector_paused
from ledger.randomness import Randomness
from protos.cluster_pb2 import DecideRequest, TimeOut
from protos.commands_pb2 import Answer


class RecordedRun(InMemoryGame):
    """The classic game among four bots that `simulate` plays with this seed."""

    def __init__(self, number: int) -> None:
        arrangement = with_bots(requested_plan("classic", (), None), 4).arrangement(game_id(number))
        self._seed = seed_from(number)
        self._requests = {  # by actor and command id
            (FACILITATOR, ""): DecideRequest(arrangement=arrangement),
            (CLOCK, ""): DecideRequest(time_out=TimeOut()),
        }
        super().__init__(arrangement, self._seed)
        self._throws = BotRun(self, str(number)).play().counts["throws"]
        self._logs = {name: list(ledger.log.commits()) for name, ledger in self.ledgers.items()}
        self._events = {
            name: [e for commit in log for e in commit.events] for name, log in self._logs.items()
        }

    def carry_out(self, ledger: str, request: DecideRequest) -> Answer:
        self._requests[request.actor, request.command.id] = request
        return super().carry_out(ledger, request)

    @collector_paused()
    def decide_again(self) -> int:
        """Gives the number of throws."""
        for name, ledger in self.ledgers.items():
            core, state, randomness = ledger.core, ledger.core.new_state(), Randomness(self._seed, name)
            for commit in self._logs[name]:
                decision = Decision(state, core, randomness, commit.game_ms, commit.actor)
                if source := commit.cause_ledger:
                    core.react(decision, source, self._events[source][commit.cause_position - 1])
                else:
                    core.decide(decision, self._requests[commit.actor, commit.command_id])
            assert state == ledger.state
        return self._throws
