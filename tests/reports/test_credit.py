"""Participation from the log, its points, and each gradebook's file as its maker documents it."""

import csv
from collections import Counter
from decimal import Decimal
from io import StringIO

import pytest

import imonopoly
from imonopoly.reports.credit import gradebooks, points
from imonopoly.reports.credit.participation import Mover, Participant, participants, recognize_walk_ins
from imonopoly.room import question_for
from imonopoly.setup.plan import Plan
from imonopoly.storage.folder import seed_from
from imonopoly.storage.in_memory_game import InMemoryGame
from imonopoly.storage.reading import read_game
from ledger.refusals import Refusal
from protos import credit_pb2 as rpc
from protos.commands_pb2 import Command
from tests.support.exports import found, table
from tests.support.games import create_game, do, lobby, why

POINTS = rpc.Points(coming=4, coming_late=2, late_after_minutes=5, playing=4, answering=2)
LISTED = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")


def play_a_lesson(folder, absentees):
    """Ada plays all her moves and Bo every second. Cy has no phone, Di is late, Ed and Flo never come."""
    arrangement = Plan("plain", ["us"], {}).arrangement("test")
    game = InMemoryGame(arrangement, seed_from(0), create_game(folder, "test", seed_from(0)).create_log)
    world = game.coordinator

    def give(actor="facilitator", **command):
        answer = game.submit(Command(**command), actor)
        assert not why(answer)
        return answer

    lines = [{"name": name, "details": [{"heading": "Student ID", "value": f"S-{name}"}]} for name in LISTED]
    give(enrol_roster={"lines": lines})
    ids = {paper.name: id for id, paper in world.personal_data.items()}
    for name in ("Ada", "Bo"):
        give("guest", player=ids[name], join={})
    give(start={"absentees": absentees, "present": [ids["Cy"]]})

    def play_rounds(count):
        moves = Counter()
        while moves[ids["Bo"]] < count or game.board("us").question.kind != "throw":
            board = game.board("us")
            player = board.question.player
            is_new = question_for(board, player).kind == "throw" and not game.boards["us"].state.turn.move
            moves[player] += is_new
            if is_new and not (player == ids["Bo"] and moves[player] % 2):
                actor = "table:us" if player == ids["Cy"] else player
                give(actor, player=player, country="us", question=board.question.id, throw_dice={})
            else:
                give(country="us", hurry={})

    play_rounds(2)
    game.wait(6 * 60_000)
    di = give(
        "guest", **({"join": {"name": "di"}} if absentees == "drop" else {"player": ids["Di"], "join": {}})
    ).player
    if absentees == "drop":
        give(player=di, admit={})
    else:
        give(di, player=di, take_seat_back={})
    play_rounds(2)
    game.close()
    return folder


@pytest.mark.parametrize("absentees", ["drop", "bots"])
def test_absentees_get_nothing_and_a_latecomer_loses_only_for_being_late(tmp_path, absentees):
    people = participants(read_game(play_a_lesson(tmp_path / "game", absentees)))
    earned = {person.details["Student ID"]: points.earned(person, POINTS) for person in people}
    assert earned == {"S-Ada": 10, "S-Bo": 8, "S-Cy": 10, "S-Di": 8, "S-Ed": 0, "S-Flo": 0}
    assert len(people) == len(LISTED)


def test_the_export_has_ids_and_marks_a_bots_seat_until_the_game_is_erased(tmp_path):
    folder = play_a_lesson(tmp_path / "game", "bots")
    imonopoly.export(folder, out=tmp_path / "out")
    rows = {row["name"]: row for row in table(tmp_path / "out", "participation")}
    shown = ("list_id", "came", "came_time", "own_moves", "deadline_moves", "bot_moves")
    assert [rows["Bo"][column] for column in shown] == ["S-Bo", "1", "0.000", "2", "2", "0"]
    assert [rows["Ed"][column] for column in shown[:-1]] == ["S-Ed", "0", "", "0", "0"]
    assert int(rows["Ed"]["bot_moves"]) >= 3
    assert rows["Di"]["came_time"] == "360.000"
    standings = table(tmp_path / "out", "standings")
    assert {row["list_id"] for row in standings if row["played_by_bot"] == "1"} == {"S-Di", "S-Ed", "S-Flo"}
    assert ("S-Ed", "report.html") not in found(["S-Ed"], tmp_path / "out")


