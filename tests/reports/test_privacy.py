"""Anonymous exports, erased games, and what no export ever holds."""

import re
import shutil
from base64 import b64encode
from contextlib import closing
from zipfile import ZipFile

import pytest
from openpyxl import load_workbook

from imonopoly import BadInput, erase, export, fork, verify
from imonopoly.gateway.identity import Identity, Role
from imonopoly.gateway.keys import Keys
from imonopoly.setup.plan import Plan
from imonopoly.storage.anonymizing import anonymized
from imonopoly.storage.folder import GameFolder, locked
from imonopoly.storage.reading import read_game
from ledger.core import COORDINATOR
from protos.game_pb2 import Detail
from protos.ledger_pb2 import Paper
from tests.support.debriefs import record_of
from tests.support.exports import contents, events, found, table, unpacked
from tests.support.games import in_memory, stored
from tests.support.hosts import imonopoly
from tests.support.personal_data import ERASABLE, IN_EVENTS, NAMES, do, personal_game, personal_lobby


@pytest.fixture
def game(tmp_path):
    personal_game(tmp_path / "Class 9b").close()
    return tmp_path / "Class 9b"


def payments(out):
    """With the players by their pseudonyms, as a teacher would join two exports."""
    aliases = {row["player"]: row["pseudonym"] for row in table(out, "standings")}
    return [[aliases.get(cell, cell) for cell in row.values()] for row in table(out, "transactions")]


def test_an_anonymous_export_holds_nothing_that_anybody_typed_or_drew(game, tmp_path):
    export(game, out=tmp_path / "named")
    shown = {word for word, _ in found([*ERASABLE, *IN_EVENTS], tmp_path / "named")}
    assert shown >= {*NAMES[:3], "Renamed Vera", "Announcing turnips", "Reason of radishes", *IN_EVENTS}

    out = shutil.copytree(tmp_path / "named", tmp_path / "anonymous")
    assert imonopoly("export", game, "--out", out, "--anonymous").returncode == 0
    assert found([*ERASABLE, *IN_EVENTS, "Quibble", "Class 9b"], out) == set()
    assert payments(out) == payments(tmp_path / "named")
    assert table(out, "deeds")[28]["name"] == "Badstraße"
    assert table(out, "rates")[1]["currency"] == "EUR"
    assert len({row["name"] for row in table(out, "standings")}) == 4


def test_a_group_of_streets_that_a_class_has_named_is_numbered():
    arrangement = Plan("plain", ["us"], {}).arrangement("groups")
    squares = arrangement.game.countries[0].edition.squares
    squares[1].group = squares[3].group = "Quibblegang"
    set_up = next(anonymized(record_of(in_memory(arrangement))).merged()).events[0]
    groups = [square.group for square in set_up.countries[0].edition.squares[:7]]
    assert groups == ["", "group 1", "", "group 1", "", "railroad", "light_blue"]


def test_nothing_anonymous_tells_the_time_of_day(tmp_path):
    personal_game(game := tmp_path / "game").close()
    fork(game, at=read_game(game).length, out=tmp_path / "fork")  # its last steps have the real time
    export(tmp_path / "fork", out=tmp_path / "named")
    export(tmp_path / "fork", out=(out := tmp_path / "anonymous"), anonymous=True)
    assert events(tmp_path / "named")[-1]["wall_ms"] > 10**12
    assert {event["wall_ms"] for event in events(out)} == {0}
    with ZipFile(out / "game.xlsx") as book:
        assert {part.date_time for part in book.infolist()} == {(1980, 1, 1, 0, 0, 0)}
        assert not re.search(rb"\d\d:\d\d", book.read("docProps/core.xml"))


