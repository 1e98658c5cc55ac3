"""What bots do on the currency market, in memory and in a hosted game."""

import pytest

from imonopoly.bot_games.bot_game import BotRun, Timed
from imonopoly.bot_games.rematch import Rematch
from imonopoly.players.bots import BotPool
from imonopoly.players.bots.bot import Bot, BotView, SharedKnowledge
from imonopoly.players.bots.market_styles import EVERY_STYLE, Style, Trader
from imonopoly.reports.debrief.analysis import Analysis
from imonopoly.setup.plan import Plan
from ledger.core import COORDINATOR
from protos.commands_pb2 import Command
from protos.coordinator_events_pb2 import PegEnded, PolicyAdopted
from tests.support.games import do, events, in_memory, scripted
from tests.support.gateway_api import api_of
from tests.support.hosts import Host

HOMES = dict(zip("ABCDEFGHI", ["us", "uk", "de"] * 3, strict=True))


def room(**settings):
    """A is a person, and the others are bots. The pound is pegged, and the mark floats."""
    lines = [f"set {key} {value}" for key, value in ({"market": "mixed", "news_items": 0} | settings).items()]
    lines += [f"player {name} {home}" for name, home in HOMES.items()]
    return scripted("\n".join(["game plain us uk de", *lines, "start", *map("bot {}".format, "BCDEFGHI")]))


def deal(pool, game):
    """Lets the bots look until none has anything new to see, and gives their commands."""
    given = []
    while due := pool.due_at_market(game):
        for player in due:
            for command in pool.look_at_market(game, player):
                assert not game.submit(command, player).HasField("refusal")
                given.append(command)
    return given


def fixings(pool, game, count):
    for _ in range(count):
        deal(pool, game)
        game.wait(15_000)


def test_any_three_seats_in_a_row_have_every_style_and_no_table_has_only_one():
    styles = [Trader.create(f"p{number}", "seed").style for number in range(1, 37)]
    assert all(set(styles[first : first + 3]) == set(Style) for first in range(0, 36, 3))
    assert all(len(set(styles[table::3])) > 1 for table in range(3))


@pytest.mark.parametrize(("styles", "ends"), [(EVERY_STYLE, ["broken"]), ([Style.IGNORES], [])])
def test_one_bet_starts_a_run_that_breaks_a_peg_unless_the_bots_ignore_the_market(styles, ends):
    for seed in "abc":
        script, pool = room(), BotPool(seed, styles)
        fixings(pool, script.game, 2)
        assert script.game.world().market.currencies[1].regime == "peg"
        script.play("A bet uk")
        fixings(pool, script.game, 1)
        assert [ended.reason for ended in events(script.game, COORDINATOR, PegEnded)] == ends


def test_citizens_defend_a_peg_that_has_outlasted_a_run_and_stop_once_it_is_over():
    script, pool = room(), BotPool("seed", [Style.IGNORES])
    fixings(pool, script.game, 1)
    script.play("A bet uk")
    fixings(pool, script.game, 5)
    adopted = [event.reason for event in events(script.game, COORDINATOR, PolicyAdopted)]
    assert adopted == ["defend", "none"]


@pytest.mark.parametrize("percent", [-25, 25])
def test_only_those_who_hear_news_act_on_it_and_then_the_crowd_follows_the_price(percent):
    script, pool = room(market="float", depth_percent=800), BotPool("seed", [Style.CROWD])
    game = script.game
    fixings(pool, game, 1)
    script.play(f"news de {percent}")
    assert {command.player for command in deal(pool, game)} == {"p3", "p6", "p9"}
    game.wait(15_000)
    first_price = game.world().market.currencies[2].price
    assert {command.player for command in deal(pool, game)} >= {"p2", "p4", "p5", "p7", "p8"}
    game.wait(15_000)
    mark = game.world().market.currencies[2]
    assert 0 < (first_price / mark.value - 1) / percent < (mark.price / mark.value - 1) / percent
    accounts = map(game.market_account, script.players.values())
    assert any(account.loans for account in accounts)
    fixings(pool, game, 8)
    assert not any(game.market_account(player).loans for player in script.players.values())


def test_hearers_deal_until_the_fixing_at_which_news_is_public_and_close_their_bets_at_the_next():
    script, pool = room(market="float", depth_percent=400), BotPool("seed", [Style.NEWS])
    game = script.game
    script.play("news de -25\nwait 30")
    deal(pool, game)
    game.time.now_ms += 15_000
    game.time_out(*game.next_deadline([COORDINATOR]))
    before = game.world().market.currencies[2]
    assert before.price < 0.9 * before.value
    assert all(each.HasField("repay") for each in deal(pool, game))
    game.wait(0)
    assert game.world().market.currencies[2].value == pytest.approx(0.75 * before.value)
    assert {(each.player, each.place_order.to_country) for each in deal(pool, game)} == {
        (player, "de") for player in ("p3", "p6", "p9")
    }


