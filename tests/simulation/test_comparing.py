"""`simulate --compare`, and the intervals that it gives."""

import json
from dataclasses import astuple, replace
from random import Random
from statistics import fmean
from xml.etree import ElementTree

import pytest

from imonopoly import BadInput, Comparison, compare, simulate
from imonopoly.bot_games.bot_game import BotRun
from imonopoly.setup.plan import Plan
from imonopoly.simulation import workers
from imonopoly.simulation.comparing import intervals
from imonopoly.simulation.comparing.game_summary import GameSummarizer
from imonopoly.simulation.comparing.table import table
from imonopoly.simulation.comparing.variants import read_variants
from tests.project.test_docs import example
from tests.support.games import scripted
from tests.support.hosts import imonopoly


@pytest.mark.parametrize(
    ("freedom", "printed"), [(1, 12.706), (2, 4.303), (9, 2.262), (30, 2.042), (999, 1.962)]
)
def test_students_t_is_as_in_the_printed_tables(freedom, printed):
    assert intervals.student_t(freedom) == pytest.approx(printed, abs=0.0005)


def test_intervals_are_those_worked_by_hand():
    assert astuple(intervals.mean([1, 2, 3, 4, 5], 9)) == pytest.approx((3, 1.037, 4.963), abs=0.001)
    assert astuple(intervals.share([1] * 5 + [0] * 5)) == pytest.approx((0.5, 0.2366, 0.7634), abs=0.0001)
    assert astuple(intervals.share([0] * 20)) == pytest.approx((0, 0, 0.1611), abs=0.0001)


def test_games_that_all_agree_do_not_make_a_certainty():
    assert intervals.mean([0] * 20, span=4).high == pytest.approx(4 * 0.1684, abs=0.001)
    assert intervals.share_difference([0, 1] * 5, [0, 1] * 5).high > 0.1


@pytest.mark.parametrize("alike", [0, 0.8])
def test_nineteen_intervals_in_twenty_hold_the_true_difference(alike):
    random, shares, means = Random(1), 0, 0
    for _ in range(600):
        luck = [(a := random.random(), a if random.random() < alike else random.random()) for _ in range(40)]
        won = intervals.share_difference([a < 0.35 for a, _ in luck], [b < 0.25 for _, b in luck])
        longer = intervals.mean_difference(
            [a + 0.3 + random.gauss(0, 0.1) for a, _ in luck], [b for _, b in luck], 1
        )
        shares += won.low <= 0.1 <= won.high
        means += longer.low <= 0.3 <= longer.high
    assert 0.93 <= shares / 600 <= 0.99
    assert 0.93 <= means / 600 <= 0.975


def test_a_game_is_measured_as_it_went():
    script = scripted("game classic\nplayer A us\nplayer B us\nstart\ncash A us 3000\ncash B us 1000")
    summarizer = GameSummarizer(script.game)
    throws = "A throw 4 6\nB throw 4 6\n"
    script.play(f"{throws * 2}cash A us 0\ndeed B us 39 mortgaged\nend")
    summary = summarizer.summary()
    assert summary.moves == 4
    assert summary.ending == "bell"
    assert summary.gini_halfway == 0.25
    assert summary.gini_at_end == 0.5
    assert (summary.leader_won, summary.first_won, summary.fair_share) == (0, 0, 0.5)


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        (["official,imoc"], ["official", "imoc"]),
        (["start_cash=900, 2000,imoc"], ["start_cash=900", "start_cash=2000", "imoc"]),
        (["imoc players=3", "party"], ["imoc players=3", "party"]),
        (["countries=us+de"], ["as given", "countries=us+de"]),
    ],
)
def test_variants_are_rule_sets_presets_or_settings(typed, names):
    assert [variant.name for variant in read_variants(typed, Plan("classic"), None)] == names


def test_a_variant_changes_only_what_it_names():
    common = Plan("plain", ["us", "us"], {"rounds": "5"})
    _, variant = read_variants(["official players=3 start_cash=9"], common, 6)
    settings = {"rounds": "5", "start_cash": "9"}
    assert variant.plan == Plan("plain", ["us:official", "us-2:official"], settings, 3)