def test_a_lists_other_columns_are_in_a_named_export_alone_and_stay_text(game, tmp_path):
    details = [Detail(heading="=Student id", value="=00731+1"), Detail(heading="Section", value="Otters")]
    with closing(GameFolder.open(game).open_log(COORDINATOR, writable=True)) as log:
        log.keep({"p2": Paper(name=NAMES[1], short_name="Yusuf W.", details=details)})
    export(game, out=(out := tmp_path / "out"))
    assert [list(row.values()) for row in table(out, "details")] == [
        ["p2", "'=Student id", "'=00731+1"],
        ["p2", "Section", "Otters"],
    ]
    row = load_workbook(out / "game.xlsx")["details"][2]
    assert [(cell.value, cell.data_type) for cell in row[2:]] == [("=00731+1", "s"), (NAMES[1], "s")]
    assert {file for _, file in found(["Otters"], out)} == {"details.csv", "game.xlsx"}
    export(game, out=out, anonymous=True)
    assert found(["Otters", "00731+1", "Student id", "Yusuf"], out) == set()


def test_no_export_holds_a_key_or_the_seed(game, tmp_path):
    secrets = GameFolder.open(game).secrets()
    keys = Keys(secrets.keys)
    identities = (Identity(Role.FACILITATOR), Identity(Role.TABLE, "us"), Identity(Role.PLAYER, "p1"))
    raw = (secrets.keys[:9], secrets.seed[:6])
    hidden = [*raw, *map(b64encode, raw), *(secret.hex().encode() for secret in raw)]
    hidden += [key.encode() for key in (keys.cluster, *map(keys.issue, identities))]
    for path in export(game, out=tmp_path / "out"):
        whole = unpacked(path.read_bytes())
        assert [secret for secret in hidden if secret in whole] == [], path.name


def test_before_the_end_no_file_depends_on_the_order_of_a_deck(tmp_path, monkeypatch):
    script = "game plain us\nplayer A us\nplayer B us\nstart\nA throw 1 2\nA buy"
    exports = []
    for shuffled in (lambda _, cards, occasion: list(cards), lambda _, cards, occasion: list(cards)[::-1]):
        monkeypatch.setattr("ledger.randomness.Randomness.shuffled", shuffled)
        out = tmp_path / f"out-{len(exports)}"
        export(game := stored(tmp_path / f"game-{len(exports)}", script), out=out)
        files = {name: unpacked(content) for name, content in contents(out).items()}
        exports.append((read_game(game).logs, files))
    assert exports[0][0] != exports[1][0]
    assert exports[0][1] == exports[1][1]


@pytest.mark.parametrize("crashed", [False, True])
def test_no_byte_of_a_name_or_text_is_left_in_an_erased_game(tmp_path, crashed):
    playing = personal_game(tmp_path / "played")
    if not crashed:
        playing.close()
    game = shutil.copytree(tmp_path / "played", tmp_path / "game")
    playing.close()
    (game / "position.game").write_text(f"player {NAMES[0]} us", encoding="utf-8")
    export(game, out=tmp_path / "before")
    assert {word for word, _ in found(ERASABLE, game)} >= set(ERASABLE) - set(NAMES[3:])

    if crashed:
        assert imonopoly("erase", game, "--yes").returncode == 0
    else:
        erase(game)
    assert found(ERASABLE, game) == set()
    assert verify(game).problems == ()
    export(game, out=tmp_path / "after")
    assert payments(tmp_path / "after") == payments(tmp_path / "before")
    assert all(row["name"] for row in table(tmp_path / "after", "standings"))


@pytest.mark.parametrize("ended", [False, True], ids=["before the start", "after the end"])
def test_a_game_is_erased_in_any_phase_and_without_its_secrets(tmp_path, ended):
    playing = personal_lobby(game := tmp_path / "game")
    for command in ("start", "ring_bell") if ended else ():
        do(playing, **{command: {}})
    playing.close()
    (game / "secrets.json").unlink()
    assert found(ERASABLE, game)
    erase(game)
    assert (found(ERASABLE, game), verify(game).problems) == (set(), ())


def test_a_game_that_is_open_or_damaged_is_not_erased(game):
    with locked(game), pytest.raises(BadInput, match="host"):
        erase(game)
    (game / "de.sqlite").unlink()
    before = contents(game)
    with pytest.raises(BadInput, match=r"de\.sqlite is missing"):
        erase(game)
    assert contents(game) == before
