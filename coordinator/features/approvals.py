"""With `approval`, a shared screen shows what players type or draw only once the facilitator has seen it."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from coordinator.feature import World, WorldFeature, action
from coordinator.state import WorldState
from ledger.refusals import Refusal, Why
from protos.commands_pb2 import Command
from protos.coordinator_events_pb2 import (
    AnthemChosen,
    PaperApproved,
    PaperErased,
    PassportSigned,
    PlayerEnrolled,
    PlayerRenamed,
    PlayerStruckOff,
)
from protos.views_pb2 import Action

NAME, PASSPORT, ANTHEM = "name", "passport", "anthem"

feature = WorldFeature()


@feature.state
@dataclass
class Unapproved:
    since: dict[tuple[str, str], int] = field(default_factory=dict)  # positions, by paper and whose


def paper_key(paper: str, whose: str) -> str:
    """Under which a player's name or drawings, or a country's anthem, are stored."""
    return whose if paper == NAME else f"{paper}/{whose}"


def is_withheld(state: WorldState, paper: str, whose: str) -> bool:
    return state.settings.approval and (paper, whose) in state.of(Unapproved).since


@feature.command("approve")
def approve(world: World, command: Command) -> None:
    paper = command.approve.paper
    player, country = ("", command.country) if paper == ANTHEM else (command.player, "")
    if not is_withheld(world.state, paper, player or country):
        raise Refusal(Why.NOTHING_TO_APPROVE)
    # It may have been drawn or typed anew while the facilitator looked at the old one.
    if command.question not in (0, world.state.of(Unapproved).since[paper, player or country]):
        raise Refusal(Why.STALE)
    world.emit(PaperApproved(paper=paper, player=player, country=country))


@feature.facilitator_actions
def offers(state: WorldState) -> Iterator[Action]:
    for (paper, whose), revision in state.of(Unapproved).since.items() if state.settings.approval else ():
        if paper != ANTHEM or whose in state.nations:
            owner = {"country" if paper == ANTHEM else "player": whose}
            yield action(question=revision, approve={"paper": paper}, **owner)


@feature.event
def _paper_approved(state: WorldState, event: PaperApproved) -> None:
    del state.of(Unapproved).since[event.paper, event.player or event.country]


@feature.event
def _player_enrolled(state: WorldState, event: PlayerEnrolled) -> None:
    if event.joined and not event.bot:  # a name on the roster is the facilitator's own
        state.of(Unapproved).since[NAME, event.player] = state.position


@feature.event
def _passport_signed(state: WorldState, event: PassportSigned) -> None:
    state.of(Unapproved).since[PASSPORT, event.player] = state.position


@feature.event
def _anthem_chosen(state: WorldState, event: AnthemChosen) -> None:
    state.of(Unapproved).since[ANTHEM, event.country] = state.position


@feature.event
def _player_renamed(state: WorldState, event: PlayerRenamed) -> None:
    state.of(Unapproved).since.pop((NAME, event.player), None)


@feature.event
def _player_struck_off(state: WorldState, event: PlayerStruckOff) -> None:
    for paper in (NAME, PASSPORT):
        state.of(Unapproved).since.pop((paper, event.player), None)


@feature.event
def _erased(state: WorldState, event: PaperErased) -> None:
    since = state.of(Unapproved).since
    for key in list(since) if event.paper == "everything" else [(event.paper, event.player or event.country)]:
        since.pop(key, None)