@pytest.mark.parametrize(
    ("variants", "games", "said"),
    [
        ("official,imok", 5, 'comparing "imok": unknown rule set or preset "imok"; did you mean "imoc"'),
        ("start_cash=1,lots", 5, 'comparing "start_cash=lots": start_cash cannot be "lots"'),
        ("players=1", 5, "at least 2 players"),
        ("imoc,imoc", 5, "compared with itself"),
        (",", 5, "compare from 1 to 12 variants"),
        ("official,imoc", 1, "at least 2 games"),
    ],
)
def test_a_bad_comparison_is_refused_before_any_game(variants, games, said):
    with pytest.raises(BadInput, match=said):
        compare(variants, games=games, progress=pytest.fail)


def test_games_that_are_cut_off_are_counted_and_said():
    comparison = compare("rounds=3,6", games=4, seed=1)
    short, long = comparison.variants
    assert (short.endings, short.lengths, long.differences["length"].value) == ({"rounds": 4}, (12,) * 4, 12)
    assert short.measures["cut_off"].value == 1
    assert "rounds=3: 4 of 4 games were cut off at 3 rounds." in table(comparison)


def test_a_variant_plays_the_games_that_simulate_plays():
    arguments = {"preset": "classic", "players": 2, "games": 3, "seed": 5}
    comparison = compare("start_cash=1,2", settings={"rounds": 40}, **arguments)
    tally = simulate(settings={"rounds": 40, "start_cash": 1}, **arguments)
    assert comparison.variants[0].measures["bankruptcies"].value * 3 == pytest.approx(tally.bankruptcies)
    assert comparison.variants[0].endings.get("rounds", 0) == tally.cut_off == 3 - tally.bankruptcies


def test_a_seed_that_one_variant_cannot_finish_is_reported_and_counts_for_none(monkeypatch):
    def play(self, play=BotRun.play, games=iter(range(6))):  # noqa: B008
        return replace(play(self), finished=False, problems=["stuck"]) if next(games) == 3 else play(self)

    monkeypatch.setattr(BotRun, "play", play)
    comparison = compare("rounds=2,3", games=3, seed=1)
    assert (comparison.games_each, comparison.problems) == (2, ("rounds=3, seed 2: stuck",))
    assert [len(variant.lengths) for variant in comparison.variants] == [2, 2]


@pytest.mark.unforked  # two forks would hash alike
def test_one_core_or_three_give_the_same_figures_and_chart(tmp_path):
    results = []
    options = ("--compare", "official,imoc", "--games", 5, "--seed", 3, "--set", "rounds=12", "--json")
    for cores in (1, 3):
        done = imonopoly("simulate", *options, "--cores", cores, "--chart", tmp_path / "chart.svg")
        assert (done.returncode, done.stderr) == (0, "")
        figures = json.loads(done.stdout)
        assert figures.pop("cpu_seconds") > 0
        results.append((figures, (tmp_path / "chart.svg").read_text(encoding="utf-8")))
    assert results[0] == results[1]
    assert (figures["games"], figures["violations"], len(figures["variants"][1]["differences"])) == (10, 0, 7)
    assert len(ElementTree.fromstring(results[0][1]).findall("{*}circle")) == 14


def test_workers_that_start_afresh_play_the_same_games(monkeypatch):
    monkeypatch.setattr(workers, "_may_fork", lambda: False)  # as on Windows and macOS
    alone, spread = (compare("rounds=2,3", games=3, seed=1, workers=count) for count in (1, 2))
    assert alone.variants == spread.variants


@pytest.mark.slow
def test_the_example_in_the_docs_prints_the_mean_difference_of_the_games_that_it_played(capsys):
    exec(example("rules/bots.md", "python"), names := {})
    (comparison,) = (value for value in names.values() if isinstance(value, Comparison))
    base, other = comparison.variants
    difference = other.differences["length"]
    assert difference.value == pytest.approx(fmean(other.lengths) - fmean(base.lengths))
    assert difference.low < difference.value < difference.high
    assert capsys.readouterr().out == f"{difference}\n"
