from codecs import BOM_UTF8
from operator import itemgetter
from pathlib import Path
from zipfile import ZipFile

import pytest
from openpyxl import load_workbook

from imonopoly import BadInput, export
from imonopoly.reports.columns import EVENT_FIELDS, TABLES
from tests.support.exports import assert_transactions_add_up_to_accounts, contents, events, table
from tests.support.games import TWO_TABLES, stored
from tests.support.hosts import ROOT, imonopoly
from tests.support.personal_data import do, personal_game, personal_lobby


@pytest.fixture
def exported(tmp_path):
    def exported(script):
        export(stored(tmp_path / "game", script), out=tmp_path / "out")
        return tmp_path / "out"

    return exported


def cells(out, name, *columns):
    return [" ".join(row[column] for column in columns) for row in table(out, name)]


def test_the_columns_are_those_that_were_promised(exported):
    out = exported(TWO_TABLES)
    promised = {
        "transactions": "seq,time,country,from,to,amount,reason,ref,square",
        "moves": "seq,time,country,player,dice,square,in_jail",
        "accounts": "player,country,cash",
        "deeds": "country,square,name,owner,price,house_cost,houses,mortgaged",
        "rates": "country,currency,rate",
        "revaluations": "seq,time,country,old_rate,new_rate,player,worth_before,worth_after",
        "standings": "rank,player,name,home,status,net_worth,citizenships",
    }
    for name, columns in promised.items():
        assert (out / f"{name}.csv").read_text(encoding="utf-8").startswith(columns)
    assert list(events(out)[0])[:6] == ["seq", "ledger", "position", "time", "type", "data"]


def test_a_move_shows_where_the_token_rests_after_cards_and_before_a_journey(exported):
    out = exported(f"""{TWO_TABLES}
        top us chance railroad
        A throw 3 4
        A buy
        A travel us 35
        A buy
        top us chest jail
        B throw 1 1
        top de chance deport
        C throw 3 4
        A throw 1 2
        B throw 1 2
        C fine
        C throw 5 5
        place C 1
    """)
    assert cells(out, "moves", "country", "player", "dice", "square", "in_jail") == [
        "us p1 3+4 15 0",
        "us p2 1+1 10 1",
        "de p3 3+4 7 0",
        "us p1 1+2 38 0",
        "us p2 1+2 10 1",
        "us p3 5+5 20 0",
    ]


def test_both_halves_of_an_exchange_share_a_ref_and_the_cause_comes_first(exported):
    out = exported(TWO_TABLES + "wait 90\nC exchange de us 119")
    first, second = (row for row in table(out, "transactions") if row["reason"] == "exchange")
    columns = itemgetter("country", "from", "to", "amount")
    assert (first["time"], *columns(first)) == ("90.000", "de", "p3", "exchange", "100")
    assert columns(second) == ("us", "exchange", "p3", "5")
    assert first["ref"] == second["ref"] != ""
    assert events(out)[int(second["seq"]) - 1]["data"]["amount"] == 5


def test_undone_steps_are_left_out_of_the_tables_and_kept_in_the_events(exported):
    out = exported(TWO_TABLES + "A throw 1 3\nundo us\nA throw 4 6")
    assert cells(out, "moves", "dice") == ["4+6"]
    assert "tax" not in cells(out, "transactions", "reason")
    throws = [(e["data"]["dice"], e["undone"]) for e in events(out) if e["type"] == "DiceThrown"]
    assert throws == [([1, 3], True), ([4, 6], False)]
    assert_transactions_add_up_to_accounts(out)


def test_the_books_show_who_lost_by_a_devaluation(exported):
    out = exported(
        TWO_TABLES + "A exchange us de 500\nrate de 75/2\nB resign us us\ndeed A de 39 houses 5\nend"
    )
    columns = ("country", "old_rate", "new_rate", "player", "worth_before", "worth_after")
    assert cells(out, "revaluations", *columns) == [
        "de 20 75/2 p1 1500 1266",
        "de 20 75/2 p2 1500 1500",
        "de 20 75/2 p3 1500 800",
        "de 20 75/2 p4 1500 800",
    ]
    assert cells(out, "rates", "country", "currency", "rate") == ["us USD 1", "de DEM 75/2"]
    assert cells(out, "standings", "rank", "name", "home", "status", "net_worth", "citizenships") == [
        "1 A us playing 2013 us",
        "2 C de playing 800 de",
        "2 D de playing 800 de",
        "4 B us resigned 0 us",
    ]
    deeds = cells(out, "deeds", "name", "owner", "price", "house_cost", "houses", "mortgaged")
    assert deeds[-1] == "Schlossallee p1 8000 4000 5 0"


