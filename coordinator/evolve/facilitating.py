"""What the facilitator does to the room: seats and keys, the bell, notes and the run sheet."""

from copy import copy

from coordinator.state import WorldState
from ledger.core import Evolution
from protos import coordinator_events_pb2 as events
from protos import orders_pb2 as orders
from protos.ledger_pb2 import NothingChanged, ReasonGiven
from protos.views_pb2 import Revaluation

evolves: Evolution[WorldState] = Evolution()
evolves.ignores(NothingChanged, ReasonGiven, orders.NotesErased)


@evolves
def forked(state: WorldState, event: orders.Forked) -> None:
    state.game = event.game
    state.assistants.clear()


@evolves
def names_reopened(state: WorldState, event: events.NamesReopened) -> None:
    state.regathering |= len(event.players) > 1
    for id in event.players:
        player = state.players[id]
        if player.unadmitted:
            player.key_generation = state.position
        player.joined, player.reopened, player.invited, player.unadmitted = False, True, True, False


@evolves
def key_revoked(state: WorldState, event: events.KeyRevoked) -> None:
    """The new key comes from the facilitator's hand, so the name is no longer there for the taking."""
    player = state.players[event.player]
    player.key_generation = event.generation or state.position
    player.joined, player.reopened = True, False
    player.invited = player.unadmitted = player.at_table = False


@evolves
def key_offered(state: WorldState, event: events.KeyOffered) -> None:
    state.players[event.player].offered_at = state.position


@evolves
def seating_kept(state: WorldState, event: events.SeatingKept) -> None:
    state.earlier_seating = {player.id: (player.home, player.wished_home) for player in state.playing()}


@evolves
def key_replaced(state: WorldState, event: events.KeyReplaced) -> None:
    state.key_generations[f"{event.screen}.{event.country}"] = state.position


@evolves
def assistant_added(state: WorldState, event: events.AssistantAdded) -> None:
    state.assistants[event.assistant] = list(event.countries)
    state.assistants_added += 1


@evolves
def assistant_dismissed(state: WorldState, event: events.AssistantDismissed) -> None:
    del state.assistants[event.assistant]


@evolves
def room_locked(state: WorldState, event: events.RoomLocked) -> None:
    state.locked = event.locked
    for player in state.players.values() if event.locked else ():
        player.invited = False


@evolves
def player_renamed(state: WorldState, event: events.PlayerRenamed) -> None:
    state.unapproved.pop(("name", event.player), None)


@evolves
def player_struck_off(state: WorldState, event: events.PlayerStruckOff) -> None:
    del state.players[event.player]
    state.unapproved = {key: at for key, at in state.unapproved.items() if key[1] != event.player}


@evolves
def player_removed(state: WorldState, event: events.PlayerRemoved) -> None:
    player = state.players[event.player]
    player.removed, player.joined, player.reopened, player.stand_in = True, True, False, False
    player.key_generation, player.invited, player.unadmitted = state.position, False, False


@evolves
def seat_handed_over(state: WorldState, event: events.SeatHandedOver) -> None:
    state.players[event.player].stand_in = event.reason == "to_bot"


@evolves
def paper_erased(state: WorldState, event: events.PaperErased) -> None:
    if event.paper == "everything":
        state.unapproved.clear()
        state.announcements.clear()
        for player in state.players.values():
            player.signed_at = 0
        return
    state.unapproved.pop((event.paper, event.player or event.country), None)
    state.announcements.pop(event.id, None)
    state.bookmarks.pop(event.id, None)
    if event.paper == "passport":
        state.players[event.player].signed_at = 0


@evolves
def announced(state: WorldState, event: events.Announced) -> None:
    state.announcements[state.position] = event


@evolves
def bookmarked(state: WorldState, event: events.Bookmarked) -> None:
    state.bookmarks[state.position] = event


@evolves
def bell_moved(state: WorldState, event: events.BellMoved) -> None:
    state.moved_bell_ms = event.bell_ms


@evolves
def revaluation_announced(state: WorldState, event: events.RevaluationAnnounced) -> None:
    percent = event.percent if event.reason == "up" else -event.percent
    state.nations[event.country].revaluation = Revaluation(percent=percent, due_ms=event.due_ms)


@evolves
def currency_revalued(state: WorldState, event: events.CurrencyRevalued) -> None:
    state.nations[event.country].revaluation = None


@evolves
def revaluation_called_off(state: WorldState, event: events.RevaluationCalledOff) -> None:
    state.nations[event.country].revaluation = None


@evolves
def cues_planned(state: WorldState, event: events.CuesPlanned) -> None:
    state.cues = [copy(cue) for cue in event.cues]


@evolves
def cue_closed(state: WorldState, event: events.CueClosed) -> None:
    next(cue for cue in state.cues or () if cue.id == event.cue).outcome = event.outcome
