"""What there is after the bell: the console's last page, the debrief and the replay."""

from tests.browser.screens import choose, press
from tests.gallery.studio import CONSOLES, TABLES

SHOWN_AT = ("projector", "old-projector", "phone")


def play_a_lesson(game):
    """Bots take every seat and play for a while, through a devaluation, to the bell."""
    players = game.seat(**TABLES)
    game.send(start={})
    for player in players.values():
        game.send(player=player, hand_to_bot={})
    game.look(lambda picture: sum(board.moves for board in picture.boards) > 100)
    game.send(country="fr", revalue={"percent": -40})
    game.look(lambda picture: sum(board.moves for board in picture.boards) > 200)
    game.send(ring_bell={})
    game.look(lambda picture: picture.world.phase == "ended")


def draw_after_the_bell(studio):
    with studio.hosted("auction_seconds=2") as game:
        play_a_lesson(game)
        page = studio.open(game.host.console_url, "laptop")
        page.get_by_role("button", name="Open the debrief").wait_for()
        studio.shoot(page, "console-over", CONSOLES)
        press(page.get_by_role("navigation", name="Pages"), "Credit")
        page.get_by_role("table").wait_for()
        studio.shoot(page, "console-credit", CONSOLES)

        page = studio.open(f"{game.host.url}/replay#{game.api.facilitator}", "laptop")
        page.get_by_role("slider").first.press("End")
        studio.shoot(page, "replay-world", ("laptop", *SHOWN_AT))
        press(page.get_by_role("navigation").filter(has_text="Germany"), "Germany")
        studio.shoot(page, "replay-table", ("laptop", *SHOWN_AT))

        page.get_by_text("Debrief", exact=True).first.click()
        more = page.get_by_label("More charts")
        more.wait_for()
        for number, chart in enumerate(page.locator(".chart-picker .chips button").all(), 1):
            chart.click()
            studio.shoot(page, f"debrief-{number}", SHOWN_AT)
        if studio.folder:  # the bots' games are slow
            more.select_option("comparison")
            choose(page.get_by_label("Compare with"), "100 bot games, as a band")
            page.locator("path.band").wait_for(timeout=120_000)
            studio.shoot(page, "debrief-bot-games", SHOWN_AT)
        for chart in [option.get_attribute("value") for option in more.locator("option").all()][1:]:
            more.select_option(chart)
            studio.shoot(page, f"debrief-{chart}", SHOWN_AT)
        choose(page.get_by_label("Player"), "Ada")
        studio.shoot(page, "debrief-statement", SHOWN_AT)
        studio.print(page.get_by_role("button", name="worksheet"), "print-worksheet")
