import pytest

from imonopoly.reports.debrief import debrief
from imonopoly.reports.debrief.shared_screen import for_shared_screen
from tests.support.games import scripted

# One of each currency is worth a dollar. All start with 1,500, so the reserves are 1,200.
ROOM = """
game plain us:official uk:official de
rate uk 1
rate de 20
set market mixed
set news_items 0
player Ann us
player Bob us
player Cy uk
player Dee de
start
"""
ANN, BOB, CY, DEE = "p1", "p2", "p3", "p4"


def told_of(lines):
    return debrief(scripted(ROOM + lines).game.record())


def test_a_broken_peg_is_told_with_who_ran_when_and_what_it_brought_them():
    told = told_of("Cy order uk us 200\nwait 15\nCy order uk us 1000\nAnn bet uk\nwait 15")
    pound, _ = told.market.currencies
    first, run = pound.sales
    assert (first.seconds, first.reserves, first.offered, first.sold, first.fees) == (15, 1200, 200, 198, 2)
    assert (run.seconds, run.reserves, run.offered, run.bets) == (30, 1002, 2000, 1)
    assert (first.sellers, sorted(run.sellers)) == ([CY], [ANN, CY])
    assert run.sold == pytest.approx(run.reserves, abs=2)
    assert [(each.kind, each.percent, each.seconds) for each in pound.happenings] == [("broken", -30, 30)]
    assert [each.reserves for each in pound.quotations[:3]] == pytest.approx([1200, 1002, 0], abs=2)

    # Ann's only pounds are her bet, so the statement and the chart agree on what it brought her.
    ann = next(result for result in told.market.results if result.player == ANN)
    statement = next(statement for statement in told.statements if statement.player == ANN)
    assert ann.gain == pytest.approx(statement.net_worth - 1500)
    assert ann.gain == pytest.approx(ann.fees + ann.interest + ann.trading + ann.revaluation)
    assert ann.gain == pytest.approx(0.3 * 500 - 0.7 * (6 + 2), abs=1)
    assert {line.kind for line in statement.currency} == {"rates", "fee", "loan_interest"}
    assert (statement.total_currency, statement.total_expenses) == (pytest.approx(ann.gain), 0)
    assert {result.player: result.orders for result in told.market.results} == {ANN: 1, BOB: 0, CY: 2, DEE: 0}


def test_news_is_told_with_how_far_the_price_ran_ahead_and_who_gained_by_it():
    told = told_of("news de -20\nDee order de us 12000\nwait 15\nAnn order us de 100\nwait 30")
    mark = told.market.currencies[1]
    (news,) = mark.news
    before = [each for each in mark.quotations if each.seq < news.seq][-1]
    assert (news.heard_seconds, news.seconds, news.percent) == (0, 45, -20)
    assert news.price_change == pytest.approx(before.price / before.value - 1)
    assert -0.2 < news.price_change < -0.05
    gains = {result.player: result.gain for result in told.market.results}
    assert (news.hearers_gain, news.others_gain) == (gains[DEE], gains[ANN])
    assert news.others_gain < 0 < news.hearers_gain


def test_the_kinds_of_deal_add_up_to_what_the_room_gained_with_carried_cash_and_draws():
    told = told_of(
        "Ann bet uk 200\nwait 15\nnews de -20\nDee order de us 12000\nAnn order us de 100\nwait 45\n"
        "Bob order us de 1500\nwait 15\nplace Ann 7\nAnn throw 1 2\nplace Bob 1\nBob throw 1 2\nreseat Cy de"
    )
    deals = {each.kind: each for each in told.market.deals}
    assert {kind: each.players for kind, each in deals.items()} == {
        "telegram": 1,
        "blind": 1,
        "peg": 1,
        "other": 1,
        "interest": 1,
        "carried": 2,
    }
    assert deals["blind"].gain < 0 < deals["telegram"].gain
    results = {result.player: result for result in told.market.results}
    assert sum(each.gain for each in deals.values()) == pytest.approx(
        sum(result.gain + result.carried for result in results.values()), abs=0.05
    )
    # Cy has only travelled, and Bob's debt was drawn from his marks, after their value had changed.
    statements = {statement.player: statement for statement in told.statements}
    assert (
        results[CY].gain
        == 0
        > results[CY].carried
        == pytest.approx(statements[CY].net_worth - 1500, abs=0.01)
    )
    assert results[BOB].carried != 0
    assert results[BOB].gain + results[BOB].carried == pytest.approx(statements[BOB].total_currency, abs=0.02)
    assert for_shared_screen(told, [BOB, ANN, CY, DEE], named=1).market.deals == told.market.deals


def test_news_that_is_not_public_yet_is_in_no_chart():
    assert not any(currency.news for currency in told_of("news de -20\nwait 30").market.currencies)


def test_a_change_of_value_is_a_shock_and_a_fixing_is_none():
    told = told_of("Ann bet uk\nCy order uk us 1500\nnews de 10\nwait 120")
    assert [(shock.country, round(shock.currency_change, 2)) for shock in told.shocks] == [
        ("uk", -0.3),
        ("de", 0.1),
    ]


def test_a_shared_screen_cannot_tie_a_named_seller_to_a_place():
    told = told_of("Ann bet uk\nwait 15")
    shared = for_shared_screen(told, [BOB, ANN, CY, DEE], named=1).market
    assert shared.currencies[0].sales[0].sellers == [ANN]
    assert sorted(result.player for result in shared.results) == ["", "", "", BOB]
