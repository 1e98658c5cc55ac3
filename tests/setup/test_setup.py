"""Presets, editions, and the files that users bring."""

import codecs
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from board_node import editions
from imonopoly import BadInput, ScriptFailed, play_script
from imonopoly.players import scripts
from imonopoly.players.scripts.expectations import EXPECTATIONS
from imonopoly.setup.config import read_config
from imonopoly.setup.plan import Plan
from imonopoly.setup.roster import read_roster
from imonopoly.setup.settings import PRESETS, SETTINGS
from ledger.money import read_rates
from protos.game_pb2 import Settings
from tests.support.games import TWO_TABLES, scripted
from tests.support.hosts import ROOT, imonopoly

COUNTRIES = Plan(countries=["us", "de"]).arrangement("").game.countries
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"]


def written(tmp_path, text, encoding="utf-8"):
    (path := tmp_path / "file").write_bytes(text.encode(encoding))
    return path


def test_the_settings_page_gives_every_presets_values():
    rows = [
        line.strip("|").split("|")
        for line in (ROOT / "docs/reference/settings.md").read_text(encoding="utf-8").splitlines()
    ]
    header, *body = ([cell.strip(" `") for cell in row] for row in rows if len(row) == len(PRESETS) + 1)
    assert set(header[1:]) == set(PRESETS)
    for column, preset in enumerate(header[1:], 1):
        assert {row[0]: row[column] or row[1] for row in body[1:]} == PRESETS[preset].settings


def test_every_setting_can_be_set():
    assert {*SETTINGS, "preset"} == set(Settings.DESCRIPTOR.fields_by_name)


def test_a_number_of_countries_reuses_editions_and_rates_make_salaries_equal():
    game = Plan(countries=["8"], settings={"rate.uk": "0.5"}).arrangement("").game
    assert [country.name for country in game.countries][-3:] == [
        "Italy",
        "United States 2",
        "United Kingdom 2",
    ]
    assert read_rates(game.rates) == {
        "us": 1,
        "uk": Fraction(1, 2),
        "de": 20,
        "fr": 100,
        "nl": 100,
        "it": 100,
        "us-2": 1,
        "uk-2": 1,
    }
    assert read_rates(Plan(countries=["de", "us"]).arrangement("").game.rates) == {
        "de": 1,
        "us": Fraction(1, 20),
    }


@pytest.mark.parametrize(
    ("plan", "said"),
    [
        (Plan(countries=["0"]), "not 0"),
        (Plan(countries=["65"]), "not 65"),
        (Plan(countries=["us:oficial"]), 'did you mean "official"'),
        (Plan(countries=["us:newopoly"], bots=7), "newopoly takes at most 6 players, not 7"),
        (Plan(countries=["us"], settings={"ending": "deck"}), "newopoly played alone.*the rules imoc"),
        (Plan(countries=["us:newopoly", "uk"], settings={"ending": "fortune"}), "has 2 tables"),
        (Plan(settings={"pace": "fast"}), "free or baton"),
        (Plan(settings={"rounds": "0"}), "from 1"),
        (Plan(settings={"stamps_needed": "none"}), "whole number"),
        (Plan(settings={"rate.fr": "2"}), 'no country "fr"'),
        (Plan(settings={"rate.de": "-2"}), "positive"),
        (Plan(settings={"rate.us": "2"}), "first country"),
    ],
)
def test_a_bad_set_up_names_its_cause(plan, said):
    with pytest.raises(BadInput, match=said):
        plan.arrangement("")


@pytest.mark.parametrize(
    ("code", "currency", "dearest", "price"),
    [
        ("us", "USD", "Boardwalk", 400),
        ("uk", "GBP", "Mayfair", 400),
        ("de", "DEM", "Schlossallee", 8000),
        ("fr", "FRF", "Rue de la Paix", 40_000),
        ("nl", "NLG", "Kalverstraat (Amsterdam)", 40_000),
        ("it", "ITL", "Parco della Vittoria", 40_000),
    ],
)
def test_an_edition_has_its_own_names_and_currency(code, currency, dearest, price):
    edition = editions.load(code)
    assert edition.currency == currency
    assert edition.squares[39].name == dearest
    assert edition.squares[39].price == price
    assert (len({square.name for square in edition.squares if square.group}), len(edition.cards)) == (28, 32)


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("settings", ["[settings]\r\n", ""])
def test_a_config_is_read(tmp_path, encoding, settings):
    text = f'# für Montag\r\npreset = "classroom"\r\ncountries = ["us", "de"]\r\n{settings}'
    text += "rejoin = false\r\nrate.de = 18.5\r\n"
    assert read_config(written(tmp_path, text, encoding)) == Plan(
        "classroom", ["us", "de"], {"rejoin": "False", "rate.de": "18.5"}
    )


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('bots = 2\npreset = "fun"', ':2: unknown preset "fun"'),
        ("[settings]\nminutes = 5\nminuts = 5", ':3: unknown setting "minuts"; did you mean "minutes"'),
        ("minutes = -5", ":1: minutes cannot be"),
        ('\nbots = "two"', ":2: bots takes a whole number"),
        ('countries = ["us", "xx"]', ':1: unknown country "xx"'),
        ("\n", "empty"),
        ("rate.de = 0", ":1: rate.de cannot be"),
        ("\npreset = party", "not valid TOML.*line 2"),
    ],
)
def test_a_bad_config_is_named_with_its_line_and_cause(tmp_path, text, said):
    with pytest.raises(BadInput, match=said):
        read_config(written(tmp_path, text))