def test_a_dropped_absentee_is_in_no_report_anonymous_export_or_erased_game(tmp_path):
    folder = play_a_lesson(tmp_path / "game", "drop")
    imonopoly.export(folder, out=tmp_path / "named")
    assert {name for _, name in found(["S-Flo"], tmp_path / "named")} == {"participation.csv", "game.xlsx"}
    imonopoly.export(folder, out=tmp_path / "anonymous", anonymous=True)
    assert found(["S-Flo", "S-Ada"], tmp_path / "anonymous") == set()
    assert [row["came"] for row in table(tmp_path / "anonymous", "participation")].count("0") == 3
    imonopoly.erase(folder)
    assert found(["S-Flo", "S-Ada"], folder) == set()


def test_points_follow_the_shares_of_moves_and_questions():
    person = Participant("p1", came_ms=300_000, moves_since_coming=3, asked_since_coming={1, 2}, answered={2})
    person.moves[Mover.SELF] = 1
    assert points.earned(person, POINTS) == Decimal("6.33")


def grade_file(gradebook, *people, title="Monopoly", id_heading=""):
    grades = [gradebooks.Grade(Participant("p", name, ids), Decimal(earned)) for name, ids, earned in people]
    wish = rpc.GradeWish(gradebook=gradebook, title=title, id_heading=id_heading)
    return gradebooks.grade_file(wish, grades, 10).decode()


def rows_of(*arguments, **options):
    return list(csv.reader(StringIO(grade_file(*arguments, **options))))


def test_canvas_gets_its_own_columns_back_and_the_points_possible():
    ada = {"ID": "101", "SIS User ID": "S1", "SIS Login ID": "ada", "Section": "A"}
    assert rows_of(rpc.GRADEBOOK_CANVAS, ("Ada Peña", ada, "7.5")) == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Monopoly"],
        ["Points Possible", "", "", "", "", "10"],
        ["Ada Peña", "101", "S1", "ada", "A", "7.5"],
    ]


def test_another_lists_id_is_not_passed_off_as_canvass_own():
    assert rows_of(rpc.GRADEBOOK_CANVAS, ("Ada", {"ID": "101"}, 7))[2] == ["Ada", "", "101", "", "", "7"]


def test_moodle_gets_the_id_that_everybody_has_in_its_own_letter_case():
    ada = "Ada", {"ID-Nummer": "77", "E-Mail-Adresse": "Ada@example.edu"}, 7
    bo = "Bo", {"E-Mail-Adresse": "bo@example.edu"}, 0
    assert rows_of(rpc.GRADEBOOK_MOODLE, ada, bo) == [
        ["Email address", "Monopoly"],
        ["Ada@example.edu", "7"],
        ["bo@example.edu", "0"],
    ]
    assert rows_of(rpc.GRADEBOOK_MOODLE, ada, bo, id_heading="ID-Nummer") == [
        ["ID number", "Monopoly"],
        ["77", "7"],
    ]


def test_blackboard_gets_usernames_and_every_cell_in_quotes():
    ada = "Ada", {"Student ID": "77", "Username": "ada"}, 7
    assert grade_file(rpc.GRADEBOOK_BLACKBOARD, ada) == '"Username","Monopoly"\r\n"ada","7"\r\n'


def test_brightspace_gets_a_points_grade_and_its_end_of_line_indicator():
    assert rows_of(rpc.GRADEBOOK_BRIGHTSPACE, ("Ada", {"OrgDefinedId": "#2001", "Email": "a@b.edu"}, 7)) == [
        ["OrgDefinedId", "Monopoly Points Grade", "End-of-Line Indicator"],
        ["#2001", "7", "#"],
    ]


