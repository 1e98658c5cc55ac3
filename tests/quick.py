"""Chooses the tests of `run.py test --quick` by what they use, so that no list of them has to be kept up.

A test is slow if Hypothesis drives it, or if it, one of its fixtures or a function that they call names
something in SLOW. Any other test that takes seconds should be given `@pytest.mark.slow`.
"""

import inspect
import subprocess
from functools import cache
from types import CodeType

from hypothesis import is_hypothesis_test

import imonopoly
from imonopoly.bot_games.bot_game import BotRun
from imonopoly.simulation.faults.scheduler import FaultScheduler
from tests.support.postgres import Postgres
from tests.support.random_games import RandomGame

# Whatever starts a process, plays whole games or writes one out again.
SLOW = (subprocess, Postgres, imonopoly.simulate, imonopoly.compare, BotRun, FaultScheduler, RandomGame)
SLOW += (imonopoly.export, imonopoly.fork, imonopoly.erase)


def is_slow(item):
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    if item.get_closest_marker("slow") or is_hypothesis_test(item.function):
        return True
    if "database" in [value for value in parameters.values() if isinstance(value, str)]:
        return True
    fixtures = (
        fixture.func for defined in item._fixtureinfo.name2fixturedefs.values() for fixture in defined
    )
    return any(map(_leads_to_slow, (item.function, *fixtures)))


@cache
def _leads_to_slow(start):
    seen, waiting = set(), [start]
    while waiting:
        used = waiting.pop()
        if any(used is slow for slow in SLOW):
            return True
        if id(used) in seen or not str(getattr(used, "__module__", "")).startswith("tests."):
            continue
        seen.add(id(used))
        if inspect.isclass(used):
            waiting += [*used.__bases__, *vars(used).values()]
        elif inspect.isfunction(function := inspect.unwrap(used)):
            waiting += map(function.__globals__.get, _names_in(function.__code__))
    return False


def _names_in(code):
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names_in(inner)
