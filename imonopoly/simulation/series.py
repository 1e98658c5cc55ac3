"""Many simulated games, and their totals."""

import secrets
import shlex
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing, nullcontext
from dataclasses import dataclass, field, replace
from functools import partial
from random import Random

from coordinator.features.starting import FEWEST_PLAYERS
from imonopoly.bad_input import BadInput
from imonopoly.bot_games.bot_game import BotRun, Outcome
from imonopoly.bot_games.experience import Experience, PlayerFigures, figures_of
from imonopoly.bot_games.unstored_game import UnstoredGame
from imonopoly.setup.board_files import with_board_files
from imonopoly.setup.plan import Plan, split_countries
from imonopoly.setup.settings import DEFAULT_PRESET
from imonopoly.simulation.faults.fault_rates import Fault
from imonopoly.simulation.faults.random_plan import random_plan
from imonopoly.simulation.faults.scheduler import FaultScheduler
from imonopoly.simulation.workers import Workers
from imonopoly.storage.folder import seed_from
from imonopoly.storage.in_memory_game import InMemoryGame
from imonopoly.storage.locations import LocationLike, location_of
from imonopoly.storage.saving import saved_afterwards
from imonopoly.storage.stored_game import Location
from ledger.garbage_collection import collector_paused

DEFAULT_ROUNDS = "200"
PLAYERS_A_TABLE = 4
LIMITS = ("rounds", "minutes")  # endings that stop a game before its rules do
COUNTED = ("throws", "journeys", "citizenships", "nationalizations", "trades", "bankruptcies")


@dataclass(frozen=True)
class Tally:
    games: int
    finished: int
    throws: int
    journeys: int
    citizenships: int
    nationalizations: int
    trades: int
    bankruptcies: int
    violations: int
    cpu_seconds: float  # of this process and its workers
    games_with_nationalization: int
    seed: int  # of the first game; each further game's is one more
    problems: tuple[str, ...]
    faults: dict[str, int] = field(default_factory=dict)  # how many of each kind were injected
    cut_off: int = 0  # of the finished games, those that `rounds` or `minutes` ended
    players: PlayerFigures | None = None  # without faults


def simulate(
    *,
    preset: str | None = None,
    countries: Sequence[str] | int = (),
    settings: Mapping[str, str | int] | None = None,
    players: int | None = None,
    games: int = 1,
    seed: int | None = None,
    out: LocationLike | None = None,
    faults: bool = False,
    audit_every_commit: bool = False,
    workers: int = 1,
    progress: Callable[[], None] | None = None,
) -> Tally:
    """Plays bot games without a network. `out` saves a single game; `progress` is called after each.

    With `faults`, a random player joins in while streams, ledgers and clocks fail. If the game is then left
    wholly open (no preset, countries, settings or players), each seed draws its own.

    A game is audited at its end. With `audit_every_commit`, `faults` or `out` it is audited as it goes, which
    is slower and gives the same game.
    """
    requested = requested_plan(DEFAULT_PRESET if preset is None else preset, countries, settings)
    left_open = preset is None and not requested.countries and not requested.settings and players is None
    plan = None if faults and left_open else with_bots(requested, players)
    if games < 1:
        raise BadInput(f"the number of games must be at least 1, not {games}")
    if out is not None and games > 1:
        raise BadInput("only a single game can be saved in a folder")
    as_typed = replace(requested, countries=_listed(countries))  # with its board files
    first, pool = first_seed(seed), Workers(workers)
    counts, finished, nationalized, cut_off, problems = Counter[str](), 0, 0, 0, list[str]()
    injected = dict.fromkeys(map(str, Fault) if faults else (), 0)
    experiences = list[Experience]()
    play = partial(_play, plan, faults, audit_every_commit, None if out is None else location_of(out))
    for number, (outcome, is_cut_off) in enumerate(pool.map(play, range(first, first + games)), first):
        counts.update(outcome.counts)
        finished += outcome.finished
        cut_off += is_cut_off
        if outcome.experience:
            experiences.append(outcome.experience)
        nationalized += outcome.counts["nationalizations"] > 0
        injected = {fault: times + outcome.faults[fault] for fault, times in injected.items()}
        again = f"\nTo see it again: {_command(number, plan and as_typed, players)}" if faults else ""
        problems.extend(f"seed {number}: {problem}{again}" for problem in outcome.problems)
        if progress:
            progress()
    return Tally(
        games=games,
        finished=finished,
        **{name: counts[name] for name in COUNTED},
        violations=len(problems),
        cpu_seconds=pool.cpu_seconds,
        games_with_nationalization=nationalized,
        seed=first,
        problems=tuple(problems),
        faults=injected,
        cut_off=cut_off,
        players=figures_of(experiences) if experiences else None,
    )


def requested_plan(
    preset: str, countries: Sequence[str] | int, settings: Mapping[str, str | int] | None
) -> Plan:
    typed = {key: str(value) for key, value in (settings or {}).items()}
    return with_board_files(Plan(preset, _listed(countries), typed))


def first_seed(seed: int | None) -> int:
    return secrets.randbelow(10**9) if seed is None else seed


def game_id(number: int) -> str:
    return f"simulated-{number}"


def with_bots(plan: Plan, players: int | None) -> Plan:
    """Adds the bots, and a limit on the rounds if the plan has no limit."""
    game = plan.arrangement("").game
    players = PLAYERS_A_TABLE * len(game.countries) if players is None else players
    if players < FEWEST_PLAYERS:
        raise BadInput(f"a game takes at least {FEWEST_PLAYERS} players, not {players}")
    ending = {} if game.settings.minutes or game.settings.rounds else {"rounds": DEFAULT_ROUNDS}
    plan = replace(plan, bots=players, settings={**plan.settings, **ending})
    plan.arrangement("")
    return plan


def _listed(countries: Sequence[str] | int) -> Sequence[str]:
    return split_countries(str(countries)) if isinstance(countries, str | int) else countries


def _command(seed: int, requested: Plan | None, players: int | None) -> str:
    words = ["imonopoly", "simulate", "--faults", "--seed", str(seed)]
    if requested:
        words += ["--preset", requested.preset]
        words += ["--countries", ",".join(requested.countries)] if requested.countries else []
        words += [word for key, value in requested.settings.items() for word in ("--set", f"{key}={value}")]
        words += ["--players", str(players)] if players else []
    return shlex.join(words)


def _play(
    plan: Plan | None, faults: bool, audit_every_commit: bool, out: Location | None, number: int
) -> tuple[Outcome, bool]:
    """Gives the game's outcome, and whether a limit cut it off."""
    seed, id = seed_from(number), game_id(number)
    arrangement = (plan or random_plan(Random(f"plan {number}"))).arrangement(id)
    with saved_afterwards(out, id, seed) if out else nullcontext() as log_for:
        if not faults:
            game_type = InMemoryGame if audit_every_commit or out else UnstoredGame
            with collector_paused():  # until the game has been freed
                return _play_among_bots(game_type(arrangement, seed, log_for), number)
        with closing(FaultScheduler(arrangement, seed, log_for)) as game:
            return game.play(), game.checker.replay.world.ending in LIMITS


def _play_among_bots(game: InMemoryGame, number: int) -> tuple[Outcome, bool]:
    with closing(game):
        return BotRun(game, str(number)).play(), game.coordinator.state.ending in LIMITS
