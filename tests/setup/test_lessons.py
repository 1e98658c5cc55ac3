"""Lesson files, and what a game keeps of its lesson."""

import re
from dataclasses import replace

import pytest

from coordinator.features import run_sheet
from coordinator.features.lessons import lesson_of
from coordinator.features.poll_plan import Polls
from coordinator.features.presenting import CHARTS
from imonopoly.bad_input import BadInput
from imonopoly.catalogue import catalogue, dotted, languages
from imonopoly.lessons import fitting
from imonopoly.lessons.library import LessonsFolder, find_lesson, name_for, parse_lesson, shipped_text
from imonopoly.lessons.positions import check_position, fit_for_lesson
from imonopoly.reports.debrief import debrief
from imonopoly.reports.debrief.shared_screen import for_shared_screen
from imonopoly.server.games.host_commands import set_up
from imonopoly.setup.config import parse_config, write_config
from imonopoly.setup.lesson_keys import SHIPPED
from imonopoly.setup.plan import Plan
from imonopoly.simulation.lesson_claims import CLAIMS, play, shipped_for, verdicts
from imonopoly.storage.anonymizing import anonymized
from imonopoly.storage.folder import seed_from
from imonopoly.storage.in_memory_game import InMemoryGame
from protos.commands_pb2 import Command
from tests.support.games import scripted
from tests.support.hosts import ROOT

OWN = '''
preset = "plain"
countries = ["fr", "de"]
cues = [{ minute = 2, kind = "revalue", country = "de", percent = -10 }]

[lesson]
title = "Zebra crossing"
aim = "Zebras learn."
level = "advanced"
minutes = 20
position = """
player Zebra fr
cash Zebra fr 5"""

[[lesson.debrief]]
chart = "income"
ask = "Which zebra?"
'''


def lobby_of(plan):
    game = InMemoryGame(plan.arrangement("lesson"), seed_from(1))
    set_up(game.coordinator, "lesson", plan)
    return game


def plan_of(game):
    return Plan.of(game.coordinator.state, game.coordinator.personal_data)


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_lesson_has_a_prediction_a_run_sheet_a_worksheet_and_notes_in_every_language(name):
    plan = parse_lesson(shipped_text(name), name)
    check_position(plan)
    assert (plan.polls[0].when, bool(plan.polls[0].figure)) == ("before", True)
    assert sum(poll.when == "worksheet" for poll in plan.polls) >= 6
    assert len(plan.cues) >= 2
    assert name in CLAIMS
    for language in languages():
        words = catalogue(language)
        assert all(words[dotted(f"lesson.{name}.{what}")] for what in ("title", "aim"))
        assert all(words[f"lesson.any.{chart}.{what}"] for chart in CHARTS for what in ("ask", "listen"))


def test_the_browser_presents_the_same_charts():
    source = (ROOT / "client/src/presenter/presentable.ts").read_text(encoding="utf-8")
    assert tuple(re.findall(r'^  "(\w+)",', source, re.MULTILINE)) == CHARTS


@pytest.mark.parametrize("name", SHIPPED)
@pytest.mark.parametrize("countries", [["2"], ["jp", "fr"], ["it", "es", "fr", "jp"], ["12"]])
def test_a_lesson_keeps_its_whole_run_sheet_whichever_tables_come_before_or_after_it(name, countries):
    lesson = parse_lesson(shipped_text(name), name)
    before = lobby_of(fitting.for_class(lesson, Plan("party", countries), has_people=True))
    after = lobby_of(lesson)
    set_up(after.coordinator, "lesson", Plan("classroom", countries))
    for game in (before, after):
        assert len(game.coordinator.state.nations) == len(Plan(countries=countries).tables())
        assert [cue.kind for cue in run_sheet.sheet(game.coordinator.state)] == [c.kind for c in lesson.cues]