@pytest.mark.parametrize(("style", "buyers"), [(Style.NEWS, 2), (Style.IGNORES, 0)])
def test_a_bot_that_attends_buys_a_cheap_currency_once_no_news_has_come_of_its_fall(style, buyers):
    script, pool = room(), BotPool("seed", [style])
    deal(pool, script.game)
    script.play("cash A de 30000\nA order de us 30000\nwait 15")
    for _ in range(3):
        assert not deal(pool, script.game)
        script.game.wait(15_000)
    assert [each.place_order.to_country for each in deal(pool, script.game)] == ["de"] * buyers


@pytest.mark.parametrize(("seconds", "is_ordered"), [(10, True), (50, False)])
def test_bots_pay_no_fee_in_the_last_fixing(seconds, is_ordered):
    script = room(minutes=1, fixing_seconds=20)
    script.play(f"wait {seconds}\ncash B uk 0\ncash B us 1500")
    assert bool(deal(BotPool("seed"), script.game)) is is_ordered


def test_a_bet_against_a_peg_that_has_held_is_closed_all_at_once():
    script, pool = room(), BotPool("seed", [Style.IGNORES])
    script.play("C bet uk\nwait 15")
    fixings(pool, script.game, 2)
    assert not script.game.market_account("p3").loans


def test_a_bot_that_ignores_the_market_throws_its_telegram_away_but_orders_the_money_that_it_needs():
    script, pool = room(), BotPool("seed", [Style.IGNORES])
    script.play("news de -25\ncash B uk 0\ncash B us 1500")
    (order,) = deal(pool, script.game)
    assert (order.player, order.country, order.place_order.to_country) == ("p2", "us", "uk")


def test_a_bot_counts_on_the_salary_that_is_paid_and_not_on_the_printed_one():
    game, shared = room().game, SharedKnowledge()
    assert do(game, country="uk", set_policy={"policy": "defend"}) == ""
    shared.update(game, game.world())
    view = BotView(game, Bot.create("p2", "seed", EVERY_STYLE), shared)
    assert (view.salary("us"), view.salary("uk")) == (200, 100)


def test_bots_play_on_when_the_facilitator_changes_regimes_and_policies_under_them():
    settings = {"minutes": "3", "news_items": "4"}
    game = in_memory(Plan("market", ["3"], settings, bots=9).arrangement("test"))
    first, pegged, floating = game.countries
    steps = [
        Command(country=pegged, set_policy={"policy": "controls"}),
        Command(country=pegged, player="p1", bet_against={}),
        Command(country=floating, set_regime={"regime": "fixed"}),
        Command(country=first, set_regime={"regime": "float"}),
        Command(country=floating, set_regime={"regime": "peg"}),
    ]
    outcome = BotRun(game, "seed", [Timed(20_000 * n, step) for n, step in enumerate(steps, 1)]).play()
    assert (outcome.finished, outcome.problems) == (True, [])


def test_a_rematch_repeats_what_the_facilitator_did_on_the_market_and_not_what_the_citizens_did():
    script = room()
    script.play("wait 5\nB favour uk defend\nE favour uk defend\nnews de -20\nwait 5\npolicy uk controls")
    script.play("wait 5\nregime us peg\nwait 50\npolicy uk let_go\nwait 5\nend")
    happenings = Analysis(Rematch(script.game.record()).play(1)).market.happenings
    assert [(each.moment.game_ms // 1000, each.country, each.kind) for each in happenings] == [
        (10, "uk", "controls"),
        (15, "us", "peg"),
        (50, "de", "news"),
        (65, "uk", "let_go"),
    ]


def test_the_bots_of_a_hosted_game_join_a_run_that_a_person_starts(tmp_path):
    flags = ["--preset", "market", "--bots", "8", "--bot-delay", "0"]
    flags += ["--set", "fixing_seconds=2", "--set", "news_items=0", "--set", "decision_seconds=none"]
    with Host(tmp_path / "game", *flags, "--set", "approval=no") as host, api_of(host) as api:
        player, key = api.join("Ada")
        api.order(start={"waive_passports": True})
        peg = api.picture(key, lambda shown: shown.world.market.fixings).world.market.currencies[1]
        assert api.give(key, player=player, country=peg.country, bet_against={}) == ""
        shown = api.picture(key, lambda shown: shown.world.market.currencies[1].regime == "float")
        assert shown.world.market.currencies[1].value == pytest.approx(0.7 * peg.value)
