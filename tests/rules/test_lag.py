"""Races between ledgers, which a script cannot stage because it lets them all catch up."""

import pytest

from protos import commands_pb2 as commands
from protos.commands_pb2 import Command
from protos.orders_pb2 import InsolvencyFound
from protos.reports_pb2 import Defaulted
from tests.support.games import TWO_TABLES, events, scripted, why

SAME_MONEY = TWO_TABLES.replace("us de", "us uk").replace(" de", " uk")


def accept(game, player):
    return game.decide(game.actions("coordinator", player, "accept_offer")[0].command)


def test_a_table_plays_on_while_the_coordinator_hears_nothing():
    game = scripted(TWO_TABLES).game
    for player in ("p1", "p2", "p1"):
        throw = game.actions("us", player, "throw_dice")[0].command
        throw.throw_dice.dice.extend([4, 6])
        assert why(game.decide(throw)) == ""
    assert [seat.square for seat in game.board("us").seats] == [10, 20]


def test_a_trade_that_one_board_can_no_longer_carry_out_happens_on_none():
    script = scripted(TWO_TABLES + "deed A us 39\nA offer C give us:39 get 2000de")
    assert why(accept(script.game, "p3")) == ""
    script.game.deliver("coordinator", "de")
    script.game.decide(Command(player="p1", country="us", mortgage=commands.Mortgage(square=39)))
    script.game.catch_up()
    script.play("expect owner us 39 A\nexpect cash C de 30000\nexpect cash A de 0")


def test_a_nationalization_calls_off_a_trade_that_is_accepted_but_not_settled():
    script = scripted(TWO_TABLES + "deed A us 39\nA offer C give us:39 get 2000de\nA propose us")
    game = script.game
    accept(game, "p3")
    for country in game.boards:
        game.deliver("coordinator", country)
    assert why(game.decide(game.actions("coordinator", "p2", "vote")[0].command)) == ""
    game.catch_up()
    script.play("expect deeds C us 0\nexpect cash C de 30000")


def test_money_on_its_way_to_a_player_who_has_left_follows_their_cash():
    script = scripted("game plain us uk de\nplayer A us\nplayer B us\nplayer C uk\nstart")
    game = script.game
    game.decide(Command(player="p1", resign=commands.Resign(cash_country="uk", deeds_country="uk")))
    game.deliver("coordinator", "us")
    game.decide(Command(player="p1", country="us", exchange=commands.Exchange(to_country="de", amount=100)))
    game.catch_up()
    script.play("expect out A\nexpect pot uk 1500\nexpect cash A de 0")


def test_cash_that_is_on_its_way_to_a_debt_is_not_drawn_twice():
    script = scripted(SAME_MONEY + "cash A us 0\ncash A uk 1000\nplayer E\ntop us chance pay-each")
    throw = script.game.actions("us", "p1", "throw_dice")[0].command
    throw.throw_dice.dice.extend([3, 4])
    script.game.decide(throw)
    script.game.decide(Command(player="p1", country="us", settle=commands.Settle()))
    script.game.catch_up()
    script.play("expect cash A uk 900\nexpect cash A us 0\nexpect cash E us 1550")


def test_the_oldest_debt_names_the_creditor_on_whichever_board_the_debtor_settles():
    script = scripted(
        SAME_MONEY.replace("start", "set rent notify\nstart")
        + """
deed D uk 5
deed B us 15
deed C us 1 mortgaged
cash C uk 0
C throw 2 3
C travel us 15
D claim uk
B claim us
"""
    )
    script.game.submit(Command(player="p3", country="us", settle=commands.Settle()))
    script.play("expect out C\nexpect owner us 1 D")


def test_countries_rank_by_the_mean_worth_of_those_who_started_there():
    game = scripted(TWO_TABLES + "cash A us 2900\nB resign de de\nend").game
    ranks = [(row.rank, row.country, row.mean_net_worth) for row in game.world().standings.countries]
    assert ranks == [(1, "de", 1500), (2, "us", 1450)]


def crossings_one_by_one(game):
    """Stops before each delivery."""
    routes = [pair for board in game.boards for pair in (("coordinator", board), (board, "coordinator"))]
    while waiting := [
        (s, f) for s, f in routes if game.ledgers[s].border_events(f, game.ledgers[f].followed(s))
    ]:
        for source, follower in waiting:
            yield
            game.deliver(source, follower, most=1)


@pytest.mark.parametrize("debtor_has_account", [True, False])
@pytest.mark.parametrize("moment", range(8))
def test_money_that_comes_before_the_default_saves_the_debtor(moment, debtor_has_account):
    """A owes 200. The deed raises 175, and its rent is 35."""
    deed = "deed A uk 37\nplace C 34\n" if debtor_has_account else ""
    script = scripted(SAME_MONEY + deed + "cash A us 0\nA throw 1 3")
    game = script.game
    if debtor_has_account:
        gain = game.actions("uk", "p3", "throw_dice")[0].command
        gain.throw_dice.dice.extend([1, 2])
    else:
        gain = Command(player="p1", country="uk", set_cash=commands.SetCash(amount=200))
    game.decide(Command(player="p1", country="us", settle=commands.Settle()))
    # The last moments are those after every board has said that A cannot pay.
    for now, _ in enumerate(crossings_one_by_one(game)):
        if now == moment or events(game, "coordinator", InsolvencyFound):
            break
    assert not events(game, "us", Defaulted)
    assert why(game.decide(gain)) == ""
    for _ in crossings_one_by_one(game):
        pass
    script.play("expect owes A us 0\nexpect pot us 200\nexpect seats us B A")


def test_a_debtor_who_is_frozen_and_then_found_able_to_pay_plays_on():
    script = scripted(SAME_MONEY + "cash A us 0\nA throw 1 3")
    game = script.game
    game.decide(Command(player="p1", country="us", settle=commands.Settle()))
    next(_ for _ in crossings_one_by_one(game) if events(game, "us", Defaulted))
    game.decide(Command(player="p1", country="uk", set_cash=commands.SetCash(amount=260)))
    game.catch_up()
    script.play("expect cash A uk 60\nB throw 4 6\nA throw 1 4\nA decline")
