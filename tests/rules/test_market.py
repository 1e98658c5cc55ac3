"""What holds on the currency market whatever the room does, and what screens and reports get of it."""

from fractions import Fraction
from math import exp
from random import Random

import pytest

import imonopoly
from coordinator.features.market.instant_exchange import draw_price
from coordinator.features.market.state import PAR, Market
from coordinator.observing import WorldObserver
from imonopoly.reports.debrief.analysis import Analysis
from imonopoly.reports.debrief.predictions import outcome
from imonopoly.reports.debrief.to_protobuf import debrief
from imonopoly.reports.event_lines import event_lines
from imonopoly.reports.tables import tables
from imonopoly.room import cash_of, net_worths
from imonopoly.storage.reading import read_game
from ledger.core import COORDINATOR
from ledger.event_sentences import sentence
from ledger.money import MARKET
from ledger.news import told
from ledger.slices import at_once
from protos.coordinator_events_pb2 import CashCarried, DrawCounted, FixingHeld, NewsHeard, NewsPublished
from protos.polls_pb2 import Poll
from tests.support.games import TWO_TABLES, do, events, scripted, stored

HOMES = {"A": "us", "B": "us", "C": "uk", "D": "de", "E": "fr"}
COUNTRIES = ["us", "uk", "de", "fr"]
FREE = {"fee_percent": 0, "interest_percent": 0, "reserves_percent": 100}


def room(**settings):
    lines = [f"set {key} {value}" for key, value in ({"market": "mixed", "news_items": 0} | settings).items()]
    lines += [f"player {name} {home}" for name, home in HOMES.items()]
    return scripted("\n".join(["game plain us uk de fr", *lines, "start"]))


def random_commands(random, game, count):
    """Each has its own player and currency, so that none is refused because of another."""
    holders = [(player.id, country) for player in game.world().players for country in COUNTRIES]
    for player, country in random.sample(holders, count):
        target = random.choice([other for other in COUNTRIES if other != country])
        if cash := cash_of(game.board(country), player):
            order = {"to_country": target, "amount": random.choice([cash, random.randint(1, cash)])}
            yield {"player": player, "country": country, "place_order": order}
        else:
            kind = random.choice(["borrow", "bet_against"])
            yield {"player": player, "country": country, kind: {"amount": random.randint(1, 250)}}


def trade(random, game, fixings):
    for _ in range(fixings):
        for command in list(random_commands(random, game, 8)):
            do(game, **command)
        do(game, player=f"p{random.randint(1, 5)}", country=random.choice(COUNTRIES), repay={})
        game.wait(15_000)


def paid_to_banks(game):
    """The taxes that caused the draws, which are no loss on the market."""
    rates = game.coordinator.state.rates
    return sum((b.state.cash("bank") + b.state.cash("pot")) / rates[c] for c, b in game.boards.items())


def travel_or_owe(random, script, names=tuple(HOMES)):
    game = script.game
    name = random.choice(names)
    player = script.players[name]
    here = game.coordinator.state.players[player].country
    if random.random() < 0.5:
        script.play(f"reseat {name} {random.choice([other for other in COUNTRIES if other != here])}")
    elif game.board(here).question.player == player and net_worths(game)[player] > 800:
        away = random.choice([other for other in COUNTRIES if other != here])
        order = {"to_country": away, "amount": cash_of(game.board(here), player)}
        do(game, player=player, country=here, place_order=order)
        game.wait(15_000)
        script.play(f"place {name} 1\n{name} throw 1 2")


def test_without_news_or_a_broken_peg_the_room_as_a_whole_never_gains_even_with_no_fee():
    carried = drawn = 0
    for seed in range(8):
        random, script = Random(seed), room(**FREE)
        game = script.game
        at_first = sum(net_worths(game).values()) + paid_to_banks(game)
        for _ in range(10):
            trade(random, game, 1)
            travel_or_owe(random, script)
            assert sum(net_worths(game).values()) + paid_to_banks(game) <= at_first, seed
        assert game.problems() == []
        carried += len(events(game, COORDINATOR, CashCarried))
        drawn += len(events(game, COORDINATOR, DrawCounted))
    assert carried > 10
    assert drawn > 10


def act(random, script, names):
    """These players order, bet, borrow, withdraw and repay at random, and the others do nothing."""
    game, players = script.game, [script.players[name] for name in names]
    for command in list(random_commands(random, game, 20)):
        if command["player"] in players and random.random() < 0.7:
            do(game, **command)
    player, (source, target) = random.choice(players), random.sample(COUNTRIES, 2)
    do(game, player=player, country=source, withdraw_order={"to_country": target})
    do(game, player=player, country=target, repay={})


