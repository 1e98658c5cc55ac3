"""Exports of several games, and bots' rematches of one."""

import pytest
from openpyxl import load_workbook

import imonopoly
from imonopoly.bot_games.rematch import Rematch
from imonopoly.reports.debrief.curves import curves
from imonopoly.storage.reading import read_game
from protos.board_events_pb2 import DiceThrown
from protos.coordinator_events_pb2 import CurrencyRevalued
from tests.support.exports import events, table
from tests.support.games import TWO_TABLES, stored

LESSON = """
game plain us de
set devaluation yes
player {} us
player B de
start
wait 40
devalue de 40 in 20
wait 60
end
"""


@pytest.fixture
def folders(tmp_path):
    return [stored(tmp_path / name / "7b", LESSON.format(name)) for name in ("Ada", "Cy")]


def test_every_table_and_event_says_which_game_it_is_of(folders, tmp_path):
    paths = imonopoly.export(folders, out=(out := tmp_path / "out"))
    assert {"report-7b.html", "report-7b-2.html"} <= {path.name for path in paths}
    named = {(row["game"], row["name"]) for row in table(out, "standings")}
    assert named == {("7b", "Ada"), ("7b", "B"), ("7b-2", "Cy"), ("7b-2", "B")}
    assert {line["game"] for line in events(out)} == {"7b", "7b-2"}
    accounts = load_workbook(out / "game.xlsx")["accounts"].iter_rows(min_row=2, values_only=True)
    assert {(row[-1], row[-2]) for row in accounts} == named


def test_an_anonymous_export_does_not_name_the_folders(folders, tmp_path):
    imonopoly.export(folders, out=(out := tmp_path / "out"), anonymous=True)
    assert {row["game"] for row in table(out, "standings")} == {"game-1", "game-2"}
    assert not [path for path in out.iterdir() if "7b" in path.name]


def test_a_game_that_is_named_twice_is_refused(folders, tmp_path):
    with pytest.raises(imonopoly.BadInput, match="named twice"):
        imonopoly.export([folders[0], folders[0]], out=tmp_path / "out")


def test_a_rematch_has_the_games_shock_and_length_and_dice_of_its_own(folders):
    rematch = Rematch(read_game(folders[0]))
    one, other = rematch.play(0), rematch.play(1)
    (shock,) = (c for c in one.logs["coordinator"] if CurrencyRevalued in map(type, c.events))
    assert (shock.game_ms, one.ended) == (60_000, True)
    assert 100 <= curves(one).seconds[-1] < 200

    def throws(record):
        return [
            list(e.dice) for commit in record.merged() for e in commit.events if isinstance(e, DiceThrown)
        ]

    assert throws(one) == throws(rematch.play(0)) != throws(other)


def test_a_game_that_took_no_time_has_a_rematch_too(tmp_path):
    record = read_game(stored(tmp_path / "game", f"{TWO_TABLES}end"))
    assert curves(Rematch(record).play(0)).seconds[-1] >= 60
