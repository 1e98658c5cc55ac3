"""`imonopoly check`."""

import json
import re

import pytest

from board_node import editions
from imonopoly import BadInput
from imonopoly.cli.check import check
from imonopoly.setup.boards.reading import read_board
from tests.project.test_docs import example
from tests.support.hosts import ROOT, imonopoly

EDITIONS = ROOT / "board_node/editions"
AMERICAN = (EDITIONS / "us.toml").read_text(encoding="utf-8")


@pytest.fixture
def checked(tmp_path, capsys):
    def checked(name, text, **options):
        (path := tmp_path / name).write_text(text, encoding="utf-8")
        check(path, **options)
        return capsys.readouterr().out

    return checked


def test_a_roster_is_one_json_object_with_namesakes_told_apart(tmp_path):
    (path := tmp_path / "class.csv").write_text("Name;Land\nZoë;Italien\nzoë;us-2\nBo;\n", encoding="utf-8")
    done = imonopoly("check", path, "--json")
    assert (done.returncode, done.stderr) == (0, "")
    assert json.loads(done.stdout)["players"] == [
        {"name": "Zoë", "country": "it"},
        {"name": "zoë (2)", "country": "us-2"},
        {"name": "Bo", "country": ""},
    ]
    done = imonopoly("check", path, "--json", "--countries", "us,de")
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr == (
        f'imonopoly: {path}:2: no country "Italien" in this game; it has us, de '
        "(--table-column none asks for no tables)\n"
    )


def test_a_config_shows_the_game_that_it_makes(checked):
    text = 'preset = "classroom"\ncountries = ["us", "de:official"]\nminutes = 30\nrate.de = 18.5\n'
    config = json.loads(checked("lesson.toml", text, as_json=True))
    assert (config["rules"], config["rates"]) == ({"us": "imoc", "de": "official"}, {"us": "1", "de": "37/2"})
    assert [config["settings"][key] for key in ("minutes", "rounds", "silence")] == [30, None, True]
    assert "  silence = yes\n" in checked("lesson.toml", text)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Ada\nBo", "A roster of 2 names"),
        ("sep=;\nAda;us", "A roster of 1 name"),
        ("minutes = 5", "A config"),
        ('countries = ["de"]\n[boxes.de]\ncurrency = "EUR"\nsymbol = "€"\nscale = 1', "A config"),
        (example("rules/boards.md", "toml"), "A board: Germany, in DEM (DM) at a scale of 20"),
    ],
    ids=range(5),
)
def test_a_file_is_known_by_what_it_holds(checked, text, kind):
    assert checked("saved.txt", text).startswith(kind)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("\nminuts = 5", ':2: unknown setting "minuts"; did you mean "minutes"'),
        ("rate_de = 3", ':1: unknown setting "rate_de"; did you mean "rate.de"'),
        ("bots = 2\nrent = notify\n", ':2: this is not valid TOML: put the text in "quotes"'),
        ("bots = 2\nstart cash: 900", ":2: this is not valid TOML: write the line as key = value"),
        ("bots = 2\nbots = 3\n", ":2: this is not valid TOML: Cannot overwrite"),
        ('basedon = "us"\nname = "Oz"', ':1: unknown key "basedon"; did you mean "based_on"'),
        ('based_on = "us"\nname = “Oz”', ":2: this is not valid TOML: use straight quotation marks"),
        ('based_on\xa0= "us"', ":1: this is not valid TOML: use ordinary spaces"),
        ("```toml\nbots = 2\n```", ":1: this is not valid TOML: remove the lines that begin with"),
        ("bots = 2\n[settings]\nMinutes = 'x'", ":3: minutes cannot be"),
    ],
)
def test_a_bad_file_is_named_with_its_line_and_cause(checked, text, said):
    with pytest.raises(BadInput, match=said):
        checked("saved.toml.txt", text)


def test_a_script_or_a_bad_roster_is_not_taken_for_toml(checked):
    with pytest.raises(BadInput, match="this is a game script"):
        checked("lesson.game", "game party us de\nplayer A us\nstart")
    with pytest.raises(BadInput, match=':2: unknown country "Atlantis"; choose from us, uk, de'):
        checked("saved.txt", "Ada,us\nBo,Atlantis")


@pytest.mark.parametrize("code", editions.codes())
def test_every_edition_passes_and_reads_as_the_game_loads_it(code):
    assert read_board(EDITIONS / f"{code}.toml") == editions.load(code)


def test_a_name_on_a_board_keeps_its_curly_quotes_and_has_its_accents_composed(tmp_path):
    text = 'based_on = "us"\nname = "O\xa0“Z”"\n[names]\n5 = "Su\u0308d"\n'
    (path := tmp_path / "oz.toml").write_text(text, encoding="utf-8")
    edition = read_board(path)
    assert (edition.name, edition.squares[5].name) == ("O\xa0“Z”", "Süd")


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        (" price = 60,", "", ":15: square 1: price is missing, which a street needs"),
        ("price = 120", "prise = 120", ':23: square 9: unknown key "prise"; did you mean "price"?'),
        ("price = 120", 'price = "120"', ":23: square 9: price takes a whole number from 1"),
        ('"red"', '"rde"', ':35: square 21: unknown group "rde"; did you mean "red"?'),
        ('"utility"', '"utilty"', ':26: square 12: unknown kind "utilty"; did you mean "utility"?'),
        ("[2, 10, ", "[", ":15: square 1: a street has 6 rents"),
        ("tax = 75", "tax = 75, price = 1", ":52: square 38: a tax takes no price"),
        ('kind = "jail"', 'kind = "free_parking"', ":13: the board has no jail"),
        ('kind = "free_parking"', 'kind = "go"', ":34: square 20: square 0 is the go already"),
        ("target = 39", "target = 40", ':61: card 5: "boardwalk" leads to square 40, which is not there'),
        (", target = 24", "", ":58: card 2: target is missing"),
        ('"move_back"', '"go_back"', ':65: card 9: unknown effect "go_back"; did you mean'),
        ("salary", "sallary", ':9: unknown key "sallary"; did you mean "salary"?'),
        ("scale = 1", "scale = 0", ":7: scale takes a whole number from 1"),
        ('name = "United States"', 'based_on = "us"', ": name is missing"),
        ('symbol = "$"', "", ": symbol is missing"),
        ("scale = 1", 'scale = 1\nbased_on = "usa"', ':8: unknown edition "usa"; did you mean "us"?'),
        ("115 },\n]", '115 },\n]\n[names]\n40 = "X"', ':91: names: there is no square "40"'),
        ("115 },\n]", "115 },\n]\n[names]\nscale = 2", ":91: scale must stand above the line [names]"),
        ("salary = 200", "salary = ", ":9: this is not valid TOML"),
    ],
)
def test_a_bad_board_is_named_with_its_line_and_cause(tmp_path, right, wrong, said):
    (path := tmp_path / "oz.toml").write_text(AMERICAN.replace(right, wrong, 1), encoding="utf-8")
    with pytest.raises(BadInput, match=re.escape(f"{path}{said}")):
        read_board(path)
