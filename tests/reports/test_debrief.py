"""The debrief's figures: against a game worked out by hand, and against the standings of random ones."""

from collections import Counter
from fractions import Fraction as F

import pytest

from board_node.rules.holdings import worth_by_player
from coordinator.features.market.loans import with_market
from imonopoly.catalogue import ENGLISH, part_patterns
from imonopoly.reports.debrief import Analysis, debrief
from imonopoly.reports.debrief.analysis import SAMPLES
from imonopoly.reports.debrief.gini_and_lorenz import gini, lorenz
from imonopoly.reports.debrief.postings import Asset
from imonopoly.reports.debrief.statements import Statement
from ledger.money import net_worth
from ledger.reasons import Payment
from protos.board_events_pb2 import MoneyMoved
from protos.commands_pb2 import Command, Exchange
from protos.orders_pb2 import Admitted, Nationalized, RatesChanged
from tests.support.debriefs import ADA, BO, CY, SMALL_GAME, record_of
from tests.support.games import TWO_TABLES, lobby, scripted, started
from tests.support.random_games import RandomGame


def studied(script):
    return Analysis(record_of(scripted(script).game))


def event_at(record, seq):
    return next(entry.event for step in record.steps() for entry in step.entries if entry.seq == seq)


def explained(statement):
    """Net worth as the income statement has it."""
    lines = (statement.income, statement.expenses, statement.revaluations)
    return statement.opening + statement.exchange + sum(sum(amounts.values()) for amounts in lines)


@pytest.fixture(scope="module")
def record():
    return record_of(scripted(SMALL_GAME + "end").game)


@pytest.fixture(scope="module")
def analysis(record):
    return Analysis(record)


def test_the_statements_are_those_worked_out_by_hand(analysis):
    assert analysis.statement(ADA) == Statement(
        opening=1500,
        income={"rent": 4},
        expenses={"rent": -25, "trade": 100 - 60 - 50, "nationalization": -40},
        dealings={"exchange": 41 - F("41.2")},
        revaluations={"uk": F("280.8") - 351},
        worth={"us": 1500 - 60 + 4 - 25 - 301 + 41, "uk": (602 - 100 + 100 - 103) / F("2.5")},
    )
    assert analysis.statement(BO) == Statement(1500, {}, {"rent": -4}, {}, {}, {"us": 1496})
    assert analysis.statement(CY) == Statement(
        opening=750,
        income={"rent": 25, "trade": 10, "nationalization": 40},
        expenses={},
        dealings={},
        revaluations={"uk": 40 - 50},
        worth={"us": 650 + 25 + 60, "uk": (100 + 200 - 100) / F("2.5")},
    )
    standings = {row.player: row.net_worth for row in analysis.world.standings.players}
    assert standings == {ADA: 1358, BO: 1496, CY: 815}


def test_a_statement_is_sent_in_hundredths_with_its_balance_sheet_and_journal(record):
    ada, _, cy = debrief(record).statements
    totals = ada.opening, ada.total_income, ada.total_expenses, ada.total_currency
    assert (*totals, ada.net_worth, ada.whole_net_worth) == (1500, 4, -75, -70.4, 1358.6, 1358)
    assert not ada.HasField("steady_net_worth")
    assert [(h.country, h.cash, h.land, h.mortgages, h.in_transit, h.worth) for h in cy.holdings] == [
        ("us", 475, 260, 0, 0, 735),
        ("uk", 100, 200, -100, 0, 80),
    ]
    assert [(e.kind, e.country, e.other, e.cash, e.gain) for e in ada.journal] == [
        ("start", "us", "", 1500, 1500),
        ("purchase", "us", "", -60, 0),
        ("rent", "us", BO, 4, 4),
        ("rent", "us", CY, -25, -25),
        ("exchange", "us", "", -301, 0),
        ("exchange", "uk", "", 602, 0),
        ("escrow", "uk", "", -100, 0),
        ("trade", "", CY, 0, -10),
        ("trade", "us", CY, 0, 0),
        ("trade", "uk", CY, 0, 0),
        ("mortgage", "uk", "", 100, 0),
        ("rates", "uk", "", 0, -70.2),
        ("exchange", "uk", "", -103, -0.2),
        ("exchange", "us", "", 41, 0),
        ("nationalization", "uk", CY, 0, -40),
    ]


