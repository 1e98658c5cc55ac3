import json

import pytest

from imonopoly import BadInput, export
from tests.exports import assert_transactions_add_up_to_accounts, table
from tests.games import TWO_TABLES, stored


@pytest.fixture
def exported(tmp_path):
    def exported(script):
        export(stored(tmp_path / "game", script), out=tmp_path / "out")
        return tmp_path / "out"

    return exported


def events(out):
    return [json.loads(line) for line in (out / "events.jsonl").read_text(encoding="utf-8").splitlines()]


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
    out = exported(
        TWO_TABLES
        + """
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
"""
    )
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
    assert [first[key] for key in ("time", "country", "from", "to", "amount")] == [
        "90.000",
        "de",
        "p3",
        "exchange",
        "100",
    ]
    assert [second[key] for key in ("country", "from", "to", "amount")] == ["us", "exchange", "p3", "5"]
    assert first["ref"] == second["ref"] != ""
    assert events(out)[int(second["seq"]) - 1]["data"]["amount"] == 5


def test_undone_steps_are_left_out_of_the_tables_and_kept_in_the_events(exported):
    out = exported(TWO_TABLES + "A throw 1 3\nundo us\nA throw 4 6")
    assert cells(out, "moves", "dice") == ["4+6"]
    assert "tax" not in cells(out, "transactions", "reason")
    assert [(e["data"]["dice"], e["undone"]) for e in events(out) if e["type"] == "DiceThrown"] == [
        ([1, 3], True),
        ([4, 6], False),
    ]
    assert_transactions_add_up_to_accounts(out)


def test_the_books_show_who_lost_by_a_devaluation(exported):
    out = exported(
        TWO_TABLES + "A exchange us de 500\nrate de 75/2\nB resign us us\ndeed A de 39 houses 5\nend"
    )
    assert cells(
        out, "revaluations", "country", "old_rate", "new_rate", "player", "worth_before", "worth_after"
    ) == [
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
    assert (
        cells(out, "deeds", "name", "owner", "price", "house_cost", "houses", "mortgaged")[-1]
        == "Schlossallee p1 8000 4000 5 0"
    )


def test_a_name_that_begins_like_a_formula_stays_text(exported):
    out = exported("game plain us\nplayer =1+1 us\nplayer @Zoë us\nstart")
    assert cells(out, "standings", "name") == ["'=1+1", "'@Zoë"]


@pytest.mark.parametrize(("last_line", "shown"), [("", False), ("end", True)])
def test_the_order_of_a_deck_is_exported_only_after_the_end(exported, last_line, shown):
    shuffles = [
        event for event in events(exported(TWO_TABLES + last_line)) if event["type"] == "DeckShuffled"
    ]
    assert ["cards" in event["data"] for event in shuffles] == [shown] * 4


def test_a_place_that_cannot_be_written_is_bad_input(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(BadInput, match="file"):
        export(stored(tmp_path / "game", TWO_TABLES), out=tmp_path / "file")
