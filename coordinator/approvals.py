"""With `approval`, a shared screen shows what players type or draw only once the facilitator has seen it."""

from collections.abc import Iterator

from coordinator.checks import World
from coordinator.state import WorldState
from ledger.refusals import Refusal, Why
from protos.commands_pb2 import Approve, Command
from protos.coordinator_events_pb2 import PaperApproved
from protos.views_pb2 import Action

NAME, PASSPORT, ANTHEM = "name", "passport", "anthem"


def paper_key(paper: str, whose: str) -> str:
    """Under which a player's name or drawings, or a country's anthem, are stored."""
    return whose if paper == NAME else f"{paper}/{whose}"


def is_withheld(state: WorldState, paper: str, whose: str) -> bool:
    return state.settings.approval and (paper, whose) in state.unapproved


def approve(world: World, command: Command) -> None:
    paper = command.approve.paper
    player, country = ("", command.country) if paper == ANTHEM else (command.player, "")
    if not is_withheld(world.state, paper, player or country):
        raise Refusal(Why.NOTHING_TO_APPROVE)
    # It may have been drawn or typed anew while the facilitator looked at the old one.
    if command.question not in (0, world.state.unapproved[paper, player or country]):
        raise Refusal(Why.STALE)
    world.emit(PaperApproved(paper=paper, player=player, country=country))


def offers(state: WorldState) -> Iterator[Action]:
    for (paper, whose), revision in state.unapproved.items() if state.settings.approval else ():
        command = Command(question=revision, approve=Approve(paper=paper))
        command.player, command.country = ("", whose) if paper == ANTHEM else (whose, "")
        if paper != ANTHEM or whose in state.nations:
            yield Action(command=command)