@pytest.mark.parametrize("names", ["A", "C", "D", "BD", "ADE"])
def test_nobody_gains_alone_or_in_a_league_while_the_others_do_nothing(names):
    for seed in range(3):
        random, script = Random(f"{names} {seed}"), room(**FREE)
        game, league = script.game, [script.players[name] for name in names]
        at_first, taxes = net_worths(game), paid_to_banks(game)
        for _ in range(6):
            act(random, script, names)
            game.wait(15_000)
            travel_or_owe(random, script, names)
            gains = {player: worth - at_first[player] for player, worth in net_worths(game).items()}
            assert sum(gains.pop(player) for player in league) + paid_to_banks(game) - taxes <= 0, seed
            assert set(gains.values()) == {0}
        assert any(fixing.fills for fixing in events(game, COORDINATOR, FixingHeld))


@pytest.mark.parametrize("names", ["A", "D", "CE", "BCD"])
def test_nothing_that_a_league_does_before_a_bell_without_notice_lifts_it_or_lowers_another(names):
    for seed in range(3):
        random, script = Random(f"{names} {seed}"), room(**FREE)
        game, league = script.game, [script.players[name] for name in names]
        before = net_worths(game)
        act(random, script, names)
        script.play(f"reseat {names[0]} {random.choice([c for c in COUNTRIES if c != HOMES[names[0]]])}")
        act(random, script, names)
        game.wait(15_000)
        act(random, script, names)
        script.play("end")
        gains = {row.player: row.net_worth - before[row.player] for row in game.world().standings.players}
        assert sum(gains.pop(player) for player in league) <= 0, seed
        assert set(gains.values()) == {0}


def before_the_last_fixing(bell, **settings):
    """The mark is cheap, the franc is dear, the pound's reserves are nearly gone, and all have loans."""
    script = room(**({"minutes": 2} if bell == "set" else {}), **settings)
    script.play(f"wait {75 if bell == 'set' else 15}")
    script.play("\n".join(f"{name} borrow uk 400" for name in HOMES))
    script.play("C order uk us 1450\nD order de fr 20000\nwait 15")
    if bell == "warning":
        assert do(script.game, give_warning={"seconds": 25}) == ""
    _, pound, mark, franc = script.game.coordinator.state.of(Market).currencies.values()
    assert mark.price < 0.9 * PAR < 1.1 * PAR < franc.price
    assert 1400 < pound.sold < 1500
    return script


def standings_after_the_bell(script):
    script.game.wait(30_000)
    assert script.game.world().phase == "ended"
    assert script.game.problems() == []
    return {row.player: row.net_worth for row in script.game.world().standings.players}


@pytest.mark.parametrize("bell", ["set", "warning"])
@pytest.mark.parametrize("names", ["A", "C", "D", "E", "BC", "ABCDE"])
def test_nothing_done_in_the_last_fixing_lifts_any_one_player_or_lowers_a_bystander(names, bell):
    def played(seed):
        # Without a fee there is nothing to hide a gain.
        script = before_the_last_fixing(bell, fee_percent=0, interest_percent=10)
        game, random = script.game, Random(f"{names} {seed}")
        for _ in range(2 if seed else 0):  # before the fixing, and between it and the bell
            act(random, script, names)
            for name in names:
                do(
                    game,
                    player=script.players[name],
                    country="uk",
                    place_order={"to_country": "de", "amount": 99},
                )
                do(game, player=script.players[name], country="uk", vote_policy={"policy": "let_go"})
            name = random.choice(names)
            here = game.coordinator.state.players[script.players[name]].country
            script.play(f"reseat {name} {random.choice([c for c in COUNTRIES if c != here])}")
            game.wait(15_000)
        return {script.players[name] for name in names}, standings_after_the_bell(script)

    _, idle = played(0)
    for seed in (1, 2):
        actors, worths = played(seed)
        assert all(worths[player] <= idle[player] for player in actors), seed
        assert all(worths[player] == idle[player] for player in idle.keys() - actors), seed


def test_a_draw_in_the_last_fixing_or_after_the_bell_is_at_the_value():
    script = before_the_last_fixing("warning", fee_percent=0)
    game = script.game
    script.play("cash A us 0\ncash A uk 0\ncash A fr 50000")
    before, taxes = net_worths(game)["p1"], paid_to_banks(game)
    script.play("place A 1\nA throw 1 2")
    assert before - net_worths(game)["p1"] == paid_to_banks(game) - taxes > 0
    assert not events(game, COORDINATOR, DrawCounted)

    script = room()
    state = script.game.coordinator.state
    assert draw_price(state, "fr", "us")
    script.play("end")
    assert draw_price(state, "fr", "us") is None


