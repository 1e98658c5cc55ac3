"""Playing every variant on the same seeds, and what comes of it."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial

from imonopoly.bad_input import BadInput
from imonopoly.bot_games.bot_game import BotRun, Outcome
from imonopoly.bot_games.unstored_game import UnstoredGame
from imonopoly.setup.plan import Plan
from imonopoly.setup.settings import DEFAULT_PRESET
from imonopoly.simulation.comparing.game_summary import GameSummarizer, GameSummary
from imonopoly.simulation.comparing.intervals import CONFIDENCE, Estimate
from imonopoly.simulation.comparing.measures import MEASURES, Games, Played
from imonopoly.simulation.comparing.variants import Variant, read_variants
from imonopoly.simulation.series import COUNTED, LIMITS, first_seed, game_id, requested_plan
from imonopoly.simulation.workers import Workers
from imonopoly.storage.folder import seed_from
from imonopoly.storage.in_memory_game import InMemoryGame

USUAL_GAMES = 100
FEWEST_GAMES = 2  # an interval needs a spread
ALONE = "classic"  # a rule set's own ending counts only at a single table

_Result = tuple[Outcome, GameSummary | None]


@dataclass(frozen=True)
class VariantResult:
    """What the games of one variant came to."""

    name: str
    preset: str
    countries: tuple[str, ...]  # each with its rules
    players: int
    limits: dict[str, int]  # the `rounds` and `minutes` at which a game is cut off
    endings: dict[str, int]  # how many games ended for each reason
    lengths: tuple[int, ...]  # the moves of each game, by seed
    measures: dict[str, Estimate]
    differences: dict[str, Estimate]  # from the first variant, which has none


@dataclass(frozen=True)
class Comparison:
    variants: tuple[VariantResult, ...]
    games_each: int  # that were measured: a seed that any variant could not finish counts for none
    seed: int
    confidence: float
    totals: dict[str, int]  # `games`, `finished`, `throws` and so on, of all variants together
    problems: tuple[str, ...]
    cpu_seconds: float


def compare(
    variants: Sequence[str] | str,
    *,
    preset: str | None = None,
    countries: Sequence[str] | int = (),
    settings: Mapping[str, str | int] | None = None,
    players: int | None = None,
    games: int = USUAL_GAMES,
    seed: int | None = None,
    audit_every_commit: bool = False,
    workers: int = 1,
    progress: Callable[[int, int], None] | None = None,
) -> Comparison:
    """Plays `games` bot games of each variant. `progress` is told how many are done, and of how many."""
    common = requested_plan(ALONE if preset is None else preset, countries, settings)
    if preset is None and len(common.tables()) > 1:
        common = replace(common, preset=DEFAULT_PRESET)
    listed = read_variants([variants] if isinstance(variants, str) else variants, common, players)
    if games < FEWEST_GAMES:
        raise BadInput(f"a comparison takes at least {FEWEST_GAMES} games of each variant, not {games}")
    first, pool, results = first_seed(seed), Workers(workers), list[_Result]()
    tasks = [(at, number) for number in range(first, first + games) for at in range(len(listed))]
    game_type = InMemoryGame if audit_every_commit else UnstoredGame
    for result in pool.map(partial(_play, game_type, [variant.plan for variant in listed]), tasks):
        results.append(result)
        if progress:
            progress(len(results), len(tasks))
    problems = tuple(
        f"{listed[at].name}, seed {number}: {problem}"
        for (at, number), (outcome, _) in zip(tasks, results, strict=True)
        for problem in outcome.problems
    )
    played = _paired(listed, results)
    return Comparison(
        variants=tuple(
            _result_of(variant, own, played[0]) for variant, own in zip(listed, played, strict=True)
        ),
        games_each=len(played[0]),
        seed=first,
        confidence=CONFIDENCE,
        totals=_totals([outcome for outcome, _ in results]),
        problems=problems,
        cpu_seconds=pool.cpu_seconds,
    )


def _play(game_type: type[InMemoryGame], plans: Sequence[Plan], task: tuple[int, int]) -> _Result:
    at, number = task
    with closing(game_type(plans[at].arrangement(game_id(number)), seed_from(number))) as game:
        summarizer = GameSummarizer(game)
        outcome = BotRun(game, str(number)).play()
        return outcome, summarizer.summary() if outcome.finished else None


def _paired(variants: Sequence[Variant], results: Sequence[_Result]) -> list[list[Played]]:
    """Gives the games by variant and then by seed, for the seeds that every variant finished."""
    played: list[list[Played]] = [[] for _ in variants]
    for start in range(0, len(results), len(variants)):
        of_a_seed = zip(variants, results[start : start + len(variants)], strict=True)
        ended = [
            Played(summary, outcome.counts["bankruptcies"], variant.plan.bots)
            for variant, (outcome, summary) in of_a_seed
            if summary
        ]
        if len(ended) == len(variants):
            for own, game in zip(played, ended, strict=True):
                own.append(game)
    return played


def _result_of(variant: Variant, games: Games, base: Games) -> VariantResult:
    set_up = variant.plan.arrangement("").game
    measures = MEASURES if len(games) >= FEWEST_GAMES else {}
    return VariantResult(
        name=variant.name,
        preset=variant.plan.preset,
        countries=tuple(f"{table.id}:{table.rules}" for table in set_up.countries),
        players=variant.plan.bots,
        limits={key: limit for key in LIMITS if (limit := getattr(set_up.settings, key))},
        endings=dict(Counter(game.summary.ending for game in games).most_common()),
        lengths=tuple(game.summary.moves for game in games),
        measures={key: measure.estimate(games) for key, measure in measures.items()},
        differences={key: m.difference(games, base) for key, m in measures.items() if games is not base},
    )


def _totals(outcomes: Sequence[Outcome]) -> dict[str, int]:
    return {
        "games": len(outcomes),
        "finished": sum(outcome.finished for outcome in outcomes),
        **{name: sum(outcome.counts[name] for outcome in outcomes) for name in COUNTED},
        "violations": sum(len(outcome.problems) for outcome in outcomes),
    }