def test_a_name_that_begins_like_a_formula_stays_text(exported):
    out = exported("game plain us\nplayer =1+1 us\nplayer @Zoë us\nstart")
    assert cells(out, "standings", "name") == ["'=1+1", "'@Zoë"]


def test_only_for_excel_do_the_tables_begin_with_a_byte_order_mark(exported, tmp_path):
    plain = contents(exported("game plain de\nplayer Zoë de\nplayer Bo de\nstart"))
    assert imonopoly("export", tmp_path / "game", "--out", tmp_path / "excel", "--excel").returncode == 0
    marked = contents(tmp_path / "excel")
    assert [name for name in TABLES if marked[f"{name}.csv"] != BOM_UTF8 + plain[f"{name}.csv"]] == []
    assert marked["events.jsonl"] == plain["events.jsonl"]


@pytest.mark.parametrize(("last_line", "shown"), [("", False), ("end", True)])
def test_the_order_of_a_deck_is_exported_only_after_the_end(exported, last_line, shown):
    out = exported(TWO_TABLES + last_line)
    shuffles = [event for event in events(out) if event["type"] == "DeckShuffled"]
    assert ["cards" in event["data"] for event in shuffles] == [shown] * 4


def test_a_folder_that_cannot_be_written_is_bad_input(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(BadInput, match="file: File exists"):
        export(stored(tmp_path / "game", TWO_TABLES), out=tmp_path / "file")


def test_journeys_say_what_was_carried_and_where_they_ended(exported):
    out = exported(f"""{TWO_TABLES}
        A throw 2 3
        A buy
        A travel de 15
        A buy
        B throw 2 3
        B travel us 25
    """)
    assert cells(out, "journeys", "player", "from_country", "to_country", "reason", "carried", "square") == [
        "p1 us de railroad 1300 15",
        "p2 us us railroad 0 25",
    ]
    journey = table(out, "journeys")[0]
    kinds = [events(out)[int(journey[column]) - 1]["type"] for column in ("seq", "arrived_seq")]
    assert kinds == ["Departed", "Arrived"]


def test_ballots_say_who_voted_how(exported):
    out = exported(TWO_TABLES + "A propose us\nB vote us no\nC propose de\nD vote de yes\nB propose us")
    columns = ("country", "proposer", "outcome", "yes", "no")
    assert [[row[column] for column in columns] for row in table(out, "ballots")] == [
        ["us", "p1", "failed", "p1", "p2"],
        ["de", "p3", "passed", "p3 p4", ""],
        ["us", "p2", "open", "p2", ""],
    ]


def test_rate_changes_notes_and_net_worth_tell_of_a_devaluation(tmp_path):
    game, out = personal_game(tmp_path / "game"), tmp_path / "out"
    do(game, country="de", revalue={"percent": -20})
    do(game, country="us", revalue={"percent": 100})
    do(game, country="de", set_rate={"rate": "100/3"})
    export(tmp_path / "game", out=out)
    game.close()
    assert cells(out, "rate_changes", "country", "old_rate", "new_rate", "revalued", "percent") == [
        "de 20 25 de -20",
        "de 25 50 us 100",
        "de 50 100/3  ",
    ]
    worths = [row["net_worth"] for row in table(out, "net_worth") if row["player"] == "p5"]
    assert list(dict.fromkeys(worths)) == ["1500", "1200", "600", "900"]
    assert cells(out, "notes", "kind", "country", "text") == [
        "announcement  Announcing turnips",
        "bookmark  Bookmark of parsnips",
        "reason us Reason of radishes",
        "reason de Undoing for leeks",
    ]


def test_a_game_that_has_not_started_exports_too(tmp_path):
    personal_lobby(tmp_path / "game").close()
    export(tmp_path / "game", out=(named := tmp_path / "named"))
    export(tmp_path / "game", out=(anonymous := tmp_path / "anonymous"), anonymous=True)
    assert cells(named, "standings", "player") == ["p1", "p2", "p3", "p5"]
    pseudonyms = cells(named, "standings", "pseudonym", "home")
    assert cells(anonymous, "standings", "name", "home") == sorted(pseudonyms)


def test_after_the_first_currency_is_devalued_only_steady_worth_is_what_the_screens_show(exported):
    out = exported(TWO_TABLES + "devalue us 40\nend")
    rows = cells(out, "standings", "name", "net_worth", "steady_worth")
    assert rows == ["C 2500 1500", "D 2500 1500", "A 1500 900", "B 1500 900"]


def sheet(out, name):
    header, *rows = load_workbook(out / "game.xlsx")[name].iter_rows()
    return [{heading.value: cell for heading, cell in zip(header, row, strict=True)} for row in rows]


def test_the_workbook_has_typed_cells_and_explains_every_column(exported):
    out = exported(TWO_TABLES + "wait 90\nrate de 75/2\nA throw 1 2\nA buy")
    bought = {name: cell.value for name, cell in sheet(out, "transactions")[-1].items()}
    assert itemgetter("time", "from", "amount", "ref", "from_name")(bought) == (90, "p1", 60, None, "A")
    assert sheet(out, "moves")[0]["dice"].value == "1+2"
    assert sheet(out, "rates")[1]["rate"].value == 37.5

    book = load_workbook(out / "game.xlsx")
    assert set(book.sheetnames) == {*TABLES, "columns"}
    explained = {(name, column) for name, column, meaning in book["columns"].values if meaning}
    for name in TABLES:
        assert {(name, heading.value) for heading in book[name][1]} <= explained
        assert (book[name].max_row - 1, book[name].freeze_panes) == (len(table(out, name)), "A2")


def test_any_name_stays_text_in_the_workbook(exported):
    names = ["=1+1", "+1", "-1", "@Zoë", "007", "TRUE", "<r>&</r>", "_x0041_", "a\uffffb"]
    out = exported("game plain us\n" + "".join(f"player {name} us\n" for name in names) + "start")
    named = [row["name"] for row in sheet(out, "standings")]
    assert [cell.value for cell in named] == [*names[:-1], "a_xFFFF_b"]
    with ZipFile(out / "game.xlsx") as book:  # or Excel would read _x0041_ as the letter A
        assert b">_x005F_x0041_<" in book.read("xl/sharedStrings.xml")
    assert {cell.data_type for cell in named} == {"s"}


def test_a_sum_that_a_spreadsheet_would_round_is_text(exported):
    out = exported(TWO_TABLES + "cash C de 9999999999999\nrate de 1/997")
    worths = {row["name"].value: row["net_worth"].value for row in sheet(out, "standings")}
    assert (worths["C"], worths["D"]) == (str(9999999999999 * 997), 30000 * 997)


def test_a_table_too_long_for_a_sheet_goes_on_in_the_next(exported, monkeypatch):
    monkeypatch.setattr("imonopoly.reports.workbook.MOST_ROWS", 50)
    out = exported(TWO_TABLES)
    names = [row["name"].value for part in ("deeds", "deeds 2") for row in sheet(out, part)]
    assert names == cells(out, "deeds", "name")


def test_the_reference_lists_the_columns_and_fields_that_are_exported(exported):
    out, page = exported(TWO_TABLES), (ROOT / "docs/reference/columns.md").read_text(encoding="utf-8")
    for file in out.glob("*.csv"):
        header = file.read_text(encoding="utf-8").splitlines()[0].replace(",", ", ")
        assert f"## `{file.name}`\n\nIts columns are `{header}`." in page
    assert list(events(out)[0]) == [field.name for field in EVENT_FIELDS]


def test_a_failed_export_leaves_the_earlier_one_whole(exported, tmp_path, monkeypatch):
    out, rename = exported(TWO_TABLES), Path.rename
    before, other = contents(out), stored(tmp_path / "other", TWO_TABLES + "A throw 1 3")

    def unless_the_report(source, target):
        if source.parts[-2:] == ("new", "report.html"):
            raise PermissionError(13, "Permission denied")
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", unless_the_report)
    with pytest.raises(BadInput, match=r"report\.html: Permission denied"):
        export(other, out=out)
    assert contents(out) == before


@pytest.mark.parametrize("out", ["game", "game/tables", "link/tables"])
def test_an_export_into_the_game_folder_is_refused(tmp_path, out):
    before = contents(game := stored(tmp_path / "game", TWO_TABLES))
    (tmp_path / "link").symlink_to(game)
    with pytest.raises(BadInput, match="inside the game's own folder"):
        export(game, out=tmp_path / out)
    assert contents(game) == before
