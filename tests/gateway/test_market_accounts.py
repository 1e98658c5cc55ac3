"""Who is sent a player's orders, fills and telegrams."""

from tests.support.games import TWO_TABLES, stored
from tests.support.gateway_api import api_of, key_in
from tests.support.hosts import Host

MARKET = "set market float\nset news_items 0\nset fixing_seconds 1\nset news_lead_seconds 3600\nstart"


def test_a_phone_gets_its_own_fills_and_telegrams_and_no_other_screen_does(tmp_path):
    game = stored(tmp_path, TWO_TABLES.replace("start", MARKET))
    with Host(game, "--start") as host, api_of(host) as api:
        keys = {player: api.issue_key(player).player_key for player in ("p1", "p3")}
        api.picture(keys["p1"], lambda shown: all(board.clock.running for board in shown.boards))
        api.order(country="de", send_news={"percent": -20})
        order = {"to_country": "de", "amount": 100}
        assert api.give(keys["p1"], player="p1", country="us", place_order=order) == ""

        abroad = api.picture(keys["p1"], lambda shown: any(each.fills for each in shown.market_accounts))
        (account,) = abroad.market_accounts
        assert (account.player, account.fills[0].fee, list(account.telegrams)) == ("p1", 1, [])
        (insider,) = api.picture(keys["p3"]).market_accounts
        assert [(telegram.country, telegram.percent) for telegram in insider.telegrams] == [("de", -20)]
        screens = api.screen_keys()
        for key in (api.facilitator, api.code, screens["projector"], screens["us"]):
            assert not any(account.telegrams for account in api.picture(key).market_accounts)
        assert api.picture(screens["projector"]).world.market.currencies[1].price > 0.05

        api.order(country="de", send_news={"percent": 15, "seconds": 3600})
        api.order(add_assistant={})
        (assistant,) = map(key_in, api.picture(api.facilitator).viewer.assistant_urls.values())
        for key, percent in ((api.facilitator, 15), (assistant, 0)):
            (planned,) = api.picture(key, lambda shown: shown.console.planned_news).console.planned_news
            assert (planned.of_country, planned.percent) == ("de", percent)
        for key in (keys["p3"], screens["projector"], screens["de"]):
            assert not api.picture(key).console.planned_news


def test_a_run_shows_on_every_phone_and_news_stays_off_other_tables_and_leaves_the_console(tmp_path):
    settings = "set market mixed\nset news_items 0\nset fixing_seconds 3600\nset news_lead_seconds 3600\n"
    players = "player A us\nplayer B uk\nplayer C de\nplayer D de\n"
    game = stored(tmp_path, f"game plain us uk de\n{settings}{players}start")
    with Host(game, "--start") as host, api_of(host) as api:
        screens, onlooker = api.screen_keys(), api.issue_key("p1").player_key
        api.picture(onlooker, lambda shown: all(board.clock.running for board in shown.boards))
        next(phone := api.watch(onlooker, narrow=True))
        assert api.order(player="p2", country="uk", place_order={"to_country": "us", "amount": 100}) == ""
        shown = (each for update in phone for each in update.picture.world.market.currencies)
        assert next(currency.offered for currency in shown if currency.offered) == 99
        phone.cancel()

        api.order(country="de", send_news={"percent": -20, "seconds": 1})
        api.picture(screens["de"], lambda shown: any(each.telegrams for each in shown.market_accounts))
        assert not api.picture(api.facilitator).console.planned_news

        api.order(player="p3", country="us", reseat={})
        moved = api.picture(screens["us"], lambda shown: "p3" in [a.player for a in shown.market_accounts])
        assert not any(account.telegrams for account in moved.market_accounts)