def test_a_cue_of_the_market_follows_the_number_of_its_table_and_is_saved_with_its_choice():
    lesson = parse_lesson(shipped_text("attack-on-the-peg"), "peg")
    before = lobby_of(fitting.for_class(lesson, Plan("party", ["uk", "fr", "us"]), has_people=True))
    after = lobby_of(lesson)
    set_up(after.coordinator, "lesson", Plan("market", ["uk", "fr", "us"]))
    for game in (before, after):
        cues = parse_config(write_config(plan_of(game)), "again").cues
        assert [(cue.country, cue.choice) for cue in cues if cue.country] == [
            ("fr", "peg"),
            ("fr", "controls"),
        ]


def test_a_lesson_with_its_own_countries_takes_the_number_of_tables_that_the_class_has():
    lesson = parse_lesson(OWN, "own")
    room = Plan("party", ["de", "us", "uk", "us"], {"head_count": "24"})
    fitted = fitting.for_class(lesson, room, has_people=False)
    assert [table.id for table in fitted.tables()] == ["fr", "de", "us", "uk"]
    assert fitted.settings == {"head_count": "24"}
    assert fitting.for_class(lesson, Plan(), has_people=False).countries == ["fr", "de"]


def test_a_game_keeps_its_lesson_and_only_its_typed_words_are_erased():
    plan = parse_lesson(OWN, "own")
    game = lobby_of(replace(plan, bots=2))
    assert parse_config(write_config(plan_of(game)), "again").lesson == plan.lesson
    game.submit(Command(start={}))
    anonymous = anonymized(game.record())
    assert debrief(anonymous).order == ["income"]
    assert "ebra" not in str([commit.events for commit in anonymous.merged()]) + str(anonymous.personal_data)
    game.submit(Command(erase={"paper": "everything"}))
    left = lesson_of(game.coordinator.state, game.coordinator.personal_data)
    assert "ebra" not in str(left)
    assert [notes.chart for notes in left.debrief] == ["income"]


def test_a_shipped_lesson_outlasts_an_erasure_whole():
    plan = shipped_for("unequal-starts", 4, 2)
    game = lobby_of(plan)
    game.submit(Command(erase={"paper": "everything"}))
    assert plan_of(game).lesson == plan.lesson


def test_no_lesson_takes_the_run_sheet_and_the_questions_away():
    game = lobby_of(shipped_for("unequal-starts", 4, 2))
    set_up(game.coordinator, "lesson", fitting.without_lesson(plan_of(game)))
    assert plan_of(game) == replace(Plan("classroom", ["us", "uk"]), bots=4)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"income"', '"incom"', 'own:16: unknown chart "incom"; did you mean "income"'),
        ('"revalue"', '"policy"', "the cue at minute 2 needs a choice: none or defend or"),
        ("aim =", "aims =", 'own:8: unknown key "aims"; did you mean "aim"'),
        ("minutes = 20", 'minutes = "long"', "own:10: minutes takes a whole number"),
        ('"advanced"', '"hard"', 'unknown level "hard"'),
        ('chart = "income"', "", "needs its chart"),
        ('title = "Zebra crossing"', "", "a lesson also has a .lesson. table with a title"),
        ("player Zebra fr", "", "the lesson's position:1: .*Zebra"),
    ],
)
def test_a_mistake_in_a_lesson_is_named(old, new, message):
    with pytest.raises(BadInput, match=message):
        check_position(parse_lesson(OWN.replace(old, new), "own"))


def test_a_position_is_kept_in_a_lesson_only_if_it_names_no_pupil():
    script = "game plain us de  # for Ada\nplayer Heir us\ncash Heir us 9"
    assert fit_for_lesson(script, ["Ada Okoro"]) == "player Heir us\ncash Heir us 9"
    for line in ("player ada us", "cash Ada_Okoro us 9", "Ada throws 1 2"):
        with pytest.raises(BadInput, match="names a pupil"):
            fit_for_lesson(line, ["Ada Okoro"])


