"""A table's own screen."""

import re

from playwright.sync_api import expect

from tests.browser.screens import press
from tests.browser.tables import Table
from tests.gallery.scenes.board import build_up, place, put_notices_away
from tests.gallery.studio import TABLES, TABLETS


def open_table(studio, game, country):
    table = Table(studio.open(game.look().viewer.table_urls[country], "tablet"))
    table.page.get_by_role("heading", level=1).wait_for()
    return table


def draw_rounds(studio):
    with studio.hosted("deal_abroad=0") as game:
        ids = game.seat(**TABLES)
        table = open_table(studio, game, "us")
        table.sit_down("Wilhelmina")
        studio.shoot(table.page, "table-lobby", TABLETS)
        game.start_as_listed()
        build_up(game, "us", [ids[name] for name in ("Ada", "Mateo", "Priya", "Lena")])
        game.throw("us", 4, 5)
        game.throw("us", 1, 2)
        expect(table.square("Baltic")).to_have_accessible_name(re.compile("Here"))
        put_notices_away(table.page)
        studio.shoot(table.page, "table-round", (*TABLETS, "phone"))
        press(table.page, "Lies flat")
        studio.shoot(table.page, "table-standing", (*TABLETS, "laptop"))
        table.hand_to("Ada", "Wallet")
        table.square("Tennessee").click()
        studio.shoot(table.page, "table-acting-for", TABLETS)


def draw_turns(studio):
    with studio.hosted("deal_abroad=0", "pace=free", "anthem=heard") as game:
        ids = game.seat(**TABLES)
        game.start_as_listed()
        table = open_table(studio, game, "de")
        game.throw("de", 2, 4)
        press(table.now, "Let it go to auction")
        expect(table.now.get_by_role("group", name="Mei")).to_be_visible()
        studio.shoot(table.page, "table-auction", TABLETS)

        table = open_table(studio, game, "fr")
        game.travel("us", "fr")
        table.page.locator(".traveller").wait_for()
        studio.shoot(table.page, "table-arrival", (*TABLETS, "phone"))

        table = open_table(studio, game, "nl")
        game.send(country="nl", call_ballot={})
        expect(table.now.get_by_role("button", name="Yes").first).to_be_visible()
        studio.shoot(table.page, "table-ballot", TABLETS)

        table = open_table(studio, game, "it")
        game.send(
            country="it",
            choose_anthem={"title": "Rails of Gold", "lines": "We ride all night,\nwe pay no rent."},
        )
        game.send(
            player=ids["Tom"], country="it", set_stamps={"stamps": game.look().world.settings.stamps_needed}
        )
        game.send(player=ids["Tom"], country="it", sing={})
        table.card("The anthem of").wait_for()
        studio.shoot(table.page, "table-anthem", TABLETS)


def draw_scripts_and_rule_sets(studio):
    countries = ("jp", "ru", "uk:newopoly", "fr:sore-losers")
    with studio.hosted("deal_abroad=0", "pace=free", countries=countries) as game:
        ids = game.seat(jp="Yuki Kenji", ru="Zofia Omar", uk="Priya Tom", fr="Inès Hugo")
        game.start_as_listed()
        for country in ("jp", "ru"):
            build_up(game, country, [ids["Kenji"], ids["Omar"]])
        place(game, ids, "jp", Yuki=10, Kenji=20)
        for country in countries:
            table = open_table(studio, game, country[:2])
            put_notices_away(table.page)
            studio.shoot(table.page, f"table-{country.rpartition(':')[2]}", ["tablet"])
        game.send(ring_bell={})
        table.page.get_by_text("Statements").wait_for()
        studio.shoot(table.page, "table-results", TABLETS)