def test_gini_and_lorenz_are_those_worked_out_by_hand(analysis, record):
    # Of three, the mean difference is 4/9 of the range, so Gini is 2/3 of the range over the total.
    assert analysis.samples[0].gini() == F(2, 3) * (1500 - 750) / 3750 == F(2, 15)
    assert analysis.samples[-1].gini() == F(2, 3) * (1496 - 815) / F("3669.6")
    timeline = debrief(record).timeline
    assert list(timeline.first_lorenz) == [0, 0.2, 0.6, 1]
    assert list(timeline.last_lorenz) == pytest.approx([0, 815 / 3669.6, 2173.6 / 3669.6, 1])
    assert timeline.gini[-1] == pytest.approx(0.12372, abs=1e-5)


@pytest.mark.parametrize(
    ("worths", "coefficient"), [([], 0), ([7], 0), ([0, 0], 0), ([5, 5, 5], 0), ([0, 9, 0, 0], F(3, 4))]
)
def test_gini_at_its_ends(worths, coefficient):
    assert gini(worths) == coefficient
    assert lorenz(worths)[-1] == bool(worths)


@pytest.mark.parametrize(
    ("leaving", "coefficient", "curve"),
    [
        ("A resign us us", 0, [0, F(1, 2), 1]),
        ("remove A", 0, [0, F(1, 2), 1]),
        ("cash A us 0\nA throw 1 3\nA settle", F(1, 3), [0, 0, F(1, 2), 1]),
    ],
)
def test_a_bankrupt_makes_the_room_unequal_and_one_who_goes_home_does_not(leaving, coefficient, curve):
    last = studied(f"game plain us\nplayer A us\nplayer B us\nplayer C us\nstart\n{leaving}").samples[-1]
    assert (last.gini(), last.lorenz()) == (coefficient, curve)


@pytest.mark.parametrize(("rate", "cash", "shown"), [(3, 2, 0.67), (1000, 999, 0.99)])
def test_net_worth_is_rounded_like_its_parts_but_never_past_the_standings(rate, cash, shown):
    script = scripted(f"game plain us uk\nrate uk {rate}\nplayer A us\nplayer B uk\nstart\ncash B uk {cash}")
    statement = debrief(record_of(script.game)).statements[1]
    assert (statement.net_worth, statement.whole_net_worth) == (shown, 0)


def test_money_in_flight_or_in_escrow_makes_no_line_dip(analysis):
    seen = [sample.net_worth(ADA) for sample in analysis.samples]
    assert list(dict.fromkeys(seen)) == [1500, 1504, 1479, 1469, F("1398.8"), F("1398.6"), F("1358.6")]
    assert seen[seen.index(1504) :] == sorted(seen[seen.index(1504) :], reverse=True)


def test_money_that_is_in_flight_where_the_log_ends_is_on_the_balance_sheet():
    game = scripted("game plain us uk\nrate uk 2\nplayer A us\nplayer B uk\nstart").game
    game.decide(Command(player="p1", country="us", exchange=Exchange(to_country="uk", amount=100)))
    statement = debrief(record_of(game)).statements[0]
    holdings = [(h.country, h.cash, h.in_transit) for h in statement.holdings]
    assert holdings == [("us", 1400, 0), ("uk", 0, 200)]
    assert statement.net_worth == 1500


def test_every_reason_for_a_payment_has_its_word_in_a_statement():
    words = part_patterns(ENGLISH, "debrief")
    assert [reason for reason in Payment if f"debrief.kind.{reason}" not in words] == []


def test_the_deal_leaves_everyone_as_rich_as_they_were():
    dealt = Analysis(record_of(started("classroom", "us uk", 4)))
    assert any(held[Asset.LAND] for held in dealt.books.players["p1"].holdings.values())
    worths = {sample.net_worth(player) for sample in dealt.samples for player in sample.base_units}
    assert worths == {12_000}


