"""What most commands must pass: the game is on, and those whom they name exist."""

from coordinator.state import Nation, Phase, Player, Status, WorldState
from ledger.refusals import Refusal, Why
from protos.value_types import CountryId, PlayerId


def why_not_running(state: WorldState) -> Refusal | None:
    if state.phase is Phase.LOBBY:
        return Refusal(Why.NOT_STARTED)
    return why_over(state)


def why_over(state: WorldState) -> Refusal | None:
    return Refusal(Why.GAME_OVER) if state.phase in (Phase.CLOSING, Phase.ENDED) else None


def why_not_play(state: WorldState) -> Refusal | None:
    return why_not_running(state) or (Refusal(Why.PAUSED) if state.paused else None)


def may_play(state: WorldState, player: Player) -> bool:
    return player.status is Status.PLAYING and not why_not_play(state)


def player_named(state: WorldState, id: PlayerId) -> Player:
    if id not in state.players:
        raise Refusal(Why.NO_SUCH_PLAYER)
    return state.players[id]


def active_player(state: WorldState, id: PlayerId) -> Player:
    player = player_named(state, id)
    if player.status is not Status.PLAYING:
        raise Refusal(Why.NOT_PLAYING, player=id)
    return player


def nation_named(state: WorldState, country: CountryId) -> Nation:
    if country not in state.nations:
        raise Refusal(Why.NO_SUCH_COUNTRY, name=country)
    return state.nations[country]
