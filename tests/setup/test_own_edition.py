"""A facilitator's own edition: from its file to the table, the log and back."""

import json
import re
import shutil

import pytest

from board_node import editions
from board_node.house_rules import HOUSE_RULES
from board_node.local_rules import RULE_SETS
from imonopoly import BadInput, export, play_script, simulate, verify
from imonopoly.catalogue import catalogue
from imonopoly.players.scripts.runner import Script
from imonopoly.setup.board_files import with_board_files
from imonopoly.setup.boards.reading import read_board
from imonopoly.setup.boards.starter import starter
from imonopoly.setup.config import parse_config, read_config, write_config
from imonopoly.setup.plan import Plan, split_countries
from imonopoly.storage.anonymizing import anonymized
from imonopoly.storage.reading import read_game
from protos.gateway_pb2 import ListChoicesRequest, SetUpRequest
from tests.support.games import in_memory, news_of
from tests.support.gateway_api import api_of
from tests.support.hosts import QUIET, ROOT, Host, imonopoly
from tests.support.lobbies import Refused, ask, host_in

CAMPUS = ROOT / "docs/examples/campus.toml"
OZ = 'based_on = "us"\nname = "Oz"\n'
CORNERS = '{ name = "GO", kind = "go" }, { name = "Jail", kind = "jail" }, { name = "?", kind = "chance" }'
TINY = OZ + f'squares = [{CORNERS}, {{ name = "Park", kind = "free_parking" }}]\n'


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        (file := tmp_path / name).parent.mkdir(exist_ok=True)
        file.write_text(text, encoding="utf-8")
        return file

    return write


def test_the_example_changes_what_it_names_and_keeps_the_rest():
    campus = read_board(CAMPUS)
    office, cards = campus.squares[39], [f"{card.deck}.{card.id}" for card in campus.cards]
    assert (campus.code, campus.salary, campus.squares[2].name) == ("campus", 2000, "Community Chest")
    assert office.name == "President's Office"
    assert office.price == 5000
    assert office.mortgage == 2500
    assert office.house_cost == 2000
    assert [cards.count(card) for card in ("chest.grant", "chest.pay-150", "chance.railroad")] == [2, 0, 2]


def test_a_file_may_start_from_another_file_that_starts_from_a_national_edition(write):
    write(
        "boards/town.toml", 'based_on = "de"\nname = "Town"\n[names]\n1 = "Mill"\n[house_rules]\nhouses = 9'
    )
    text = 'based_on = "boards/town.toml"\nname = "Fair"\nscale = 2\nnames.3 = "Inn"\nhouse_rules.hotels = 1'
    fair = read_board(write("fair.toml", text))
    assert [fair.squares[n].name for n in (1, 3, 39)] == ["Mill", "Inn", "Schlossallee"]
    assert (fair.squares[39].price, dict(fair.house_rules)) == (800, {"houses": "9", "hotels": "1"})
    assert not fair.HasField("stamp")


@pytest.mark.parametrize("code", ["us", "jp", "ch"])
def test_a_starter_is_its_base_until_it_is_edited_and_every_line_that_it_suggests_works(write, code):
    text = starter(code)
    assert read_board(write("plain.toml", text)).squares == editions.load(code).squares
    edited = read_board(write("edited.toml", re.sub(r"^# (\w+ = |\[)", r"\1", text, flags=re.MULTILINE)))
    assert (set(edited.house_rules), edited.rules) == (set(HOUSE_RULES), "official")
    assert edited.squares[39].price == 500 * edited.scale


def test_new_board_writes_a_file_that_check_reads_and_overwrites_none(tmp_path):
    file = tmp_path / "Our School.toml"
    assert imonopoly("new-board", file, "--based-on", "uk").returncode == 0
    board = json.loads(imonopoly("check", file, "--json").stdout)
    assert (board["code"], board["squares"][39]["name"]) == ("ourschool", "Mayfair")
    again = imonopoly("new-board", file)
    assert (again.returncode, read_board(file).currency) == (2, "GBP")


@pytest.mark.parametrize(
    ("name", "code"),
    [("de.toml", "myde"), ("Año-2.toml.txt", "ano2"), ("学校.toml", "oz"), ("con.toml", "mycon")],
)
def test_a_code_comes_from_the_files_name_and_is_nobody_elses(write, name, code):
    assert read_board(write(name, OZ)).code == code


