"""Passports (I3), stamps, anthems and citizenship (I13)."""

from collections.abc import Iterator, Mapping

from coordinator import offices
from coordinator.approvals import ANTHEM, PASSPORT, paper_key
from coordinator.checks import (
    World,
    active_player,
    nation_named,
    player_named,
    why_not_play,
    why_not_running,
    why_over,
)
from coordinator.state import HOME_STAMPS, Phase, Player, Status, WorldState
from ledger import notes
from ledger.core import COORDINATOR
from ledger.refusals import Refusal, Why, require
from protos import coordinator_events_pb2 as events
from protos.commands_pb2 import ChooseAnthem, Command, HearAnthem, Sing, ValidatePassport
from protos.game_pb2 import Drawing
from protos.ledger_pb2 import Paper
from protos.reports_pb2 import GoPassed, GoPassUndone
from protos.views_pb2 import Action, Passport

LARGEST_DRAWING = 20_000  # bytes, two to a point
LONGEST_TITLE = 80
LONGEST_ANTHEM = 1000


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


def read(personal_data: Mapping[str, Paper], player: str) -> Passport:
    paper = personal_data.get(paper_key(PASSPORT, player), Paper())
    return Passport(
        player=player, signature=Drawing(strokes=paper.signature), portrait=Drawing(strokes=paper.portrait)
    )


def validate(world: World, command: Command) -> None:
    offices.require_officer(world.state, command)
    holder = active_player(world.state, command.validate_passport.holder)
    require(why_over(world.state) or _why_not_validate(holder, command.country))
    world.emit(events.PassportValidated(player=holder.id))


def stamp(world: World, source: str, report: GoPassed) -> None:
    state, player = world.state, world.state.players[report.player]
    foreigner = state.is_playing(player.id) and source not in player.citizenships
    if foreigner and player.stamps.get(source, 0) < state.settings.stamps_needed:
        world.emit(events.Stamped(player=player.id, country=source, go_pass=report.id))


def take_stamp_back(world: World, source: str, report: GoPassUndone) -> None:
    player = world.state.players[report.player]
    if (source, report.id) in player.stamped_passes and player.stamps[source]:
        world.emit(events.StampTakenBack(player=player.id, country=source, go_pass=report.id))


def set_stamps(world: World, command: Command) -> None:
    state, stamps = world.state, command.set_stamps.stamps
    require(why_not_running(state))
    player = active_player(state, command.player)
    nation_named(state, command.country)
    if stamps > (most := max(state.settings.stamps_needed, HOME_STAMPS)):
        raise Refusal(Why.BAD_STAMPS, most=most)
    world.emit(events.StampsSet(player=command.player, country=command.country, stamps=stamps))
    notes.give_reason(world, COORDINATOR, player.country, command)


def sing(world: World, command: Command) -> None:
    state = world.state
    require(why_not_play(state))
    nation_named(state, command.country)
    require(_why_not_sing(state, active_player(state, command.player), command.country))
    world.emit(events.AnthemSung(player=command.player, country=command.country))
    if state.settings.anthem == "honour":
        world.emit(events.CitizenshipGranted(player=command.player, country=command.country))


def hear(world: World, command: Command) -> None:
    require(why_not_running(world.state))
    offices.require_officer(world.state, command)
    if command.hear_anthem.singer not in world.state.nations[command.country].singers:
        raise Refusal(Why.NOT_SUNG)
    if command.hear_anthem.singer == command.player:
        raise Refusal(Why.OWN_SINGING)
    world.emit(events.CitizenshipGranted(player=command.hear_anthem.singer, country=command.country))


def choose_anthem(world: World, command: Command) -> None:
    require(why_over(world.state))
    offices.require_officer(world.state, command)
    title, lines = command.choose_anthem.title.strip(), command.choose_anthem.lines.strip()
    for text, most in ((title, LONGEST_TITLE), (lines, LONGEST_ANTHEM)):
        if len(text) > most:
            raise Refusal(Why.TEXT_TOO_LONG, most=most)
    world.emit(events.AnthemChosen(country=command.country))
    world.personal_data[paper_key(ANTHEM, command.country)] = Paper(
        anthem_title=notes.printable(title), anthem_lines=notes.printable(lines)
    )


def singing_offers(state: WorldState, player: Player) -> Iterator[Action]:
    for country in player.stamps if state.settings.stamps_needed else state.nations:
        if not _why_not_sing(state, player, country):
            yield Action(command=Command(player=player.id, country=country, sing=Sing()))


def officer_offers(state: WorldState, country: str, officer: str) -> Iterator[Action]:
    if state.international:
        yield Action(command=Command(player=officer, country=country, choose_anthem=ChooseAnthem()))
    for holder in [player for player in state.players.values() if not player.valid and player.signed_at]:
        if holder.status is Status.PLAYING and not _why_not_validate(holder, country):
            wish = ValidatePassport(holder=holder.id)
            yield Action(command=Command(player=officer, country=country, validate_passport=wish))
    for singer in state.nations[country].singers if state.phase is Phase.PLAYING else ():
        if singer != officer:
            heard = HearAnthem(singer=singer)
            yield Action(command=Command(player=officer, country=country, hear_anthem=heard))


def _why_not_validate(holder: Player, country: str) -> Refusal | None:
    if holder.citizenships[0] != country:
        return Refusal(Why.NOT_OFFICER, country=holder.citizenships[0])
    if holder.valid:
        return Refusal(Why.PASSPORT_ALREADY_VALID, player=holder.id)
    return None if holder.signed_at else Refusal(Why.PASSPORT_UNSIGNED, player=holder.id)


def _why_not_sing(state: WorldState, player: Player, country: str) -> Refusal | None:
    if country in player.citizenships:
        return Refusal(Why.ALREADY_CITIZEN, country=country)
    stamps, needed = player.stamps.get(country, 0), state.settings.stamps_needed
    if stamps < needed:
        return Refusal(Why.TOO_FEW_STAMPS, country=country, stamps=stamps, needed=needed)
    return Refusal(Why.ALREADY_SUNG, country=country) if player.id in state.nations[country].singers else None
