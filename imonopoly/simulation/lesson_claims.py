"""What each shipped lesson says that a class will see, and whether a game of bots shows it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from statistics import mean

from coordinator.features import run_sheet
from imonopoly.bot_games.bot_game import BotRun, Stuck, Timed
from imonopoly.bot_games.unstored_game import UnstoredGame
from imonopoly.lessons.fitting import on_tables
from imonopoly.lessons.library import parse_lesson, shipped_text
from imonopoly.lessons.positions import position_in
from imonopoly.players.scripts.position_script import ANY_START, PositionScript
from imonopoly.reports.debrief.analysis import Analysis
from imonopoly.reports.debrief.shocks import NATIONALIZATION, Shock
from imonopoly.server.games.host_commands import set_up
from imonopoly.setup.plan import Plan
from imonopoly.storage.folder import seed_from
from protos.commands_pb2 import Command, Resume, TakeCue
from protos.value_types import PlayerId

MINUTE_MS = 60_000


def shipped_for(name: str, players: int, tables: int) -> Plan:
    return replace(on_tables(parse_lesson(shipped_text(name), name), [str(tables)]), bots=players)


def play(plan: Plan, number: int) -> Analysis:
    """Each cue is taken on time. A pause takes no game time, so it is left out."""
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
    if (outcome := BotRun(game, str(number), schedule).play(first)).problems:
        raise Stuck(outcome.problems[0])
    return Analysis(game.record())


@dataclass
class LessonGame:
    plan: Plan
    number: int

    @cached_property
    def analysis(self) -> Analysis:
        return play(self.plan, self.number)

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
}


def verdicts(name: str, plan: Plan, number: int) -> dict[str, bool]:
    game = LessonGame(plan, number)
    return {claim: holds(game) for claim, holds in CLAIMS[name].items()}
