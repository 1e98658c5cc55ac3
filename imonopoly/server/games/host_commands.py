"""The commands that a host or a lone coordinator gives itself, in the facilitator's name."""

import secrets
from collections.abc import Iterable

from coordinator.state import WorldState
from imonopoly.bad_input import BadInput
from imonopoly.setup.plan import Plan
from imonopoly.translator import Translator
from ledger.core import FACILITATOR
from ledger.refusals import Refusal
from ledger.writer import Ledger
from protos.cluster_pb2 import DecideRequest, Listed
from protos.commands_pb2 import Answer, Command, PlanCues, PlanPolls


def as_facilitator(command: Command) -> DecideRequest:
    command.id = f"host-{secrets.token_hex(8)}"
    return DecideRequest(actor=FACILITATOR, command=command)


def set_up(lobby: Ledger[WorldState], game: str, plan: Plan, roster: Iterable[Listed] = ()) -> None:
    arrangement = plan.arrangement(game)
    arrangement.roster.extend(roster)
    accepted(lobby.decide(DecideRequest(actor=FACILITATOR, arrangement=arrangement)))
    if plan.cues is not None:
        accepted(lobby.decide(as_facilitator(Command(plan_cues=PlanCues(cues=plan.cues)))))
    if plan.polls is not None:
        accepted(lobby.decide(as_facilitator(Command(plan_polls=PlanPolls(polls=plan.polls)))))


def accepted(answer: Answer) -> Answer:
    """Raises BadInput for a refusal."""
    if answer.HasField("refusal"):
        said = " ".join(filter(None, (Translator().say(answer.refusal), answer.refusal.facts.get("cause"))))
        raise BadInput(said, refusal=Refusal.of(answer.refusal))
    return answer
