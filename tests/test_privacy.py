"""Anonymous exports, erased games, and what no export ever holds."""

import re
import shutil
from base64 import b64encode

import pytest

from client.gateway.keys import Holder, Keys, Role
from imonopoly import BadInput, erase, export, simulate, verify
from imonopoly.history.anonymizing import anonymized, renumbered
from imonopoly.history.folder import GameFolder, locked, seed_from
from imonopoly.history.reading import read_game
from imonopoly.history.verifying import problems_in
from imonopoly.reports.tables import tables
from imonopoly.setup.plan import Plan
from imonopoly.simulation.local_game import LocalGame
from tests.debriefs import record_of
from tests.exports import contents, found, recording_in, table, unpacked
from tests.games import stored
from tests.hosts import imonopoly
from tests.personal import ERASABLE, IN_EVENTS, NAMES, do, personal_game, personal_lobby


@pytest.fixture
def game(tmp_path):
    personal_game(tmp_path / "Class 9b").close()
    return tmp_path / "Class 9b"


def test_an_anonymous_export_holds_nothing_that_anybody_typed_or_drew(game, tmp_path):
    export(game, out=tmp_path / "named")
    shown = {word for word, _ in found([*ERASABLE, *IN_EVENTS], tmp_path / "named")}
    assert shown >= {*NAMES[:3], "Renamed Vera", "Announcing turnips", "Reason of radishes", *IN_EVENTS}

    out = shutil.copytree(tmp_path / "named", tmp_path / "anonymous")
    assert imonopoly("export", game, "--out", out, "--anonymous").returncode == 0
    assert found([*ERASABLE, *IN_EVENTS, "Quibble", "Class 9b"], out) == set()
    assert table(out, "transactions") == table(tmp_path / "named", "transactions")
    assert table(out, "deeds")[28]["name"] == "Badstraße"
    assert table(out, "rates")[1]["currency"] == "EUR"
    assert len({row["name"] for row in table(out, "standings")}) == 4


def test_a_group_of_streets_that_a_class_has_named_is_numbered():
    arrangement = Plan("plain", ["us"], {}).arrangement("groups")
    squares = arrangement.game.countries[0].edition.squares
    squares[1].group = squares[3].group = "Quibblegang"
    set_up = next(anonymized(record_of(LocalGame(arrangement, seed_from(0)))).merged()).events[0]
    groups = [square.group for square in set_up.countries[0].edition.squares[:7]]
    assert groups == ["", "group 1", "", "group 1", "", "railroad", "light_blue"]


def test_the_anonymous_report_does_not_keep_the_order_of_the_roster(tmp_path):
    roster = "".join(f"player {letter} us\n" for letter in "ABCDEFGHIJKL")
    export(stored(tmp_path / "game", f"game plain us\n{roster}start"), out=tmp_path / "out", anonymous=True)
    pseudonyms = {row["player"]: row["name"] for row in table(tmp_path / "out", "standings")}
    in_order = [f"Player {number}" for number in range(1, 13)]
    assert sorted(pseudonyms.values()) == sorted(in_order)
    assert [pseudonyms[f"p{number}"] for number in range(1, 13)] != in_order

    recording = recording_in((tmp_path / "out/report.html").read_bytes())
    first_named = dict.fromkeys(re.findall(rb"Player \d+", recording))
    assert [name.decode() for name in first_named] == in_order


def test_renumbered_players_have_played_the_same_game(tmp_path):
    simulate(preset="classroom", countries=["us", "de"], players=6, seed=2, out=tmp_path / "game")
    anonymous = anonymized(read_game(tmp_path / "game"))
    shuffled = renumbered(anonymous)

    def results(record):
        return sorted((name, *rest) for _, _, name, *rest in tables(record).rows["standings"])

    assert problems_in(shuffled) == []
    assert results(shuffled) == results(anonymous)
    assert all(paper.name.endswith(f" {id[1:]}") for id, paper in shuffled.papers.items())


def test_no_export_holds_a_key_or_the_seed(game, tmp_path):
    secrets = GameFolder.open(game).secrets()
    keys = Keys(secrets.keys)
    holders = (Holder(Role.FACILITATOR), Holder(Role.TABLE, "us"), Holder(Role.PLAYER, "p1"))
    raw = (secrets.keys[:9], secrets.seed[:6])
    hidden = [*raw, *map(b64encode, raw), *(secret.hex().encode() for secret in raw)]
    hidden += [key.encode() for key in (keys.cluster, *map(keys.issue, holders))]
    for path in export(game, out=tmp_path / "out"):
        whole = unpacked(path.read_bytes())
        assert [secret for secret in hidden if secret in whole] == [], path.name


def test_before_the_end_no_file_depends_on_the_order_of_a_deck(tmp_path, monkeypatch):
    script = "game plain us\nplayer A us\nplayer B us\nstart\nA throw 1 2\nA buy"
    exports = []
    for shuffled in (lambda _, cards, occasion: list(cards), lambda _, cards, occasion: list(cards)[::-1]):
        monkeypatch.setattr("ledger.chance.Chance.shuffled", shuffled)
        out = tmp_path / f"out-{len(exports)}"
        export(game := stored(tmp_path / f"game-{len(exports)}", script), out=out)
        files = {name: unpacked(content) for name, content in contents(out).items()}
        # A workbook says when it was made.
        files["game.xlsx"] = re.sub(rb"\d{4}-\d\d-\d\dT[\d:]+Z", b"", files["game.xlsx"])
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
    assert table(tmp_path / "after", "transactions") == table(tmp_path / "before", "transactions")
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
