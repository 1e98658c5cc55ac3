"""A name in another script has its reading, and no other name gets that reading."""

import unicodedata

import pytest

from board_node import editions
from imonopoly import BadInput
from imonopoly.setup.boards.reading import on_disk, parse_board
from imonopoly.setup.boxes import Box
from imonopoly.setup.plan import Plan
from imonopoly.storage.anonymizing import anonymized
from imonopoly.storage.folder import seed_from
from imonopoly.storage.in_memory_game import InMemoryGame
from imonopoly.storage.reading import read_game
from protos.coordinator_events_pb2 import GameSetUp
from tests.support.games import create_game

OZ = 'based_on = "jp"\nname = "Oz"\n'


def is_latin(text):
    return all(unicodedata.name(sign).startswith("LATIN") for sign in text if sign.isalpha())


@pytest.mark.parametrize("code", editions.SHIPPED)
def test_our_boards_have_a_latin_reading_for_just_the_names_that_need_one(code):
    for square in editions.load(code).squares:
        assert bool(square.reading) != is_latin(square.name), square.name
        assert is_latin(square.reading)


def test_a_board_file_gives_readings_and_a_renamed_square_loses_its_own(tmp_path):
    text = OZ + 'names = { 1 = "Mill", 3 = "Αθήνα" }\nreadings.3 = "Athína"\nsquares.6.name = "Inn"\n'
    squares = parse_board(text + "squares.39.price = 9", "oz.toml", on_disk(tmp_path)).squares
    assert [squares[number].reading for number in (1, 3, 6, 39)] == ["", "Athína", "", "Ginza"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('40 = "Far"', 'readings: there is no square "40"'),
        ("1 = 7", "the reading of square 1 takes one line"),
    ],
)
def test_a_bad_reading_is_named_with_its_line(tmp_path, line, cause):
    with pytest.raises(BadInput, match=f"4: {cause}"):
        parse_board(f"{OZ}[readings]\n{line}", "oz.toml", on_disk(tmp_path))


def test_a_box_with_another_name_has_no_reading_for_it():
    squares = Box(names={37: "Harbour", 39: "銀座"}).edition(editions.load("jp"), "official").squares
    assert (squares[37].reading, squares[39].reading) == ("", "Ginza")


def test_a_game_without_names_keeps_only_our_readings(tmp_path):
    arrangement = Plan("plain", ["jp"], {}).arrangement("test")
    squares = arrangement.game.countries[0].edition.squares
    squares[1].reading = "Quibble"
    squares[3].name, squares[3].reading = "Квиббл", "Quibble"
    folder = create_game(tmp_path / "game", "test", seed_from(0))
    InMemoryGame(arrangement, seed_from(0), folder.create_log).close()
    (set_up,) = anonymized(read_game(tmp_path / "game")).world_events(GameSetUp)
    readings = [set_up.countries[0].edition.squares[number].reading for number in (1, 3, 39)]
    assert readings == ["", "Tottori Sakyū", "Ginza"]
