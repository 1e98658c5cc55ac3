"""A rule set's own deal, opening throw, limit on players, ending and count of wealth."""

from collections import Counter
from dataclasses import replace

import pytest

from board_node.local_rules import RULE_SETS
from board_node.rule_set import Ending, Valuation
from coordinator.view import facilitator_actions
from imonopoly.reports.debrief import Analysis
from imonopoly.reports.debrief.postings import Asset
from imonopoly.setup.plan import Plan
from imonopoly.storage.verifying import problems_in
from ledger.core import FACILITATOR
from protos.board_events_pb2 import DeedTransferred, LeaderFound, OpeningThrown
from protos.cluster_pb2 import DecideRequest
from protos.commands_pb2 import Command, RingBell, Start
from protos.coordinator_events_pb2 import GameEnded
from protos.orders_pb2 import ClosingBegun
from tests.support.debriefs import record_of
from tests.support.games import events, lobby, scripted, started, why

ALONE = "game classic us:race\nplayer A us\nplayer B us\nplayer C us\nstart\n"


def first_to_free_parking(state):
    parked = (player for player, token in state.tokens.items() if token.square == 20)
    return next((Ending("parked", winner=player) for player in parked), None)


def by_the_group(state, deed):
    return Valuation(land=1000 if state.has_whole_group(deed) else 1)


@pytest.fixture(autouse=True)
def race(monkeypatch):
    paid = replace(RULE_SETS["official"], dealt_deeds=3, leading_throw=min)
    free = replace(paid, deal_is_free=True, ending=first_to_free_parking, valuation=by_the_group)
    monkeypatch.setitem(RULE_SETS, "paid", paid)
    monkeypatch.setitem(RULE_SETS, "race", free)


def paid_for_deeds(board, player):
    return 1500 - board.cash(player)


def test_a_deal_is_free_or_at_list_price_and_only_at_the_table_that_has_one():
    game = started("plain", "us:race uk:paid us", 6)
    free, paid, plain = (game.boards[country].state for country in ("us", "uk", "us-2"))
    assert [len(board.deeds_of(p)) for board in (free, paid, plain) for p in board.seats] == [3] * 4 + [0] * 2
    assert [paid_for_deeds(free, player) for player in free.seats] == [0, 0]
    for player in paid.seats:
        prices = [paid.squares[deed.square].price for deed in paid.deeds_of(player)]
        assert paid_for_deeds(paid, player) == sum(prices)


@pytest.mark.parametrize(("deal_home", "deeds"), [(2, 3), (4, 4)])
def test_the_rule_sets_deal_counts_toward_the_setting(deal_home, deeds):
    game = started("plain", "us:race", 2, deal_home=deal_home)
    dealt = events(game, "us", DeedTransferred)
    assert Counter(deed.owner for deed in dealt) == {"p1": deeds, "p2": deeds}
    board = game.boards["us"].state
    prices = [board.squares[deed.square].price for deed in dealt[6:]]
    assert sum(paid_for_deeds(board, p) for p in board.seats) == sum(prices)


@pytest.mark.parametrize("seed", range(4))
def test_the_rule_set_says_which_opening_throw_leads(seed):
    game = started("plain", "us:paid", 2, seed)
    last_round = events(game, "us", OpeningThrown)[-2:]
    assert events(game, "us", LeaderFound)[0].player == min(last_round, key=lambda t: sum(t.dice)).player


def test_an_ending_stops_the_table_at_once_and_may_name_the_winner():
    game = scripted(
        ALONE
        + """
        deed B us 1
        deed B us 3
        deed C us 5
        place A 10
        A throw 5 5
        refuse A throw 1 2
        refuse undo us
        expect worth B 3500
        expect worth C 1501
        expect winner A
        """
    ).game
    assert [closing.reason for closing in events(game, "coordinator", ClosingBegun)] == ["parked"]
    rows = game.coordinator.state.standings.players
    assert [(row.rank, row.net_worth) for row in rows] == [(1, 1500), (2, 3500), (3, 1501)]


def test_among_other_countries_neither_the_ending_nor_the_count_applies():
    scripted("""
        game plain us:race uk
        player A us
        player B uk
        start
        deed B us 1
        deed B us 3
        place A 10
        A throw 4 6
        A throw 4 6
        end
        expect worth B 1620
        expect winner B
    """)


def test_the_debrief_counts_as_the_standings_do():
    trade = "deed A us 1\ndeed B us 3\ndeed B us 5\nA offer B give 10us get us:3\nB accept\nend"
    free_deal = started("plain", "us:race", 5)
    free_deal.submit(Command(ring_bell=RingBell()))
    for game in (scripted(ALONE + trade).game, free_deal):
        analysis = Analysis(record_of(game))
        for row in game.coordinator.state.standings.players:
            assert analysis.statement(row.player).net_worth == row.net_worth
            assert analysis.books.players[row.player].holdings["us"][Asset.IN_TRANSIT] == 0


def test_verify_recounts_the_standings():
    game = scripted(ALONE + "deed B us 5\nend").game
    assert problems_in(record_of(game)) == []
    events(game, "coordinator", GameEnded)[0].standings.players[0].net_worth = 1700
    (problem,) = problems_in(record_of(game))
    assert problem.endswith("the standings do not give p2 rank 1 and a worth of 1501 (invariant 8)")


def test_a_rule_sets_limit_on_players_holds_at_every_door_while_it_is_played_alone():
    game = lobby("classic", "us:newopoly", 6)
    apis = [
        Command(join={"name": "Seventh"}),
        Command(enrol={"name": "Seventh", "bot": True}),
        Command(enrol_roster={"lines": [{"name": "Seventh"}]}),
        Command(fill_tables={"seats": 7}),
    ]
    for command in apis:
        assert game.translator().say(game.submit(command).refusal) == "The room is full: it takes 6 players."

    def set_up(*countries):
        arrangement = Plan("classic", countries).arrangement("test")
        return why(game.coordinator.decide(DecideRequest(actor=FACILITATOR, arrangement=arrangement)))

    assert set_up("us") == ""
    assert why(game.submit(apis[0])) == ""
    assert set_up("us:newopoly") == "room_full"
    assert len(game.coordinator.state.players) == 7


def test_a_full_room_offers_a_roster_only_in_place_of_names_that_nobody_has_taken():
    game = lobby("classic", "us:newopoly", 6)

    def rosters_offered():
        commands = (action.command for action in facilitator_actions(game.coordinator.state))
        return [command.enrol_roster.replace for command in commands if command.HasField("enrol_roster")]

    assert rosters_offered() == [True]
    assert why(game.submit(Command(enrol_roster={"lines": [{"name": "New"}], "replace": True}))) == ""
    assert rosters_offered() == [False]
    game.submit(Command(fill_tables={"seats": 6}))
    assert why(game.submit(Command(start=Start()))) == ""
    assert rosters_offered() == []
