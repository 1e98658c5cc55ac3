"""A rule's test is a game script."""

from pathlib import Path

import pytest

from imonopoly import play_script

CASES = sorted((Path(__file__).parents[1] / "cases").glob("*.game"))
RULES = (
    [f"S{n:02}" for n in range(1, 14)]
    + [f"M{n:02}" for n in range(1, 7)]
    + [f"I{n:02}" for n in range(1, 21)]
    + [f"L{n:02}" for n in range(1, 7)]
    + [f"F{n:02}" for n in range(1, 7)]
    + [f"C{n:02}" for n in range(1, 5)]
)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_the_script_holds(case):
    play_script(case)


@pytest.mark.parametrize("rule", RULES)
def test_every_numbered_rule_has_a_script(rule):
    assert any(case.name.startswith(f"{rule}-") for case in CASES)
