"""Signing a passport, and having it validated (I3)."""

from collections.abc import Iterator

from coordinator.checks import (
    active_player,
    player_named,
    why_over,
)
from coordinator.feature import PersonalData, World, WorldFeature, action
from coordinator.features import offices
from coordinator.features.approvals import PASSPORT, paper_key
from coordinator.state import HOME_STAMPS, Player, Status, WorldState
from ledger.refusals import Refusal, Why, require
from protos import coordinator_events_pb2 as events
from protos.commands_pb2 import Command
from protos.game_pb2 import Drawing
from protos.ledger_pb2 import Paper
from protos.value_types import NOBODY, CountryId, PlayerId
from protos.views_pb2 import Action, Passport

LARGEST_DRAWING = 20_000  # bytes, two to a point

feature = WorldFeature()


@feature.command("sign_passport")
def sign(world: World, command: Command) -> None:
    player, drawn = player_named(world.state, command.player), command.sign_passport
    require(why_over(world.state))
    for drawing in (drawn.signature, drawn.portrait):
        sizes = [len(stroke) for stroke in drawing.strokes]
        if not sizes or sum(sizes) > LARGEST_DRAWING or any(size == 0 or size % 2 for size in sizes):
            raise Refusal(Why.BAD_DRAWING)
    world.emit(events.PassportSigned(player=player.id))
    world.personal_data[paper_key(PASSPORT, player.id)] = Paper(
        signature=drawn.signature.strokes, portrait=drawn.portrait.strokes
    )


def read(personal_data: PersonalData, player: PlayerId) -> Passport:
    paper = personal_data.get(paper_key(PASSPORT, player), Paper())
    return Passport(
        player=player, signature=Drawing(strokes=paper.signature), portrait=Drawing(strokes=paper.portrait)
    )


@feature.command("validate_passport")
def validate(world: World, command: Command) -> None:
    offices.require_officer(world.state, command)
    holder = active_player(world.state, command.validate_passport.holder)
    require(why_over(world.state) or _why_not_validate(holder, command.country))
    world.emit(events.PassportValidated(player=holder.id))


def _why_not_validate(holder: Player, country: CountryId) -> Refusal | None:
    if holder.citizenships[0] != country:
        return Refusal(Why.NOT_OFFICER, country=holder.citizenships[0])
    if holder.valid:
        return Refusal(Why.PASSPORT_ALREADY_VALID, player=holder.id)
    return None if holder.signed_at else Refusal(Why.PASSPORT_UNSIGNED, player=holder.id)


@feature.player_actions("sign_passport", "validate_passport")
def _offers(state: WorldState, player: Player) -> Iterator[Action]:
    if not (why_over(state) or player.removed or player.bot):
        yield action(player=player.id, sign_passport={})
    if offices.is_officer(state, player):
        yield from _validations(state, player.country, player.id)


@feature.facilitator_actions
def _facilitator_offers(state: WorldState) -> Iterator[Action]:
    for country in () if why_over(state) else state.nations:
        yield from _validations(state, country, NOBODY)


def _validations(state: WorldState, country: CountryId, officer: PlayerId) -> Iterator[Action]:
    for holder in [player for player in state.players.values() if not player.valid and player.signed_at]:
        if holder.status is Status.PLAYING and not _why_not_validate(holder, country):
            yield action(player=officer, country=country, validate_passport={"holder": holder.id})


@feature.event
def _passport_signed(state: WorldState, event: events.PassportSigned) -> None:
    state.players[event.player].signed_at = state.position


@feature.event
def _passport_validated(state: WorldState, event: events.PassportValidated) -> None:
    player = state.players[event.player]
    player.valid = True
    player.stamps[player.citizenships[0]] = HOME_STAMPS


@feature.event
def _erased(state: WorldState, event: events.PaperErased) -> None:
    for id in {"everything": list(state.players), PASSPORT: [event.player]}.get(event.paper, ()):
        state.players[id].signed_at = 0