def test_each_shock_has_who_gained_and_lost_by_it(analysis, record):
    devaluation, nationalization = analysis.shocks
    assert devaluation.kind == "devaluation"
    assert devaluation.country == "uk"
    assert devaluation.currency_change == F(-1, 5)
    assert list(devaluation.gains().items()) == [(CY, -10), (ADA, F("-70.2"))]
    assert devaluation.before.means() == {"us": F(1469 + 1496, 2), "uk": 785}
    assert devaluation.after.means() == {"us": (F("1398.8") + 1496) / 2, "uk": 775}
    assert (nationalization.kind, nationalization.country) == ("nationalization", "uk")
    assert list(nationalization.gains().items()) == [(CY, 40), (ADA, -40)]
    decisions = [type(event_at(record, shock.decided_seq)) for shock in analysis.shocks]
    assert decisions == [RatesChanged, Nationalized]
    assert nationalization.after.moment.seq > nationalization.decided_seq


def test_the_balance_of_payments_is_that_worked_out_by_hand(analysis):
    british = {
        "rent": 25,
        "other_income": 0,
        "nationalization": 40,
        "other_transfers": 10,  # by the trade
        # Cy acquires $260 of American deeds. Ada's British one is $100, less $50 borrowed and $40 taken.
        "deeds": -260 + (100 - 50 - 40),
        # Cy holds $475. Ada's pounds came in for $301 and $50, and went out for $50 and $41.20.
        "money": -475 + (301 + 50 - 50 - F("41.2")),
        # The exchange offices give Cy dollars, and Ada pounds.
        "reserves": 650 - (301 - F("41.2")),
    }
    assert sum(british.values()) == 0
    assert analysis.payments.of("uk") == british
    assert analysis.payments.of("us") == {line: -amount for line, amount in british.items()}


def test_each_line_of_the_balance_of_payments_leads_to_an_entry_of_its_own_kind(record):
    seqs = debrief(record).payments[1].seqs
    reasons = {line: event_at(record, seqs[line]).reason for line in ("rent", "nationalization", "deeds")}
    assert reasons == {"rent": "rent", "nationalization": "nationalization", "deeds": "purchase"}
    assert "other_income" not in seqs


def test_rents_journeys_ownership_and_income_are_those_worked_out_by_hand(record):
    figures = debrief(record)
    rents = [(flow.from_country, flow.to_country, flow.amount) for flow in figures.rents]
    assert rents == [("us", "us", 4), ("us", "uk", 25)]
    paid = MoneyMoved(payer=ADA, payee=CY, amount=25, reason="rent", square=5)
    assert event_at(record, figures.rents[1].seq) == paid
    (trip,) = figures.trips
    assert (trip.player, trip.from_country, trip.to_country) == (CY, "uk", "us")
    assert isinstance(event_at(record, trip.seq), Admitted)
    shares = {series.id: list(dict.fromkeys(series.values)) for series in figures.timeline.foreign_shares}
    assert shares == {"us": [0, 200 / 260, 1], "uk": [0, 1]}
    income = {line.kind: line.amount for line in figures.income}
    assert income == {"nationalization": 40, "rent": 29, "trade": 10}


def test_rent_between_two_visitors_is_no_income_of_the_country_that_they_visit():
    analysis = studied("""
        game plain us uk de
        player A us
        player B uk
        player C de
        start
        deed B us 5
        C throw 2 3
        C buy
        C travel us 5   # arriving at a railroad costs $100
    """)
    assert [analysis.payments.of(country)["rent"] for country in ("us", "uk", "de")] == [0, 100, -100]


def test_when_the_first_currency_is_devalued_its_holders_lose_and_nobody_else_gains():
    script = scripted("game plain us uk\nplayer A us\nplayer B uk\nstart\ndevalue us 40\nend")
    figures = debrief(record_of(script.game))
    (shock,) = figures.shocks
    assert shock.kind == "devaluation"
    assert shock.country == "us"
    assert shock.currency_change == -0.4
    assert figures.unit == 0.6
    assert [(change.id, change.before, change.after) for change in shock.players] == [("p1", 1500, 900)]
    assert [series.values[-1] for series in figures.timeline.players] == [900, 1500]
    # Scripts count in the new, smaller dollars; statements count as the screens do.
    script.play("expect worth A 1500\nexpect worth B 2500")
    rows = [(s.total_currency, s.whole_net_worth, s.steady_net_worth) for s in figures.statements]
    assert rows == [(-600, 900, 900), (0, 1500, 1500)]