def test_added_time_finds_prices_and_reserves_as_they_were_and_counts_the_votes():
    script, idle = (before_the_last_fixing("set") for _ in range(2))
    game = script.game
    script.play("A bet uk\nB order us de 1000\nreseat E uk")
    assert do(game, player="p3", country="uk", vote_policy={"policy": "defend"}) == ""
    shown = game.world().market
    assert shown.last_fixing
    assert all(each.price == each.value and not each.offered for each in shown.currencies)
    for each in (script, idle):
        each.play("wait 15")
        assert each.game.world().market.currencies[1].policy == "none"
        assert do(each.game, add_time={"minutes": 1}) == ""
    shown, untouched = game.world().market, idle.game.world().market
    assert not shown.last_fixing
    assert [(c.price, c.reserves) for c in shown.currencies] == [
        (c.price, c.reserves) for c in untouched.currencies
    ]
    assert shown.currencies[1].policy == "defend"
    script.play("end")
    pound = debrief(game.record()).market.currencies[0]
    assert [list(sales.sellers) for sales in pound.sales] == [["p3"]]
    assert pound.quotations[-1].reserves == shown.currencies[1].reserves


@pytest.mark.parametrize("lead", [15, 40, 45])
def test_chance_brings_no_news_that_would_be_public_after_the_last_fixing_but_one(lead):
    game = room(minutes=2, news_items=30, news_lead_seconds=lead).game
    game.wait(120_000)
    heard = events(game, COORDINATOR, NewsHeard)
    assert max(each.public_ms for each in heard) <= 90_000
    assert len(events(game, COORDINATOR, NewsPublished)) == len(heard)


def test_no_telegram_is_secret_in_the_last_fixing():
    def published():
        assert not any(script.game.market_account(player).telegrams for player in script.players.values())
        return [each.country for each in events(script.game, COORDINATOR, NewsPublished)]

    script = room(minutes=1)
    script.play("wait 20\nnews de -20\nwait 10")
    assert published() == ["de"]
    script.play("news fr 10")
    assert published() == ["de", "fr"]

    script = room()
    script.play("news de -20")
    do(script.game, give_warning={"seconds": 20})
    assert published() == ["de"]


@pytest.mark.parametrize("announced_at", [60, 92])
def test_an_announced_devaluation_does_not_wait_for_the_last_fixing(announced_at):
    def worths(deals):
        script = room(minutes=2)
        script.play(f"wait {announced_at}")
        notice = {"percent": -30, "seconds": 110 - announced_at}
        assert do(script.game, country="uk", revalue=notice) == ""
        script.play(f"wait {95 - announced_at}\n{deals}")
        return standings_after_the_bell(script)

    idle, dealt = worths(""), worths("A bet uk\nC order uk us 1500")
    assert idle["p3"] == 1050
    assert all(dealt[player] <= idle[player] for player in idle)


def test_prices_stay_at_the_value_after_the_bell_and_the_debrief_agrees():
    script = before_the_last_fixing("set")
    standings_after_the_bell(script)
    assert all(each.price == each.value for each in script.game.world().market.currencies)
    *_, before, last = debrief(script.game.record()).market.currencies[1].quotations
    assert before.price < before.value == last.price


def test_a_bet_that_sells_nothing_leaves_no_loan():
    script = room(controls_limit=1, interest_percent=10)
    script.play("policy uk controls\nC order uk us 1500\nC bet uk\nwait 15\nexpect loan C uk 0")
    (done,) = events(script.game, COORDINATOR, FixingHeld)[0].fills
    assert done.repaid == done.order.borrowed > 0


@pytest.mark.parametrize("kept", [0, 300])
def test_a_league_gains_nothing_by_a_loan_that_one_loses_to_the_other_before_going_bankrupt(kept):
    script = room(rejoin="yes", loan_limit=3000, reserves_percent=100)
    game = script.game
    script.play("deed B us 37 houses 5\ndeed B us 39 houses 5\ndeed A us 5\ncash A us 0")
    before = net_worths(game)
    script.play(f"A borrow uk {2000 + kept}\nplace A 36\nA throw 1 2\nplace B 7\nB throw 1 2")
    script.play("place A 36\nA throw 1 2\nA settle\nexpect out A\nwait 60\nexpect loan A uk 2000")
    assert net_worths(game)["p2"] - before["p2"] == 2000 + 200  # with the railroad
    assert net_worths(game)["p1"] == -2000
    script.play("A rejoin\nend")
    worths = {row.player: row.net_worth for row in game.world().standings.players}
    assert worths["p1"] == 1500 - 2000
    assert Analysis(game.record()).statement("p1").net_worth == worths["p1"]
    assert game.problems() == []