def test_a_list_of_countries_keeps_a_path_whole():
    typed = r"us de:quick My Boards/old town.toml:quick uk-2,C:\x\a.toml"
    assert split_countries(typed) == [
        "us",
        "de:quick",
        "My Boards/old town.toml:quick",
        "uk-2",
        r"C:\x\a.toml",
    ]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (
            '[squares.4]\nkind = "railroad"\nrents = [1]',
            ":3: square 4: price is missing, which a railroad needs",
        ),
        (
            '[names]\n39 = "X"\n[squares.39]\ngroup = "gren"',
            ':6: square 39: unknown group "gren"; did you mean',
        ),
        (
            '[squares.1]\ngroup = "utility"\n[squares.3]\ngroup = "utility"',
            ':4: square 1: unknown group "utility"',
        ),
        ('[squares.10]\nkind = "free_parking"', ":3: the board has no jail"),
        (
            "[squares.1]\nprice = 5\n[squares.3]\nprice = -5",
            ":6: square 3: price takes a whole number from 1",
        ),
        ("[squares.1]\nrent = 5", ':4: square 1: unknown key "rent"; did you mean "rents"'),
        (
            '[squares.1]\nprice = "5"',
            ":4: square 1: price takes a whole number from 1 to 1000000, without quotes",
        ),
        ("salary = 1,200", ":3: this is not valid TOML: write the number without separators"),
        ("[names]\n1 = King's Hall  # brown", ':4: this is not valid TOML: put the text in "quotes"'),
        ("[squares.40]\nprice = 5", ':3: there is no square "40"; the squares are numbered from 0 to 39'),
        ("[squares]\n5 = 300", ":4: write the heading [squares.5]"),
        (
            "[squares.1]\nprice = 5\nsalary = 9",
            ":5: square 1: salary must stand above every line in [brackets]",
        ),
        (
            "scale = 100000\n[squares.1]\nprice = 60000",
            ":5: square 1: 60000 times the scale of 100000 is more",
        ),
        ('[names]\n1 = "a\\nb"', ":4: the name of square 1 takes one line"),
        ("[cards.chance.go]\ntarget = 77", ':4: card chance.go: "go" leads to square 77, which is not there'),
        (
            '[cards.chance.go]\ntarget = "Boardwalk"',
            ":4: card chance.go: target takes the number of a square",
        ),
        ('[cards.chance.new]\neffect = "advance_to"', ":3: card chance.new: target is missing"),
        (
            "[cards.chance.jial]\ncopies = 0",
            ':3: effect is missing, which the new card "jial" needs; the chance',
        ),
        ('[cards.luck.x]\neffect = "go_to_jail"', ':3: card luck.x: unknown deck "luck"'),
        ('[cards.chance]\neffect = "pay"', ":3: a card is headed by its deck and its id"),
        ("[cards.chance.go]\ncopies = -1", ":4: copies takes a whole number"),
        (
            "[cards.chance.back-3]\namount = 40",
            ":4: card chance.back-3: move_back takes an amount from 1 to 39",
        ),
        ('[cards.chest.return]\neffect = "go_to_jail"', ':3: card chest.return: the id "return" is kept'),
        ("cards = []", ":3: the board has a chance square, and no card of that deck"),
        (
            TINY.removeprefix(OZ),
            ":1: card chance.illinois of us, which [cards.chance.illinois] with copies = 0",
        ),
        (
            TINY.removeprefix(OZ)
            + 'cards = [{ deck = "chance", id = "a", effect = "advance_to", target = 2 }]',
            ":4: every chance card leads to another card",
        ),
        (
            'cards = [\n{ deck = "chest", id = "a", effect = "pay", amount = 1 },\n'
            '{ deck = "chest", id = "a", effect = "pay", amount = 2 }]',
            ':5: card 2: another chest card has the id "a"',
        ),
        ("[house_rules]\nauction = false", ':4: unknown house rule "auction"; did you mean "auctions"'),
        ('[house_rules]\nhouses = "many"', ':4: houses cannot be "many"; it takes a whole number from 0 to'),
        ('rules = "oficial"', ':3: unknown rule set "oficial"; did you mean "official"'),
        ('code = "de"', ':3: the code "de" is taken'),
        ('code = "../x"', ":3: a code is 2 to 20 small letters"),
        ('[stamp]\noutline = "circle"\nhue = 1\nemblem = "<b>"', ":6: emblem takes an SVG path"),
    ],
    ids=lambda value: value[:30],
)
def test_a_fault_in_a_change_is_named_with_its_line_and_cause(write, text, said):
    file = write("oz.toml", OZ + text)
    with pytest.raises(BadInput, match=re.escape(f"{file}{said}")):
        read_board(file)


