"""Whatever is in a file, it is understood or gets a plain message that names it. Never a traceback."""

import io
import zipfile
from copy import deepcopy
from datetime import date, time, timedelta
from pathlib import Path

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from board_node import editions
from imonopoly import BadInput, ScriptFailed, play_script
from imonopoly.cli.check import check
from imonopoly.players import scripts
from imonopoly.setup.boards.reading import read_board
from imonopoly.setup.plan import Plan
from imonopoly.simulation.faults.scheduler import FaultScheduler
from imonopoly.storage.folder import seed_from
from tests.support.any_message import ODD_TEXT
from tests.support.workbooks import archive, workbook

CONFIG = {
    "preset": "classroom",
    "countries": ["us", "de:official"],
    "bots": 2,
    "settings": {"minutes": 30, "rejoin": True, "rate": {"de": "37/2"}},
    "boxes": {"de": {"currency": "EUR", "symbol": "€", "scale": 1, "names": {"39": "Schlossallee"}}},
    "cues": [{"minute": 5, "kind": "revalue", "country": "de", "percent": -40, "seconds": 60}],
}
US = editions.read("us")
SMALL_BOARD = US | {
    "squares": US["squares"][:13],
    "cards": [c for c in US["cards"] if "target" not in c][::4],
}
BOARD_ON_A_BASE = {"based_on": "us", "name": "Ruritania", "scale": 7, "names": {"1": "High Street"}}
ROSTER = [["Class 9"], ["First name", "Last name", "Country"], ["Zoë", "Müller", "de"], ["Al", "Li", "us"]]
SCRIPTS = [
    path.read_text(encoding="utf-8") for path in sorted(Path(__file__).parents[1].glob("cases/*.game"))
]

NUMBERS = st.integers(-1, 45) | st.sampled_from([10**9, 2**31, 2**63, -(2**63), 10**30])
SCALARS = NUMBERS | ODD_TEXT | st.booleans() | st.floats() | st.sampled_from([date(2030, 1, 1), time(9)])
KEYS = ODD_TEXT | st.sampled_from([*CONFIG, *US, "based_on", "names", "rate", "rate.de", "de", "1", "kind"])
VALUES = st.recursive(
    SCALARS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=4,
)
CELLS = st.sampled_from(
    [None, "Ada", "Name", "Land", "us", "=A1", "#N/A", " ", timedelta(1), date(2030, 1, 1)]
)
ROWS = st.lists(st.lists(CELLS | NUMBERS | st.booleans(), max_size=4), max_size=5)
SCRIPT_WORDS = st.sampled_from(
    [
        *scripts.FACILITATOR_WORDS,
        *scripts.PLAYER_WORDS,
        *["A", "B", "C", "us", "de", "0", "5", "40", "-1", "²", "us:1", "5us", "1/0", "9999999999999"],
    ]
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("files")


def reads(reader, file, content):
    file.write_bytes(content)
    try:
        reader(file)
    except (BadInput, ScriptFailed) as error:
        said = str(error)
    else:
        return True
    assert said.startswith(str(file))
    return False


@st.composite
def damaged(draw, content):
    data = bytearray(content)
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.randoms(use_true_random=True)).randrange(len(data) + 1)
        data[at : at + draw(st.sampled_from([0, 1, 1, 8, len(data)]))] = draw(st.binary(max_size=4))
    return bytes(data)


@st.composite
def mistyped(draw, document):
    """The document with one or two values replaced, added or left out, at any depth."""
    document = deepcopy(document)
    for _ in range(draw(st.integers(1, 2))):
        parent = document
        while parent:
            key = draw(st.sampled_from(list(parent) if isinstance(parent, dict) else range(len(parent))))
            if isinstance(parent[key], dict | list) and draw(st.integers(0, 3)):
                parent = parent[key]
                continue
            match draw(st.integers(0, 3)):
                case 3:
                    del parent[key]
                case 2 if isinstance(parent, dict):
                    parent[draw(KEYS)] = draw(VALUES)
                case _:
                    parent[key] = draw(VALUES)
            break
    return tomli_w.dumps(document).encode()


@st.composite
def workbooks_with_a_damaged_part(draw):
    whole = zipfile.ZipFile(io.BytesIO(workbook(Sheet=ROSTER)))
    parts = {name: whole.read(name) for name in whole.namelist()}
    victim = draw(st.sampled_from([name for name in parts if not name.startswith("docProps")]))
    return archive(parts | {victim: draw(damaged(parts[victim]))})


def toml_files(document):
    return mistyped(document) | damaged(tomli_w.dumps(document).encode())


ROSTER_TEXT = "\r\n".join(map(";".join, ROSTER))
FILES = {
    "anything.txt": st.binary(max_size=60) | st.text(max_size=60).map(str.encode),
    "config.toml": toml_files(CONFIG),
    "board.toml": toml_files(SMALL_BOARD) | toml_files(BOARD_ON_A_BASE),
    "roster.csv": st.one_of([damaged(ROSTER_TEXT.encode(code)) for code in ("utf-8", "utf-16", "cp1252")]),
    "roster.xlsx": st.builds(workbook, Sheet=ROWS)
    | workbooks_with_a_damaged_part()
    | st.deferred(lambda: damaged(workbook(Sheet=ROSTER))),
}


def test_the_files_that_are_damaged_below_are_good_ones(folder):
    for document in (CONFIG, SMALL_BOARD, BOARD_ON_A_BASE):
        assert reads(check, folder / "good.toml", tomli_w.dumps(document).encode())
    assert reads(check, folder / "good.csv", ROSTER_TEXT.encode())
    assert reads(check, folder / "good.xlsx", workbook(Sheet=ROSTER))


@pytest.mark.parametrize("name", FILES)
@given(data=st.data(), as_json=st.booleans())
def test_check_understands_any_file_or_says_why_not(folder, name, data, as_json):
    reads(lambda file: check(file, as_json=as_json), folder / name, data.draw(FILES[name]))


@given(st.sampled_from(SCRIPTS), st.data())
def test_a_script_with_words_or_bytes_changed_is_played_or_says_where_it_stops(folder, script, data):
    lines = [line.split() for line in script.split("\n") if line.strip() and not line.startswith("#")]
    line = data.draw(st.sampled_from(lines))
    at = data.draw(st.integers(0, len(line)))
    line[at : at + data.draw(st.integers(0, 1))] = data.draw(st.lists(SCRIPT_WORDS | ODD_TEXT, max_size=2))
    changed = "\n".join(map(" ".join, lines)).encode()
    reads(play_script, folder / "script.game", data.draw(st.just(changed) | damaged(changed)))


@settings(max_examples=4)
@given(st.randoms(use_true_random=True))
def test_any_board_that_check_accepts_can_be_played_to_the_end_under_faults(folder, random):
    file = folder / "drawn.toml"
    while True:
        squares = [US["squares"][0], US["squares"][10], *random.sample(US["squares"], random.randint(2, 14))]
        random.shuffle(squares)
        cards = random.sample(US["cards"], random.randint(0, 8))
        cards = [
            card | {"target": random.randrange(len(squares))} if "target" in card else card for card in cards
        ]
        if reads(check, file, tomli_w.dumps(US | {"squares": squares, "cards": cards}).encode()):
            break
    arrangement = Plan("party", ["us", "uk:official"], {"extra_cards": "full"}, bots=4).arrangement("test")
    for country in arrangement.game.countries[: random.randint(1, 2)]:
        country.edition.CopyFrom(read_board(file))
    assert FaultScheduler(arrangement, seed_from(0)).play().problems == []