def test_a_league_gains_nothing_by_selling_as_travellers_and_buying_back_by_orders():
    script = room(**FREE)
    script.play("cash D de 90000\nreseat D us\nwait 15")
    game = script.game
    script.play(f"D order us de {cash_of(game.board('us'), 'p4')}\nwait 15")
    assert 89_950 < cash_of(game.board("de"), "p4") <= 90_000


@pytest.mark.parametrize("seed", range(4))
def test_money_is_conserved_and_the_debrief_agrees_with_the_standings_through_news_and_broken_pegs(seed):
    script = room(news_items=30, reserves_percent=3)
    game = script.game
    trade(Random(seed), game, 12)
    script.play("remove B\nend\nexpect regime uk float")
    assert events(game, COORDINATOR, NewsPublished)
    banks = game.coordinator.state.of(Market).banks
    for country, board in game.boards.items():
        assert sum(board.state.balances.values()) == 0
        assert board.state.cash(MARKET) == sum(banks[bank, country] for bank in COUNTRIES)
    analysis = Analysis(game.record())
    for row in game.world().standings.players:
        statement = analysis.statement(row.player)
        lines = [*statement.income.values(), *statement.expenses.values(), *statement.revaluations.values()]
        assert statement.opening + statement.exchange + sum(lines) == statement.net_worth
        assert statement.net_worth // 1 == row.steady_worth


def test_verify_finds_a_central_bank_whose_books_are_wrong():
    game = room().game
    game.coordinator.state.of(Market).banks["uk", "de"] += 1
    assert [problem[-13:] for problem in game.problems()] == ["(invariant 9)"]


@pytest.mark.parametrize("seed", range(6))
def test_the_order_of_taps_within_a_fixing_changes_nothing(seed):
    random, games = Random(seed), [room(reserves_percent=5).game for _ in range(2)]
    for game in games if seed % 2 else ():
        assert do(game, country="uk", set_policy={"policy": "controls"}) == ""
    for _ in range(3):
        commands = list(random_commands(random, games[0], 14))
        for game in games:
            for command in random.sample(commands, len(commands)):
                do(game, **command)
            game.wait(15_000)
    first, second = (events(game, COORDINATOR, FixingHeld) for game in games)
    assert all(fixing.fills for fixing in first)
    assert first == second
    assert net_worths(games[0]) == net_worths(games[1])


@pytest.mark.parametrize("seed", range(6))
def test_pushing_a_price_in_the_last_fixing_improves_no_worth_and_open_orders_change_none(seed):
    random, script = Random(seed), room(**FREE)
    game, pusher = script.game, f"p{seed % 5 + 1}"
    before = net_worths(game)
    for command in list(random_commands(random, game, 20)):
        if command["player"] == pusher:
            do(game, **command)
    game.wait(15_000)
    pushed = net_worths(game)
    assert events(game, COORDINATOR, FixingHeld)[0].fills
    assert all(pushed[player] <= before[player] for player in before)
    for command in list(random_commands(random, game, 10)):
        do(game, **command)
    script.play("end")
    assert {row.player: row.net_worth for row in game.world().standings.players} == {
        player: worth // 1 for player, worth in pushed.items()
    }


def test_a_fixing_is_a_patch_and_reaches_only_the_boards_that_pay_out():
    script = room()
    game = script.game
    observer = WorldObserver(game.coordinator, dict)
    at_once(observer.whole())
    script.play("A order us uk 100")
    before = {country: board.state.position for country, board in game.boards.items()}
    game.wait(15_000)
    assert [c for c, board in game.boards.items() if board.state.position != before[c]] == ["uk"]
    patch = at_once(
        observer.patch([c for c in game.coordinator.recent if isinstance(c.events[0], FixingHeld)])
    )
    assert (patch.patch.fixing, patch.patch.traders, patch.world.market) == (
        True,
        ["p1"],
        game.world().market,
    )
    assert [done.bought for done in patch.market_accounts[0].fills] == [99]
    assert not debrief(game.record()).shocks


