"""The measures of tools/check_market.py."""

from dataclasses import replace
from fractions import Fraction
from math import log

import pytest

from imonopoly.players.bots.market_styles import Style
from imonopoly.setup.plan import Plan
from imonopoly.setup.settings import MARKET_FIGURES, PRESETS
from imonopoly.simulation.market_claims import ClassFigures, end_of_peg, news_shown, variance_explained
from tests.support.games import TWO_TABLES, scripted
from tools import check_market

STYLES = {"p1": Style.IGNORES, "p2": Style.IGNORES, "p3": Style.NEWS, "p4": Style.CROWD}


def figures(*worths):
    return ClassFigures(
        True, True, [], [], STYLES, dict(zip(STYLES, worths, strict=True)), dict.fromkeys(STYLES, 1)
    )


def test_attention_explains_what_lies_between_the_two_groups_however_rich_a_class_is():
    assert variance_explained([figures(0, 0, 2, 2), figures(10, 10, 12, 12)]) == 1
    assert variance_explained([figures(0, 2, 0, 2)]) == 0
    assert variance_explained([figures(0, 2, 2, 4)]) == pytest.approx(1 / 2)
    assert figures(0, 2, 2, 4).gain(Style.NEWS, Style.CROWD) == 2


@pytest.mark.parametrize(
    ("worths", "passes"), [((1, 1, 5, 9), True), ((8, 12, 9, 9), False), ((1, 1, 9, 1), False)]
)
def test_each_style_that_attends_must_gain_and_more_than_those_beside_them(worths, passes):
    assert check_market.wealth([figures(*worths)] * 50) is passes


def test_the_preset_differs_from_classroom_only_in_the_market():
    classroom, market = PRESETS["classroom"].settings, PRESETS["market"].settings
    assert {key for key in market if market[key] != classroom[key]} <= {"market", *MARKET_FIGURES}


def test_only_what_a_price_does_between_the_telegram_and_the_news_counts_as_shown():
    lines = "C order de us 6000\nwait 15\nnews de -20\nD order de us 12000\nwait 45\nnews de 10\nwait 45"
    market = "set market float\nset news_items 0\nset fee_percent 0\nstart"
    game = scripted(TWO_TABLES.replace("start", market) + lines).game
    assert list(news_shown(game.coordinator.log.commits())) == pytest.approx(
        [-600 / 6000 / log(0.8), 0], abs=1e-3
    )


def test_a_trial_tells_a_peg_that_holds_from_one_that_breaks():
    plan = Plan("market", ["3"], {"move_gap_seconds": "300", "decision_seconds": "300"}, bots=12)
    assert [end_of_peg(plan, 1, Fraction(1, share)) for share in (6, 2)] == ["", "broken"]
    assert (
        end_of_peg(replace(plan, settings={**plan.settings, "reserves_percent": "100"}), 1, Fraction(1, 2))
        == ""
    )
