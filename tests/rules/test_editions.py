"""The national editions, held to the tables that they were made from."""

import csv
from fractions import Fraction

import pytest

from board_node import editions
from board_node.editions.data import build, data_of
from imonopoly import simulate
from imonopoly.catalogue import catalogue, languages
from imonopoly.setup.plan import Plan
from imonopoly.setup.roster import read_roster
from imonopoly.setup.roster.countries import CountryNames
from ledger.money import read_rates
from tests.support.hosts import ROOT


def rows(name):
    with (ROOT / "tests/data" / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


CURRENCIES = {row["code"]: row for row in rows("currencies.csv")}
NAMES = rows("national_boards.csv")


def test_every_country_of_the_tables_has_an_edition_with_a_flag_and_a_stamp_of_its_own():
    shipped = [editions.load(code) for code in editions.SHIPPED]
    assert {edition.code for edition in shipped} == {row["code"] for row in NAMES} == set(CURRENCIES)
    assert len({e.flag for e in shipped}) == len({e.stamp.emblem for e in shipped}) == 25
    assert len({(e.stamp.outline, e.stamp.hue) for e in shipped}) == 25


@pytest.mark.parametrize("code", editions.SHIPPED)
def test_an_edition_has_the_names_and_money_that_were_found_and_says_which_are_weak(code):
    edition, money = editions.load(code), CURRENCIES[code]
    assert edition.name == money["country"]
    assert (edition.currency, edition.symbol) == (money["currency"], money["symbol"])
    assert edition.squares[39].price == 400 * int(money["scale"])
    found = {int(row["index"]): row for row in NAMES if row["code"] == code}
    for number, row in found.items():
        if code != "us" or edition.squares[number].group:
            assert edition.squares[number].name == row["name"]
    deeds = [found.get(number) for number, square in enumerate(edition.squares) if square.group]
    caveats = {caveat.key.removeprefix("caveat.") for caveat in edition.caveats}
    assert ("names_missing" in caveats) == (None in deeds)
    has_one_source = any(row and row["basis"].startswith("one source") for row in deeds)
    assert ("names_one_source" in caveats) == has_one_source
    assert ("scale_assumed" in caveats) == money["basis"].startswith("assumed")
    assert "scale_one_source" in caveats or not money["basis"].startswith("one source")
    assert build(code, data_of(edition)) == edition


def test_the_docs_list_every_edition():
    page = (ROOT / "docs/rules/boards.md").read_text(encoding="utf-8")
    for edition in map(editions.load, editions.SHIPPED):
        assert f"| `{edition.code}` | {edition.name} | {edition.currency} | {edition.scale} |" in page


def test_a_number_of_countries_goes_round_the_first_six():
    tables = [country.id for country in Plan(countries=["12"]).arrangement("").game.countries]
    assert tables == ["us", "uk", "de", "fr", "nl", "it", "us-2", "uk-2", "de-2", "fr-2", "nl-2", "it-2"]


def test_rates_make_salaries_equal_whichever_scale_comes_first():
    rates = read_rates(Plan(countries=["ru", "jp", "se", "es"]).arrangement("").game.rates)
    assert rates == {"ru": 1, "jp": Fraction(1, 1000), "se": Fraction(1, 50), "es": Fraction(1, 10)}


def test_all_editions_play_in_one_room():
    tally = simulate(countries=["all"], players=50, settings={"rounds": 6}, seed=1, audit_every_commit=True)
    assert (tally.finished, tally.problems) == (1, ())
    assert tally.journeys > 0


def test_a_roster_knows_each_country_in_every_language_and_by_its_flag():
    names = CountryNames(Plan(countries=["all"]).arrangement("").game.countries)
    for code in editions.SHIPPED:
        typed = [catalogue(language)[f"country.{code}"] for language in languages()]
        assert {names.table(name) for name in (*typed, code.upper(), editions.load(code).flag)} == {code}
    assert [names.table(name) for name in ("日本", "Россия", "Czech Republic")] == ["jp", "ru", "cz"]


@pytest.mark.parametrize(
    ("text", "countries", "read"),
    [
        ("Ada,No\nBen,Li\nClara,Au", "us de", [("Ada No", ""), ("Ben Li", ""), ("Clara Au", "")]),
        ("Ada,NO\nBen,in", "no in", [("Ada", "no"), ("Ben", "in")]),
        ("India\nAda\nBen", "us in", [("India", ""), ("Ada", ""), ("Ben", "")]),
        ("India\nAda\nJapan\nBen", "jp in", [("Ada", "in"), ("Ben", "jp")]),
    ],
)
def test_a_country_that_is_also_a_name_is_read_as_what_it_is_there(tmp_path, text, countries, read):
    (file := tmp_path / "class.csv").write_text(text, encoding="utf-8")
    tables = Plan(countries=countries.split()).arrangement("").game.countries
    assert [(listed.name, listed.country) for listed in read_roster(file, tables)] == read