def test_any_title_makes_a_file_in_her_own_folder(tmp_path):
    titles = ["../../x", "CON", "Devaluation", "Économie 7b", "???"]
    stems = [re.sub("-[0-9a-f]{6}$", "", name_for(title)) for title in titles]
    assert stems == ["x", "my-con", "my-devaluation", "économie-7b", "lesson"]
    alike = ("Rates +40%", "Rates -40%", f"{'Principles ' * 6}part 1", f"{'Principles ' * 6}part 2")
    assert len(set(map(name_for, alike))) == len(alike)
    own = LessonsFolder.among(tmp_path)
    own.write("zebra", OWN)
    assert find_lesson("zebra", own).lesson.minutes == 20
    with pytest.raises(BadInput, match='did you mean "zebra"'):
        find_lesson("zebr", own)


def test_an_endowment_is_starting_cash_and_the_debrief_begins_with_it():
    plan = shipped_for("unequal-starts", 7, 3)
    analysis = play(replace(plan, settings={**plan.settings, "minutes": "1"}), 1)
    first = analysis.samples[0]
    assert sorted(round(first.steady_worth(id), -2) for id in first.base_units) == [5000] * 3 + [50000] * 4
    assert sorted(analysis.statement(id).opening for id in first.base_units) == [5000] * 3 + [50000] * 4
    assert "correction" not in analysis.income


def test_a_shared_screen_gets_no_statement_and_no_id_or_order_that_tells_a_private_rank():
    game = scripted(
        "game plain us de\nplayer A us\nplayer B us\nplayer C de\nplayer D de\nstart\n"
        "cash D de 900000\ncash B us 1600\ncash A us 10\ndevalue us 40\nend"
    ).game
    whole, ranking = debrief(game.record()), [line.player for line in game.world().standings.players]
    shown = for_shared_screen(whole, ranking, 1)
    assert whole.statements
    assert [line.id for line in shown.timeline.players] == ["p4", "place-2", "place-3", "place-4"]
    assert shown.shocks[0].players
    assert not re.search(r'"p[123]"', str(shown))


@pytest.mark.slow
def test_a_small_class_of_bots_shows_what_a_lesson_claims_and_fails_to_without_its_position():
    plan = shipped_for("unequal-starts", 8, 2)
    assert all(verdicts("unequal-starts", plan, 1).values())
    plan.lesson.position = ""
    assert not all(verdicts("unequal-starts", replace(plan, cues=[], settings={"minutes": "2"}), 1).values())


@pytest.mark.slow
def test_a_small_class_of_bots_sees_the_devaluation_and_a_nationalization():
    assert all(verdicts("devaluation", shipped_for("devaluation", 12, 3), 1).values())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "spoilt"), [("attack-on-the-peg", "loan_limit"), ("who-knew-first", "news_lead_seconds")]
)
def test_a_small_class_of_bots_shows_what_a_lesson_of_the_market_claims_unless_it_is_spoilt(name, spoilt):
    plan = shipped_for(name, 9, 3)
    # Long rounds leave few throws, and the market goes on as usual.
    settings = {**plan.settings, "move_gap_seconds": "300", "decision_seconds": "300"}
    assert all(verdicts(name, replace(plan, settings=settings), 1).values())
    assert not all(verdicts(name, replace(plan, settings={**settings, spoilt: "0"}), 1).values())


def test_a_chart_takes_the_projector_from_a_question_and_gives_it_back_to_the_podium():
    game = scripted("game plain us\nplayer A us\nplayer B us\nstart\nend").game
    game.submit(Command(ask_poll={"poll": {"kind": "text", "text": "Why?"}}))
    assert game.coordinator.state.of(Polls).shown
    for shown in (
        {"chart": "statements"},
        {"chart": "rates", "shock": "Ada"},
        {"chart": "rents", "country": "x"},
    ):
        assert game.submit(Command(show_chart={"shown": shown})).HasField("refusal")
    game.submit(Command(show_chart={"shown": {"chart": "income"}}))
    assert (game.coordinator.state.of(Polls).shown, game.world().chart.chart) == (0, "income")
    game.submit(Command(show_chart={}))
    assert not game.world().HasField("chart")