@pytest.mark.parametrize("encoding", [*ENCODINGS, "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "name,country\nZoë One,de\nPlayer Two,\n",
        "Class 9\r\n\r\nCOUNTRY;Name\r\nGermany; Zoë One \r\n;\r\n;Player Two",
        "Last name\tFirst name\tTable\nOne\tZoë\tDE\nTwo\tPlayer\n",
        'sep=,\n"Zoë One",de\nPlayer Two\n',
        "```\n,Zoë One,,de\n,Player Two,,\n```\n",
    ],
)
def test_a_roster_is_read_as_people_save_it(tmp_path, text, encoding):
    people = read_roster(written(tmp_path, text, encoding), COUNTRIES)
    assert [(one.name, one.country) for one in people] == [("Zoë One", "de"), ("Player Two", "")]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("name,country\nOne,us\nTwo,xx", ':3: no country "xx"'),
        ("name\n", "has 0"),
        ("One,Student\nTwo,Student", ":1: it is not clear which columns"),
        ("country\nde", ':1: "country" may be a heading'),
    ],
)
def test_a_bad_roster_is_named_with_its_line_and_cause(tmp_path, text, said):
    with pytest.raises(BadInput, match=said):
        read_roster(written(tmp_path, text), COUNTRIES)


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_script_is_read_in_any_usual_encoding(tmp_path, encoding):
    text = "game classic us\r\nplayer Zoë us # first\r\nplayer B us\r\nstart\r\nexpect seats us B Zoë"
    with pytest.raises(ScriptFailed, match=":5: expect seats us B Zoë: found Zoë B"):
        play_script(written(tmp_path, text, encoding))


@pytest.mark.parametrize("read", [read_config, play_script])
def test_a_file_that_is_not_unicode_is_named_with_the_line_of_its_first_accent(tmp_path, read):
    with pytest.raises(BadInput, match=":2: this is not Unicode text; save the file as UTF-8"):
        read(written(tmp_path, "# Lesson 1\r\n# für Montag\r\n", "cp1252"))


@pytest.mark.parametrize(
    ("line", "status", "said"),
    [
        ("A throw 1 2", 0, ""),
        ("expect cash A us 1", 1, ":8: expect cash A us 1: found 1500"),
        ("B throw 1 2", 1, ":8: B throw 1 2: refused: A throws next."),
        ("refuse A throw 1 2", 1, ":8: refuse A throw 1 2: it was not refused"),
        ("A trow 1 2", 2, ':8: unknown word "trow"; did you mean "throw"'),
        ("refuse A trow 1 2", 2, ':8: unknown word "trow"'),
        ("expect cash Z us 1", 2, ':8: no player "Z"'),
        ("cash A us", 2, ":8: the amount is missing"),
    ],
)
def test_script_names_the_first_line_that_does_not_hold(tmp_path, line, status, said):
    done = imonopoly("script", written(tmp_path, TWO_TABLES + line))
    assert (done.returncode, len(done.stderr.splitlines())) == (status, bool(status))
    assert said in done.stderr


@pytest.mark.parametrize(
    "data", [b"", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" * 9, codecs.BOM_UTF16_LE + b"g", b"start"]
)
def test_a_file_that_is_no_script_is_bad_input(tmp_path, data):
    (tmp_path / "file").write_bytes(data)
    with pytest.raises(BadInput, match=r"file(:1)?: .*(`game|not Unicode)"):
        play_script(tmp_path / "file")


OPENINGS = [
    *scripts.FACILITATOR_WORDS,
    *(f"A {verb}" for verb in scripts.PLAYER_WORDS),
    *(f"expect {what}" for what in EXPECTATIONS),
    *("refuse", "wait", "player", "set"),
]
WORDS = [
    *("A", "C", "us", "de", "0", "1", "5", "39", "40", "-1", "9" * 20, "²", "jail", "yes", "houses"),
    *("give", "get", "us:1", "us:²", "5us", "us:free", "chance", "1/0", "é"),
]


@given(
    st.lists(st.tuples(st.sampled_from(OPENINGS), st.lists(st.sampled_from(WORDS), max_size=5)), max_size=6)
)
def test_no_line_of_a_script_ends_in_a_traceback(lines):
    script = scripted(TWO_TABLES)
    for opening, rest in lines:
        try:
            script.play(" ".join([opening, *rest]))
        except (BadInput, ScriptFailed):
            assert script.game.problems() == []