def test_a_fault_in_a_base_names_both_files(write):
    one = write("one.toml", 'name = "A"\nbased_on = "other.toml"')
    other = write("other.toml", OZ + "scale = 0")
    with pytest.raises(BadInput, match=re.escape(f"{one}:2: based_on: {other}:3: scale takes")):
        read_board(one)
    write("other.toml", 'name = "B"\nbased_on = "one.toml"')
    with pytest.raises(BadInput, match=r"one\.toml is based on itself"):
        read_board(one)
    other.unlink()
    with pytest.raises(BadInput, match=re.escape(f"{one}:2: based_on: {other}: No such file")):
        read_board(one)


def test_two_boards_of_one_name_are_not_taken_for_one(write):
    files = [str(write("a/oz.toml", OZ)), str(write("b/oz.toml", OZ + "scale = 2"))]
    with pytest.raises(BadInput, match='another board of this game has the code "oz"'):
        with_board_files(Plan(countries=files))


def test_a_bad_board_stops_the_host_before_it_makes_a_game(write, tmp_path):
    file = write("oz.toml", OZ + '[squares.10]\nkind = "free_parking"')
    done = imonopoly("host", tmp_path / "game", "--countries", f"us,{file}", *QUIET)
    assert (done.returncode, (tmp_path / "game").exists()) == (2, False)
    assert done.stderr.startswith(f"imonopoly: {file}:3: the board has no jail")


@pytest.mark.parametrize(
    ("rule", "steps"),
    [
        ("start_cash = 700", "expect cash A oz 700"),
        (
            "free_parking_pot = true",
            "A throw 1 3; expect pot oz 200; place B 17; B throw 1 2; expect cash B oz 1700",
        ),
        ("double_salary_on_go = true", "place A 37; A throw 1 2; expect cash A oz 1900"),
        ("double_salary_on_go = true", "place A 38; A throw 1 2; expect cash A oz 1700"),
        ("auctions = false", "A throw 1 2; A decline; refuse B bid 5; B throw 1 2; B buy"),
        ("houses = 1", "deed A oz 1; deed A oz 3; A build oz 1; refuse A build oz 3"),
        ("hotels = 0", "deed A oz 1 houses 4; deed A oz 3 houses 4; refuse A build oz 1"),
        ("interest_percent = 50", "deed A oz 1 mortgaged; A unmortgage oz 1; expect cash A oz 1455"),
        (
            "trade_buildings = true",
            "deed A oz 1; deed A oz 3 houses 1; A offer B give oz:3 get 5oz; B accept; expect owner oz 3 B",
        ),
    ],
)
def test_a_house_rule_holds_in_a_script_beside_its_board(write, rule, steps):
    write("oz.toml", f"{OZ}[house_rules]\n{rule}")
    script = f"game classic oz.toml; player A oz; player B oz; start; {steps}"
    play_script(write("rule.game", script.replace("; ", "\n")))


def test_a_house_rule_holds_at_its_own_table_whatever_the_preset_says(write):
    write("oz.toml", OZ + 'rules = "official"\n[house_rules]\nstart_cash = 700')
    game = read_config(write("party.toml", 'countries = ["oz.toml", "us", "oz:imoc"]')).arrangement("").game
    tables = [(country.id, country.rules, country.start_cash) for country in game.countries]
    assert tables == [("oz", "official", 700), ("us", "imoc", 7000), ("oz-2", "imoc", 700)]


def test_every_house_rule_has_its_sentences():
    for name, rule in HOUSE_RULES.items():
        assert {f"house_rule.{name}.{word}" for word in rule.words} <= set(catalogue())
        assert not rule.numbers or f"house_rule.{name}" in catalogue()