def test_a_rate_that_is_set_in_play_is_a_shock_and_one_that_changes_nothing_is_none():
    (shock,) = studied("game plain us uk\nplayer A us\nplayer B uk\nstart\nrate uk 1\nrate uk 1/2").shocks
    assert (shock.kind, shock.currency_change, shock.gains()) == ("revaluation", 1, {"p2": 1500})


def test_a_nationalization_of_nothing_is_listed_and_changes_nothing():
    (shock,) = studied("game plain us uk\nplayer A us\nplayer B uk\nstart\nB propose uk").shocks
    assert (shock.kind, shock.gains()) == ("nationalization", {})


def test_an_undone_step_does_not_count():
    analysis = studied(TWO_TABLES + "deed C us 3\nA throw 1 2\nundo us")
    assert not analysis.rents
    assert [entry.transaction.kind for entry in analysis.books.players["p1"].journal] == ["start"]
    assert {sample.net_worth("p1") for sample in analysis.samples} == {1500}


def test_a_latecomers_line_begins_late_and_a_fresh_start_is_income():
    script = scripted("""
        game plain us
        set rejoin yes
        player A us
        player B us
        player C us
        start
        player D
        cash A us 0
        A throw 1 3
        A settle
        A rejoin
    """)
    figures = debrief(record_of(script.game))
    lines = {series.id: series for series in figures.timeline.players}
    assert lines["p4"].skipped + len(lines["p4"].values) == len(figures.timeline.seqs)
    assert (lines["p1"].skipped, lines["p4"].skipped > 0) == (0, True)
    assert (min(lines["p1"].values), lines["p1"].values[-1]) == (0, 1500)
    again = figures.statements[0]
    assert (again.opening, [(line.kind, line.amount) for line in again.income]) == (1500, [("start", 1500)])
    assert not figures.ended


def test_a_game_that_has_not_started_has_no_figures():
    figures = debrief(record_of(lobby("plain", "us uk", 3)))
    assert (list(figures.timeline.seqs), list(figures.statements)) == ([], [])


@pytest.mark.parametrize("seed", range(20))
def test_in_a_random_game_every_statement_ties_to_the_standings_and_the_world_balances(seed):
    random_game = RandomGame(seed)
    random_game.play(300)
    random_game.finish()
    world = random_game.game.coordinator.state
    boards = {country: board.state for country, board in random_game.game.boards.items()}
    record = record_of(random_game.game)
    analysis, held = Analysis(record), {country: worth_by_player(board) for country, board in boards.items()}

    shown = {row.player: row.steady_worth for row in random_game.game.world().standings.players}
    assert {each.player: each.whole_net_worth for each in debrief(record).statements} == shown
    for player, book in analysis.books.players.items():
        worth = net_worth(player, with_market(world, held), world.rates)
        statement = analysis.statement(player)
        assert analysis.samples[-1].net_worth(player) == worth
        assert explained(statement) == statement.net_worth == worth * world.unit
        cash = Counter()
        for entry in book.journal:
            cash[entry.country] += entry.cash
        for country, board in boards.items():
            assert cash[country] == book.holdings[country][Asset.CASH] == board.cash(player)
            assert book.holdings[country][Asset.IN_TRANSIT] == 0

    assert len(analysis.samples) <= SAMPLES + 2 + 2 * len(analysis.shocks)
    balances = [analysis.payments.of(country) for country in boards]
    assert {sum(balance.values()) for balance in balances} == {0}
    for country, balance in zip(boards, balances, strict=True):
        rents = analysis.rents.items()
        net_rent = sum(flow.amount * ((to == country) - (of == country)) for (of, to), flow in rents)
        assert balance["rent"] == net_rent
    nationalizations = (shock for shock in analysis.shocks if shock.kind == "nationalization")
    assert all(sum(shock.gains().values()) == 0 for shock in nationalizations)


@pytest.mark.parametrize("seed", [2, 5, 9, 11])
def test_a_game_that_is_cut_off_with_things_in_flight_still_adds_up(seed):
    random_game = RandomGame(seed)
    random_game.lag = 0.95
    random_game.play(200)
    analysis = Analysis(record_of(random_game.game))
    assert analysis.books.players
    for player in analysis.books.players:
        assert explained(analysis.statement(player)) == analysis.statement(player).net_worth >= 0
