"""The commands that a host or a lone coordinator gives itself, in the facilitator's name."""

import secrets
from collections.abc import Callable, Iterable

from imonopoly.bad_input import BadInput
from imonopoly.setup.plan import Plan
from imonopoly.translator import Translator
from ledger.core import FACILITATOR
from ledger.refusals import Refusal
from protos.cluster_pb2 import DecideRequest, Listed
from protos.commands_pb2 import Answer, Command, PlanCues


class HostCommands:
    def __init__(self, decide: Callable[[DecideRequest], Answer]) -> None:
        self._decide = decide

    def set_up(self, game: str, plan: Plan, roster: Iterable[Listed] = ()) -> None:
        arrangement = plan.arrangement(game)
        arrangement.roster.extend(roster)
        _accepted(self._decide(DecideRequest(actor=FACILITATOR, arrangement=arrangement)))
        if plan.cues is not None:
            self.insist(Command(plan_cues=PlanCues(cues=plan.cues)))

    def give(self, command: Command) -> Answer:
        command.id = f"host-{secrets.token_hex(8)}"
        return self._decide(DecideRequest(actor=FACILITATOR, command=command))

    def insist(self, command: Command) -> Answer:
        return _accepted(self.give(command))


def _accepted(answer: Answer) -> Answer:
    if answer.HasField("refusal"):
        said = " ".join(filter(None, (Translator().say(answer.refusal), answer.refusal.facts.get("cause"))))
        raise BadInput(said, refusal=Refusal.of(answer.refusal))
    return answer
