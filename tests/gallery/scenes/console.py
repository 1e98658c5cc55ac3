"""The facilitator's console."""

from tests.browser.screens import Console, press
from tests.gallery.studio import CONSOLES, SIZES, TABLES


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
        for name in ("people", "economy", "notes", "cues", "polls", "room", "news", "standings"):
            console.page.locator(f"[data-tab={name}]").click()
            studio.shoot(console.page, f"console-{name}", CONSOLES)
        for sought, name in (("France", "table"), ("Ada", "player")):
            console.find(sought)
            studio.shoot(console.page, f"console-{name}", CONSOLES)
        console.page.set_viewport_size(SIZES["phone"])
        press(console.page, "More controls")
        press(console.page, "Ring the bell")
        studio.shoot(console.page, "console-bell", CONSOLES)


def draw_setting_up(studio):
    with studio.hosted(preset="cardboard", countries=("de", "uk", "fr")) as game:
        console = Console(studio.open(game.host.console_url, "laptop"))
        console.card("The game").get_by_label("Kind of game").wait_for()
        studio.shoot(console.page, "console-lobby", CONSOLES)
        console.unfold("Match a cardboard box")
        press(console.page, "Schlossallee, ")
        console.page.keyboard.type("Am Markt")
        studio.shoot(console.page, "console-box", CONSOLES, at=console.page.locator(".box-board"))
        console.unfold("Match a cardboard box")
        listed = (f"{name},ECON 101-{country}" for country, names in TABLES.items() for name in names.split())
        console.page.get_by_label("Names, one").fill("\n".join(["Name,Section", *listed]))
        press(console.page, "Preview")
        offer = console.page.locator(".sections-offer")
        studio.shoot(console.page, "console-sections", CONSOLES, at=offer)
        press(offer, "Make a game for each")
        console.card("Games on this computer").get_by_text("ECON 101-uk").wait_for()
        studio.shoot(console.page, "console-course", CONSOLES, at=console.page.locator(".games"))
        for step in ("people", "wifi", "print"):
            studio.shoot(
                console.page, f"console-step-{step}", CONSOLES, at=console.page.locator(f"#step-{step}")
            )
        for number, handout in enumerate(("signs", "slips", "passports", "blanks", "rates", "rules")):
            studio.print(console.page.locator(".handouts button").nth(number), f"print-{handout}")


def draw_a_conference(studio):
    with studio.hosted(preset="icebreaker", countries=["34"], options=["--bots", 68, "--start"]) as game:
        game.api.until_tables_run()
        game.send(pause={})
        page = studio.open(game.host.console_url, "laptop")
        page.locator(".table-tile").first.wait_for()
        studio.shoot(page, "console-34-tables", CONSOLES)
