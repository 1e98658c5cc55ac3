"""Replacing the key of a console, a projector or a table's screen, and the facilitator's assistants.

No key is stored. Each is made for a generation, and the gateway takes none of an earlier one than the log's.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

from coordinator.checks import nation_named
from coordinator.feature import PersonalData, World, WorldFeature, action
from coordinator.state import WorldState
from ledger.refusals import Refusal, Why
from protos.commands_pb2 import Command
from protos.coordinator_events_pb2 import AssistantAdded, AssistantDismissed, KeyReplaced
from protos.orders_pb2 import Forked
from protos.views_pb2 import Action, WorldView

SCREENS = ("facilitator", "projector", "table")
MOST_ASSISTANTS = 64
REHEARSAL = "rehearsal-"  # how the id of one begins

feature = WorldFeature()


@feature.state
@dataclass
class ScreenKeys:
    generations: dict[str, int] = field(default_factory=dict)  # positions, by role and table
    assistants: dict[str, list[str]] = field(default_factory=dict)  # their tables
    assistants_added: int = 0


def _why_not_here(state: WorldState) -> Refusal | None:
    """A rehearsal's screens have the real game's keys, and what it records is thrown away."""
    return Refusal(Why.IN_REHEARSAL) if state.game.startswith(REHEARSAL) else None


@feature.console_command("replace_key", _why_not_here)
def replace(world: World, command: Command) -> None:
    screen, country = command.replace_key.screen, command.country
    if screen not in SCREENS or (country and screen != "table"):
        raise Refusal(Why.MALFORMED)
    if country:
        nation_named(world.state, country)
    world.emit(KeyReplaced(screen=screen, country=country))


def _why_no_assistant(state: WorldState) -> Refusal | None:
    if len(state.of(ScreenKeys).assistants) >= MOST_ASSISTANTS:
        return Refusal(Why.TOO_MANY_ASSISTANTS, most=MOST_ASSISTANTS)
    return _why_not_here(state)


@feature.console_command("add_assistant", _why_no_assistant)
def add_assistant(world: World, command: Command) -> None:
    state, countries = world.state, dict.fromkeys(command.add_assistant.countries)
    for country in countries:
        nation_named(state, country)
    world.emit(AssistantAdded(assistant=f"a{state.of(ScreenKeys).assistants_added + 1}", countries=countries))


@feature.command("dismiss_assistant")
def dismiss_assistant(world: World, command: Command) -> None:
    if (assistant := command.dismiss_assistant.assistant) not in world.state.of(ScreenKeys).assistants:
        raise Refusal(Why.NO_SUCH_ASSISTANT)
    world.emit(AssistantDismissed(assistant=assistant))


def console_generation(state: WorldState) -> int:
    return state.of(ScreenKeys).generations.get("facilitator.", 0)


@feature.facilitator_actions
def _offers(state: WorldState) -> Iterator[Action]:
    return (action(dismiss_assistant={"assistant": id}) for id in state.of(ScreenKeys).assistants)


@feature.world_view
def _show(shown: WorldView, state: WorldState, personal_data: PersonalData) -> None:
    keys = state.of(ScreenKeys)
    shown.key_generations.update(keys.generations)
    for id, tables in keys.assistants.items():
        shown.assistants.add(id=id, countries=tables)


@feature.event
def _key_replaced(state: WorldState, event: KeyReplaced) -> None:
    state.of(ScreenKeys).generations[f"{event.screen}.{event.country}"] = state.position


@feature.event
def _assistant_added(state: WorldState, event: AssistantAdded) -> None:
    state.of(ScreenKeys).assistants[event.assistant] = list(event.countries)
    state.of(ScreenKeys).assistants_added += 1


@feature.event
def _assistant_dismissed(state: WorldState, event: AssistantDismissed) -> None:
    del state.of(ScreenKeys).assistants[event.assistant]


@feature.event
def _forked(state: WorldState, event: Forked) -> None:
    state.of(ScreenKeys).assistants.clear()
