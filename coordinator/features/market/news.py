"""News changes a floating currency's value, and its own table hears it first (X5)."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from coordinator.checks import nation_named
from coordinator.feature import PersonalData, World, WorldFeature, action
from coordinator.features import run_sheet
from coordinator.features.market import last_fixing, regimes
from coordinator.features.market.state import Market, why_not_steer
from coordinator.state import MINUTE_MS, Phase, Player, WorldState
from ledger.feature import Deadline
from ledger.reasons import Regime
from ledger.refusals import Refusal, Why, require
from protos.commands_pb2 import Command
from protos.coordinator_events_pb2 import NewsCalledOff, NewsHeard, NewsPlanned, NewsPublished
from protos.market_pb2 import PlannedNews, Telegram
from protos.value_types import CountryId
from protos.views_pb2 import Action, ConsoleView

LESSON_MS = 25 * MINUTE_MS  # for a game with no bell
LATEST_SECONDS = 24 * 3600
MOST_PENDING = 100

feature = WorldFeature()


@feature.state
@dataclass
class PendingNews:
    planned: dict[int, NewsPlanned] = field(default_factory=dict)
    heard: dict[int, NewsHeard] = field(default_factory=dict)


def draw(world: World, fixing_ms: int) -> None:
    """News is drawn only as it is heard, so that no log or fork holds it before then."""
    state, settings, below = world.state, world.state.settings, world.randomness.below
    latest_ms, market = last_fixing.begins_at_ms(state), state.of(Market)
    if latest_ms is not None and fixing_ms + settings.news_lead_seconds * 1000 > latest_ms:
        return
    busy = {heard.of_country for heard in state.of(PendingNews).heard.values()}
    chances = settings.news_items * settings.fixing_seconds * 1000
    least, most = sorted((settings.news_least_percent, settings.news_most_percent))
    for country in market.under(Regime.FLOAT):
        occasion = f"news/{market.fixings}/{country}"
        if country not in busy and below(settings.minutes * MINUTE_MS or LESSON_MS, occasion) < chances:
            size = least + below(most - least + 1, f"{occasion}/size")
            change = size * world.randomness.pick((-1, 1), f"{occasion}/way")
            _tell_table(world, world.next_id(), country, change, fixing_ms)


@feature.command("send_news")
def send(world: World, command: Command) -> None:
    state, country, params = world.state, command.country, command.send_news
    nation_named(state, country)
    require(_why_not_send(state, country) or run_sheet.why_not_percent(params.percent))
    if params.seconds > LATEST_SECONDS:
        raise Refusal(Why.BAD_TIME)
    if params.seconds:
        planned = PlannedNews(
            id=world.next_id(), of_country=country, due_ms=world.now_ms + params.seconds * 1000
        )
        world.emit(NewsPlanned(news=planned, change=params.percent))
    else:
        _tell_table(world, world.next_id(), country, params.percent, world.now_ms)


def _why_not_send(state: WorldState, country: CountryId) -> Refusal | None:
    """It does not ask whether news has been heard, or the console's buttons would give that away."""
    if refusal := why_not_steer(state):
        return refusal
    if state.of(Market).regimes[country] is not Regime.FLOAT:
        return Refusal(Why.NOT_FLOATING, country=country)
    return Refusal(Why.NEWS_PENDING) if len(state.of(PendingNews).planned) >= MOST_PENDING else None


@feature.command("call_off_news")
def call_off(world: World, command: Command) -> None:
    require(why_not_steer(world.state))
    if command.question not in world.state.of(PendingNews).planned:
        raise Refusal(Why.NO_NEWS)
    world.emit(NewsCalledOff(id=command.question))


def drop_stale(world: World) -> None:
    """News lapses at the bell, and when its currency floats no longer."""
    state, pending = world.state, world.state.of(PendingNews)
    countries = {id: planned.news.of_country for id, planned in pending.planned.items()}
    for id, country in (countries | {id: heard.of_country for id, heard in pending.heard.items()}).items():
        if state.phase is not Phase.PLAYING or state.of(Market).regimes[country] is not Regime.FLOAT:
            world.emit(NewsCalledOff(id=id))


def publish_all(world: World) -> None:
    """Whoever has dealt on a telegram gets what it promised, and nobody can deal on it any more."""
    for heard in list(world.state.of(PendingNews).heard.values()):
        _publish(world, heard)


def _tell_table(world: World, id: int, country: CountryId, change: int, at_ms: int) -> None:
    public_ms = at_ms + world.state.settings.news_lead_seconds * 1000
    players = [player.id for player in world.state.seated(country)]
    world.emit(NewsHeard(id=id, of_country=country, change=change, public_ms=public_ms, hearers=players))


def _publish(world: World, heard: NewsHeard) -> None:
    reason = "up" if heard.change > 0 else "down"
    published = NewsPublished(id=heard.id, country=heard.of_country, percent=abs(heard.change), reason=reason)
    regimes.change_value(world, heard.of_country, heard.change, published)


def telegrams(state: WorldState, player: Player) -> Iterator[Telegram]:
    for heard in state.of(PendingNews).heard.values():
        if player.id in heard.hearers:
            yield Telegram(country=heard.of_country, percent=heard.change, public_ms=heard.public_ms)


@feature.deadlines
def _deadlines(state: WorldState) -> Iterator[Deadline[World]]:
    for id, planned in state.of(PendingNews).planned.items():
        due_ms, country = planned.news.due_ms, planned.news.of_country
        yield Deadline(
            due_ms, partial(_tell_table, id=id, country=country, change=planned.change, at_ms=due_ms)
        )
    for heard in state.of(PendingNews).heard.values():
        yield Deadline(heard.public_ms, partial(_publish, heard=heard))


@feature.facilitator_actions
def _offers(state: WorldState) -> Iterator[Action]:
    for country in state.of(Market).regimes:
        if not _why_not_send(state, country):
            yield action(country=country, send_news={})
    yield from (action(question=id, call_off_news={}) for id in state.of(PendingNews).planned)


@feature.console_view
def _show(shown: ConsoleView, state: WorldState, personal_data: PersonalData) -> None:
    for planned in state.of(PendingNews).planned.values():
        shown.planned_news.append(planned.news)
        shown.planned_news[-1].percent = planned.change


@feature.event
def _news_planned(state: WorldState, event: NewsPlanned) -> None:
    state.of(PendingNews).planned[event.news.id] = event


@feature.event
def _news_heard(state: WorldState, event: NewsHeard) -> None:
    state.of(PendingNews).planned.pop(event.id, None)
    state.of(PendingNews).heard[event.id] = event


@feature.event
def _news_ended(state: WorldState, event: NewsPublished | NewsCalledOff) -> None:
    state.of(PendingNews).planned.pop(event.id, None)
    state.of(PendingNews).heard.pop(event.id, None)