def test_news_is_in_no_view_sentence_or_export_before_its_time():
    def shown(country, percent):
        script = room()
        script.play(f"news {country} {percent}\nwait 30")
        game = script.game
        commits = list(game.coordinator.log.commits())
        (heard,) = events(game, COORDINATOR, NewsHeard)
        seen = at_once(WorldObserver(game.coordinator, dict).whole())
        hearers = [account.player for account in seen.market_accounts if account.telegrams]
        seen.ClearField("market_accounts")
        record = game.record()
        said = [item for commit in commits for item, _ in told(commit)], sentence(COORDINATOR, heard)
        return hearers, (
            seen,
            said,
            list(event_lines(record)),
            tables(record, Analysis(record)),
            debrief(record),
        )

    (germans, one), (french, other) = shown("de", -20), shown("fr", 15)
    assert (germans, french) == (["p4"], ["p5"])
    assert one == other


def test_a_game_without_a_market_has_no_fixings_and_refuses_its_commands():
    game = scripted(TWO_TABLES + "wait 60").game
    assert not game.world().HasField("market")
    assert game.coordinator.ms_to_deadline() is None
    assert do(game, player="p1", country="de", borrow={"amount": 1}) == "no_market"
    assert (
        do(game, player="p1", country="us", place_order={"to_country": "de", "amount": 9}) == "not_on_market"
    )


def test_a_game_with_open_orders_loans_and_news_can_be_forked_and_erased(tmp_path):
    lines = "A bet de\nC order de us 900\nwait 15\nnews de -20\nB order us de 50\nB borrow de 40"
    game = stored(tmp_path / "game", TWO_TABLES.replace("start", "set market float\nstart") + lines)
    imonopoly.fork(game, at=read_game(game).length, out=tmp_path / "fork")
    imonopoly.erase(game)
    for folder in (game, tmp_path / "fork"):
        assert imonopoly.verify(folder).problems == ()
        assert sum(result.orders for result in debrief(read_game(folder)).market.results) == 2


def test_cues_change_a_regime_and_adopt_a_policy():
    game = room().game
    cue = {"minute": 1, "kind": "regime", "country": "de"}
    assert do(game, plan_cues={"cues": [cue | {"choice": "defend"}]}) == "no_such_option"
    do(game, plan_cues={"cues": [cue | {"choice": "peg"}, cue | {"kind": "policy", "choice": "controls"}]})
    assert [do(game, take_cue={"cue": {"id": id}}) for id in (2, 1, 2)] == ["not_pegged", "", ""]
    mark = game.world().market.currencies[2]
    assert (mark.regime, mark.policy) == ("peg", "controls")


def test_the_room_can_predict_how_many_attack_a_peg_and_how_much_of_the_news_a_price_shows():
    script = room()
    script.play("A bet uk\nC order uk us 100\nnews de -20\nD order de us 15000\nwait 15\nB bet uk\nwait 30")
    analysis = Analysis(script.game.record())
    assert outcome(Poll(figure="attackers"), analysis) == 100 * Fraction(2, 5)
    fall = 1 - exp(-0.99 * 750 / 7500)  # X4, with a fee of 1%. An order buys whole dollars
    assert outcome(Poll(figure="news_shown"), analysis) == pytest.approx(100 * fall / 0.2, rel=1 / 700)
    without = Analysis(scripted(TWO_TABLES).game.record())
    assert [outcome(Poll(figure=figure), without) for figure in ("attackers", "news_shown")] == [None, None]


def test_a_cue_sends_news_when_it_is_taken_and_the_room_is_told_of_it_once():
    game = room().game
    assert do(game, plan_cues={"cues": [{"minute": 3, "kind": "news", "country": "de"}]}) == "bad_percent"
    do(game, plan_cues={"cues": [{"minute": 3, "kind": "news", "country": "de", "percent": -20}]})
    assert do(game, take_cue={"cue": {"id": 1}}) == ""
    (heard,) = events(game, COORDINATOR, NewsHeard)
    assert (heard.of_country, heard.change) == ("de", -20)
    game.wait(45_000)
    keys = [item.sentence.key for commit in game.coordinator.log.commits() for item, _ in told(commit)]
    assert "event.NewsPublished.down" in keys
    assert "event.RatesChanged" not in keys


def test_the_room_is_shown_only_the_sales_of_a_peg_that_controls_let_through():
    script = room()

    def offered():
        return script.game.world().market.currencies[1].offered

    script.play("C order uk us 1000")
    assert offered() == 990
    script.play("policy uk controls")
    assert offered() == 99
