"""The facilitator's console."""

from tests.browser.screens import Console, press
from tests.gallery.studio import CONSOLES, TABLES


def draw_in_play(studio):
    with studio.hosted() as game:
        game.seat(**TABLES)
        game.start_as_listed()
        for country in TABLES:
            game.throw(country, 5, 6)
        game.send(country="de", call_ballot={})
        console = Console(studio.open(game.host.console_url, "laptop"))
        console.card("Germany").wait_for()
        studio.shoot(console.page, "console-tables", CONSOLES)
        for number, name in enumerate(("people", "economy", "notes", "cues", "room", "news", "standings"), 1):
            console.page.get_by_role("navigation", name="Pages").get_by_role("button").nth(number).click()
            studio.shoot(console.page, f"console-{name}", CONSOLES)
        for sought, name in (("France", "table"), ("Ada", "player")):
            console.find(sought)
            studio.shoot(console.page, f"console-{name}", CONSOLES)
        press(console.page, "Ring the bell")
        studio.shoot(console.page, "console-bell", CONSOLES)