@pytest.mark.parametrize("rules", RULE_SETS)
def test_an_own_edition_plays_by_any_rule_set_and_leaves_no_word_in_an_anonymous_record(rules, tmp_path):
    game, countries = tmp_path / "game", [f"{CAMPUS}:{rules}"]
    tally = simulate(preset="classic", countries=countries, settings={"rounds": 8}, seed=1, out=game)
    assert (tally.finished, tally.problems) == (1, ())
    record = read_game(game)
    for told, read in ((True, record), (False, anonymized(record))):
        events = "".join(str(event) for commit in read.merged() for event in commit.events)
        assert [word in events for word in ("grant", "lunch", "Bike Shed", "Credits")] == [told] * 4
    assert "Caught copying" not in events


def test_every_house_rule_at_once_survives_faults_among_other_countries(write):
    file = write("oz.toml", re.sub(r"^# (\w+ = |\[)", r"\1", starter("us"), flags=re.MULTILINE))
    tally = simulate(preset="plain", countries=["de", str(file)], settings={"rounds": 6}, seed=1, faults=True)
    assert (tally.finished, tally.problems) == (1, ())


def test_a_saved_set_up_carries_its_boards(write):
    shutil.copy(CAMPUS, write("campus.toml", ""))
    plan = read_config(write("game.toml", 'countries = "us campus.toml:official"\n[boxes.campus]\nscale = 3'))
    saved = write_config(Plan.of(in_memory(plan.arrangement("test")).coordinator.state, {}))
    assert parse_config(saved, "saved").arrangement("test") == plan.arrangement("test")
    line = saved[: saved.index("price = 500")].count("\n") + 1
    with pytest.raises(BadInput, match=f"saved:{line}: square 39: price takes"):
        parse_config(saved.replace("price = 500", "price = 0"), "saved")


def test_a_cards_own_words_are_told_when_it_is_drawn():
    steps = "game classic campus.toml; player A campus; player B campus; start"
    game = Script(str(CAMPUS)).play(f"{steps}; top campus chest grant; A throw 1 1".replace("; ", "\n"))
    told = next(game.translator().say(said) for said in news_of(game, "campus") if "CardDrawn" in said.key)
    assert told == "“Your grant has come through.” A draws: A windfall of cr\xa01,200."


def test_a_game_resumes_ends_and_is_exported_once_the_file_is_gone(write, tmp_path):
    shutil.copy(CAMPUS, file := write("campus.toml", ""))
    game = tmp_path / "game"
    options = ("--preset", "plain", "--countries", f"{file},us", "--bots", 4, "--set", "rounds=5")
    with Host(game, *options, "--bot-delay", 60) as host, api_of(host) as api:
        api.order(start={})
        api.picture(api.facilitator, lambda picture: len(picture.boards) == 2)
    file.unlink()
    with Host(game, "--start", "--bot-delay", 0) as host:
        assert host.wait_for("Winner: ")
    assert verify(game).ok
    export(game, out=tmp_path / "out")
    assert "campus,39,President's Office," in (tmp_path / "out/deeds.csv").read_text(encoding="utf-8")


def test_the_console_adds_a_board_keeps_it_through_changes_and_never_reads_the_hosts_disk(tmp_path):
    def load(name, text):
        ask(host, "LoadSetUp", file_name=name, content=text.encode())
        return parse_config(ask(host, "SaveSetUp").toml, "saved")

    with host_in(tmp_path, tmp_path / "game", "--countries", "us") as host, api_of(host) as api:
        for text in (f"countries = ['{CAMPUS}']", f"based_on = '{CAMPUS}'\nname = 'Oz'"):
            with pytest.raises(
                Refused, match=r"oz\.toml:1: .*cannot be read from here; add that board first"
            ):
                load("oz.toml", text)
        text = ask(host, "StarterBoard", based_on="de").toml
        assert load("town.toml", text).countries == ["us", "town"]
        plan = load("town.toml", text.replace("Badstraße", "Mill"))
        assert (plan.countries, plan.own_editions["town"].squares[1].name) == (["us", "town"], "Mill")
        assert load("fair.toml", 'based_on = "town.toml"\nname = "Fair"').own_editions["fair"].scale == 20
        assert ask(host, "StarterBoard", based_on="town").toml == starter("us")
        offered = api.stub.ListChoices(ListChoicesRequest(key=api.facilitator)).editions
        assert [edition.code for edition in offered][-2:] == ["town", "fair"]
        api.stub.SetUp(SetUpRequest(key=api.facilitator, countries=["fair:official", "uk"]))
        assert parse_config(ask(host, "SaveSetUp").toml, "saved").countries == ["fair:official", "uk"]