def test_somebody_in_two_games_has_their_best_and_a_walk_in_has_no_row():
    ids = {"Username": "ada"}
    rows = rows_of(rpc.GRADEBOOK_MOODLE, ("Ada", ids, 9), ("Ada", ids, 0), ("Guest", {}, 10), title="=1+1")
    assert rows == [["Username", "'=1+1"], ["ada", "9"]]


@pytest.mark.parametrize(
    ("gradebook", "ids", "title", "reason"),
    [
        (rpc.GRADEBOOK_BLACKBOARD, {"Student ID": "77"}, "Monopoly", "no_gradebook_id"),
        (rpc.GRADEBOOK_MOODLE, {"Nr": "1", "Class": "7b"}, "Monopoly", "no_gradebook_id"),
        (rpc.GRADEBOOK_MOODLE, {"Username": "ada"}, " ", "bad_grade_title"),
        (rpc.GRADEBOOK_CANVAS, {"Username": "ada"}, "Final Score 2", "title_taken_by_gradebook"),
    ],
)
def test_a_file_that_the_gradebook_would_not_take_is_refused(gradebook, ids, title, reason):
    with pytest.raises(Refusal) as refused:
        grade_file(gradebook, ("Ada", ids, 7), title=title)
    assert refused.value.why == reason


def test_only_who_was_there_before_the_bell_has_come():
    game = lobby("plain", "us", 0)
    do(game, enrol_roster={"lines": [{"name": name} for name in LISTED]})
    ids = {paper.name: id for id, paper in game.coordinator.personal_data.items()}
    for name in ("Ada", "Bo"):
        game.submit(Command(player=ids[name], join={}), "guest")
    assert not do(game, player=ids["Bo"], reopen_names={})  # somebody else had tapped it
    assert not do(game, start={"present": [ids["Cy"]], "needed": [ids["Di"]]})
    assert not do(game, ring_bell={})
    assert not do(game, reopen_names={})
    assert not why(game.submit(Command(player=ids["Ed"], join={}), "guest"))
    assert {person.name for person in participants(game.record()) if person.came_ms is not None} == {
        "Ada",
        "Cy",
    }


@pytest.mark.parametrize(
    ("typed", "known_as"), [("okonkwo, maya", "S1"), ("Maya O.", "S1"), ("Maya", None), ("Bo Li", None)]
)
def test_a_walk_in_is_the_one_absentee_of_that_name(typed, known_as):
    listed = [("Maya Okonkwo", "Maya O."), ("Bo Li", ""), ("Li Bo", "")]
    absentees = [
        Participant("p", name, {"ID": f"S{n}"}, short_name=short) for n, (name, short) in enumerate(listed, 1)
    ]
    walk_in = Participant("p", typed, came_ms=1)
    recognize_walk_ins([*absentees, walk_in])
    assert walk_in.details.get("ID") == known_as


def test_an_id_that_two_share_grades_neither_and_a_column_that_parts_them_is_preferred():
    people = [(name, {"ID number": name[0], "Email": "home@example.edu"}, 5) for name in ("Ada", "Bo")]
    people.append(("Cy", {"ID number": "#", "Email": "cy@example.edu"}, 7))
    assert rows_of(rpc.GRADEBOOK_MOODLE, *people) == [["ID number", "Monopoly"], ["A", "5"], ["B", "5"]]
    assert rows_of(rpc.GRADEBOOK_MOODLE, *people, id_heading="Email")[1:] == [["cy@example.edu", "7"]]


def test_canvas_knows_its_own_list_though_somebody_has_no_section():
    rows = rows_of(rpc.GRADEBOOK_CANVAS, ("Ada", {"ID": "1", "Section": "A"}, 7), ("Bo", {"ID": "2"}, 7))
    assert [row[1:3] for row in rows[2:]] == [["1", ""], ["2", ""]]
