"""Replacing the key of a console, a projector or a table's screen, and the facilitator's assistants.

No key is stored. Each is made for a generation, and the gateway takes none of an earlier one than the log's.
"""

from collections.abc import Iterator

from coordinator.checks import World, nation_named
from coordinator.state import WorldState
from ledger.refusals import Refusal, Why, require
from protos.commands_pb2 import AddAssistant, Command, DismissAssistant, ReplaceKey
from protos.coordinator_events_pb2 import AssistantAdded, AssistantDismissed, KeyReplaced
from protos.views_pb2 import Action

SCREENS = ("facilitator", "projector", "table")
MOST_ASSISTANTS = 64
REHEARSAL = "rehearsal-"  # how the id of one begins


def replace(world: World, command: Command) -> None:
    require(_why_not_here(world.state))
    screen, country = command.replace_key.screen, command.country
    if screen not in SCREENS or (country and screen != "table"):
        raise Refusal(Why.MALFORMED)
    if country:
        nation_named(world.state, country)
    world.emit(KeyReplaced(screen=screen, country=country))


def add_assistant(world: World, command: Command) -> None:
    state, countries = world.state, dict.fromkeys(command.add_assistant.countries)
    require(_why_no_assistant(state))
    for country in countries:
        nation_named(state, country)
    world.emit(AssistantAdded(assistant=f"a{state.assistants_added + 1}", countries=countries))


def dismiss_assistant(world: World, command: Command) -> None:
    if (assistant := command.dismiss_assistant.assistant) not in world.state.assistants:
        raise Refusal(Why.NO_SUCH_ASSISTANT)
    world.emit(AssistantDismissed(assistant=assistant))


def console_generation(state: WorldState) -> int:
    return state.key_generations.get("facilitator.", 0)


def offers(state: WorldState) -> Iterator[Action]:
    if not _why_not_here(state):
        yield Action(command=Command(replace_key=ReplaceKey()))
    if not _why_no_assistant(state):
        yield Action(command=Command(add_assistant=AddAssistant()))
    for id in state.assistants:
        yield Action(command=Command(dismiss_assistant=DismissAssistant(assistant=id)))


def _why_no_assistant(state: WorldState) -> Refusal | None:
    if len(state.assistants) >= MOST_ASSISTANTS:
        return Refusal(Why.TOO_MANY_ASSISTANTS, most=MOST_ASSISTANTS)
    return _why_not_here(state)


def _why_not_here(state: WorldState) -> Refusal | None:
    """A rehearsal's screens have the real game's keys, and what it records is thrown away."""
    return Refusal(Why.IN_REHEARSAL) if state.game.startswith(REHEARSAL) else None
