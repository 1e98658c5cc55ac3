"""What each shipped lesson says that a class will see, and whether a game of bots shows it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from statistics import mean

from coordinator.features import run_sheet
from coordinator.features.market.state import Market
from imonopoly.bot_games.bot_game import BotRun, Stuck, Timed
from imonopoly.bot_games.unstored_game import UnstoredGame
from imonopoly.lessons.fitting import on_tables
from imonopoly.lessons.library import parse_lesson, shipped_text
from imonopoly.lessons.positions import position_in
from imonopoly.players.bots.market_styles import EVERY_STYLE, Style
from imonopoly.players.scripts.position_script import ANY_START, PositionScript
from imonopoly.reports.debrief.analysis import Analysis
from imonopoly.reports.debrief.market_figures import market_figures
from imonopoly.reports.debrief.shocks import NATIONALIZATION, Shock
from imonopoly.server.games.host_commands import set_up
from imonopoly.setup.plan import Plan
from imonopoly.simulation.market_claims import NOBODY_ATTENDS, attack_by
from imonopoly.storage.folder import seed_from
from imonopoly.storage.in_memory_game import InMemoryGame
from ledger.reasons import Regime
from protos.commands_pb2 import BetAgainst, Command, Resume, RingBell, TakeCue
from protos.debrief_pb2 import MarketFigures, PublishedNews
from protos.value_types import PlayerId

MINUTE_MS = 60_000


def shipped_for(name: str, players: int, tables: int) -> Plan:
    return replace(on_tables(parse_lesson(shipped_text(name), name), [str(tables)]), bots=players)


def play(
    plan: Plan, number: int, doings: Iterable[Timed] = (), styles: Sequence[Style] = EVERY_STYLE
) -> Analysis:
    """Each cue is taken on time. A pause takes no game time, so it is left out.

    `doings` are what the lesson plan asks students to do.
    """
    seed = seed_from(number)
    game = UnstoredGame(plan.arrangement("lesson"), seed)
    set_up(game.coordinator, "lesson", plan)
    cues = [cue for cue in run_sheet.sheet(game.coordinator.state) if cue.kind != run_sheet.PAUSE]
    schedule = [Timed(cue.minute * MINUTE_MS, Command(take_cue=TakeCue(cue=cue))) for cue in cues]
    first = None
    if position := position_in(plan.lesson):
        for step in PositionScript(position, game.coordinator, seed, ANY_START).steps:
            step(game.ledgers)
        game.catch_up()
        first = Command(resume=Resume())
    if (outcome := BotRun(game, str(number), [*schedule, *doings], styles).play(first)).problems:
        raise Stuck(outcome.problems[0])
    return Analysis(game.record())


@dataclass
class LessonGame:
    plan: Plan
    number: int

    @cached_property
    def analysis(self) -> Analysis:
        return play(self.plan, self.number)

    @cached_property
    def attacked(self) -> Analysis:
        """One student bets after the second pause, and half of the room attacks after the third."""
        _, second, third = self.pauses_ms()
        return play(self.plan, self.number, [Timed(second, _one_bets), Timed(third, _half_attack)])

    def pauses_ms(self) -> list[int]:
        return [cue.minute * MINUTE_MS for cue in self.plan.cues or () if cue.kind == run_sheet.PAUSE]

    def shocks(self, kind: str) -> list[Shock]:
        return [shock for shock in self.analysis.shocks if shock.kind == kind]


def _devaluation_falls_unevenly(game: LessonGame) -> bool:
    for shock in game.shocks("devaluation"):
        before, after = shock.before, shock.after
        solvent = (id for id, worth in before.base_units.items() if worth > 0)
        losses = [1 - after.steady_worth(id) / before.steady_worth(id) for id in solvent]
        return max(losses) >= Fraction(1, 5) and min(losses) <= Fraction(1, 20)
    return False


def _foreigners_pay(game: LessonGame) -> bool:
    shocks = game.shocks(NATIONALIZATION)
    gains = [(shock, id, gain) for shock in shocks for id, gain in shock.gains().items()]
    of_foreigners = sum(gain for shock, id, gain in gains if shock.before.homes[id] != shock.country)
    return of_foreigners < 0 and sum(gain for _, _, gain in gains) == 0


def _inequality_grows(game: LessonGame) -> bool:
    first, *_, last = game.analysis.samples
    return last.gini() >= first.gini() + Fraction(1, 10)


def _halves(game: LessonGame) -> tuple[list[PlayerId], list[PlayerId]]:
    """Those who started rich, and the others."""
    start = game.analysis.samples[0].base_units
    middle = mean(start.values())
    return [id for id in start if start[id] > middle], [id for id in start if start[id] <= middle]


def _the_rich_stay_ahead(game: LessonGame) -> bool:
    (rich, _), end = _halves(game), game.analysis.samples[-1].base_units
    ahead = sorted(end, key=lambda id: -end[id])[: len(rich)]
    return bool(rich) and 3 * len(set(rich) & set(ahead)) >= 2 * len(rich)


def _the_gap_stays(game: LessonGame) -> bool:
    (rich, poor), (first, *_, last) = _halves(game), game.analysis.samples
    if not rich:
        return False
    before, after = (
        mean(map(sample.steady_worth, rich)) - mean(map(sample.steady_worth, poor))
        for sample in (first, last)
    )
    return 4 * after >= 3 * before


def _foreign_share(analysis: Analysis, until_ms: float = float("inf")) -> Fraction:
    """The mean of the countries, in the last sample up to then."""
    at = max(n for n, sample in enumerate(analysis.samples) if sample.moment.game_ms <= until_ms)
    return mean(analysis.foreign_shares[at].values())


def _safe_until_ms(game: LessonGame) -> int:
    return game.analysis.world.settings.ballots_from_minute * MINUTE_MS - 1


def _foreigners_own_most_while_safe(game: LessonGame) -> bool:
    return _foreign_share(game.analysis, _safe_until_ms(game)) > Fraction(1, 2)


def _the_right_halves_it(game: LessonGame) -> bool:
    return 2 * _foreign_share(game.analysis) <= _foreign_share(game.analysis, _safe_until_ms(game))


def _without_the_right_it_stays(game: LessonGame) -> bool:
    twin = replace(game.plan, settings={**game.plan.settings, "nationalizations": "0"})
    return _foreign_share(play(twin, game.number)) > Fraction(1, 2)


def _first_table_attacks(game: InMemoryGame) -> Iterator[Command]:
    state = game.coordinator.state
    return attack_by([player.id for player in state.seated(next(iter(state.nations)))], game)


def _one_bets(game: InMemoryGame) -> Iterator[Command]:
    state = game.coordinator.state
    player = next(player for player in state.playing() if not (player.owes_in or player.came_back))
    for country in state.of(Market).under(Regime.PEG):
        yield Command(player=player.id, country=country, bet_against=BetAgainst())


def _half_attack(game: InMemoryGame) -> Iterator[Command]:
    return attack_by(list(game.coordinator.state.players)[::2], game)


def _peg_ends(analysis: Analysis, after_ms: int, until_ms: float = float("inf")) -> list[str]:
    happenings = (each for each in analysis.market.happenings if after_ms <= each.moment.game_ms <= until_ms)
    return [each.kind for each in happenings if each.kind in ("broken", "let_go")]


def _figures(analysis: Analysis) -> MarketFigures:
    return market_figures(analysis) or MarketFigures()


def _a_few_attack_in_vain(game: LessonGame) -> bool:
    """The game ends a minute later, since the outcome is known by then."""
    at_ms = game.pauses_ms()[0]
    doings = [Timed(at_ms, _first_table_attacks), Timed(at_ms + MINUTE_MS, Command(ring_bell=RingBell()))]
    analysis = play(game.plan, game.number, doings, NOBODY_ATTENDS)
    gains = [result.gain for result in _figures(analysis).results if result.player in _bettors(analysis)]
    return bool(gains) and max(gains) < 0 and not _peg_ends(analysis, 0)


def _bettors(analysis: Analysis) -> set[str]:
    return {dealing.fill.order.player for dealing in analysis.market.dealings if dealing.kind == "bet"}


def _a_run_breaks_the_peg(game: LessonGame) -> bool:
    at_ms = game.pauses_ms()[1]
    return _peg_ends(game.attacked, at_ms, at_ms + MINUTE_MS) == ["broken"]


def _those_who_ran_gain(game: LessonGame) -> bool:
    figures = _figures(game.attacked)
    sales = (each for currency in figures.currencies for each in currency.sales)
    ran = max(sales, key=lambda each: each.sold, default=None)
    gains = [result.gain for result in figures.results if ran and result.player in ran.sellers]
    return 10 * sum(gain > 0 for gain in gains) >= 9 * len(gains) > 0


def _controls_save_the_peg(game: LessonGame) -> bool:
    at_ms, history = game.pauses_ms()[2], game.attacked.market
    is_attacked = any(each.kind == "bet" and each.moment.game_ms >= at_ms for each in history.dealings)
    return is_attacked and not _peg_ends(game.attacked, at_ms)


def _news(game: LessonGame) -> list[PublishedNews]:
    return [news for currency in _figures(game.analysis).currencies for news in currency.news]


def _prices_move_first(game: LessonGame) -> bool:
    news = _news(game)
    return 3 * sum(each.price_change * each.percent > 0 for each in news) >= 2 * len(news) > 0


def _prices_show_much(game: LessonGame) -> bool:
    shares = [100 * each.price_change / each.percent for each in _news(game)]
    return bool(shares) and mean(shares) >= 1 / 3


def _knowing_first_pays(game: LessonGame) -> bool:
    news, hearers = _news(game), sum(len(each.hearers) for each in game.analysis.market.news)
    if not hearers:
        return False
    others = len(news) * len(game.analysis.world.players) - hearers
    of_a_hearer = sum(each.hearers_gain for each in news) / hearers
    return of_a_hearer > max(0, 2 * sum(each.others_gain for each in news) / max(1, others))


CLAIMS: Mapping[str, Mapping[str, Callable[[LessonGame], bool]]] = {
    "devaluation": {
        "The devaluation costs somebody a fifth or more, and somebody else a twentieth or less": (
            _devaluation_falls_unevenly
        ),
        "A country nationalizes, foreigners pay, and no wealth is made": _foreigners_pay,
        "The Gini coefficient rises by 0.1 or more": _inequality_grows,
    },
    "unequal-starts": {
        "Two in three of those who start in the richer half end there": _the_rich_stay_ahead,
        "At least three quarters of the gap between the halves remain": _the_gap_stays,
    },
    "foreign-investment": {
        "While none may nationalize, foreigners own most of the deeds": _foreigners_own_most_while_safe,
        "With the right to nationalize, their share falls by half or more": _the_right_halves_it,
        "In the same game without that right, they still own most at the end": _without_the_right_it_stays,
    },
    "attack-on-the-peg": {
        "When only the first table attacks, the peg holds and all who bet lose": _a_few_attack_in_vain,
        "One bet starts a run that breaks the peg within a minute": _a_run_breaks_the_peg,
        "Nine in ten of those who ran gain by their trades": _those_who_ran_gain,
        "Pegged anew and under controls, it outlasts an attack by half of the room": _controls_save_the_peg,
    },
    "who-knew-first": {
        "The price moves the right way before two in three pieces of news": _prices_move_first,
        "On average it shows a third or more of the news before that is public": _prices_show_much,
        "Whoever hears news first gains more than twice as much by it as others": _knowing_first_pays,
    },
}


def verdicts(name: str, plan: Plan, number: int) -> dict[str, bool]:
    game = LessonGame(plan, number)
    return {claim: holds(game) for claim, holds in CLAIMS[name].items()}
