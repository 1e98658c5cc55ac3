"""Retakes the screenshots in docs/screenshots/ from seeded games. Build the browser's app first."""

import tempfile
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from ledger.dice_faces import OR
from tests.browser import chromium
from tests.browser.devices import Devices
from tests.browser.games import Game
from tests.support.hosts import ROOT, Host

FOLDER = ROOT / "docs" / "screenshots"
MOST_BYTES = 250_000

TABLES = {
    "us": "Ada Mateo Noor Kenji",
    "uk": "Priya Tom Zofia Idris",
    "de": "Lena Omar Mei Jonas",
    "fr": "Inès Kofi Sara Hugo",
    "nl": "Daan Amara Yuki Bram",
    "it": "Giulia Ravi Elif Marco",
}
SETTINGS = ("decision_seconds=none", "move_gap_seconds=0", "approval=no", "deal_home=2")


@contextmanager
def hosted(browser, countries):
    options = ["--preset", "classroom", "--seed", 7, "--countries", ",".join(countries), "--bot-delay", 0.05]
    options += [f"--set={setting}" for setting in SETTINGS]
    with tempfile.TemporaryDirectory() as folder, Host(folder, *options) as host:
        yield Game(Devices(browser), host)


def enrol(game, tables):
    for country, names in tables.items():
        for name in names.split():
            game.send(country=country, enrol={"name": name})


def play_the_opening(game):
    enrol(game, TABLES)
    game.send(start={})
    for country in TABLES:
        game.throw(country, 5, 6)
        game.throw(country, 4, 5)
    game.travel("it", "uk")


def opened(browser, url, width, height):
    page = browser.new_page(viewport={"width": width, "height": height}, reduced_motion="reduce")
    page.goto(url)
    page.get_by_role("main").wait_for()
    return page


def save(page, name):
    path = FOLDER / f"{name}.png"
    size = len(page.screenshot(path=path))
    print(f"{path.relative_to(ROOT)}: {size // 1000} kB")
    if size >= MOST_BYTES:
        raise SystemExit(f"That is too large for the README, which takes {MOST_BYTES // 1000} kB.")


def photograph(game, browser):
    viewer = game.look().viewer
    projector = opened(browser, viewer.projector_url, 1024, 576)
    table = opened(browser, viewer.table_urls["us"], 1180, 760)

    game.send(country="de", call_ballot={})
    game.travel("uk", "fr")
    game.travel("fr", "us")
    projector.get_by_role("img", name="to United States").wait_for(state="attached")
    save(projector, "projector")

    buyer = game.throw("us", 3, 5)
    table.get_by_text("is for sale.").wait_for()
    save(table, "table")
    phone = opened(browser, game.seat_url(buyer), 390, 760)
    for state in ("visible", "hidden"):  # the notice of the deal covers the board for some seconds
        phone.locator(".notice.brief").wait_for(state=state)
    save(phone, "phone")
    photograph_the_lesson(game, browser, viewer.join_url.partition("/join/")[0])


def photograph_the_lesson(game, browser, url):
    """Bots take every seat and play for a while, through a devaluation, to the bell."""
    console = opened(browser, f"{url}/console#{game.api.facilitator}", 1280, 720)
    console.get_by_text("has waited").first.wait_for()
    save(console, "console")
    console.close()
    for player in game.look().world.players:
        game.send(player=player.id, hand_to_bot={})
    game.look(lambda picture: moves(picture) > 200)
    game.send(country="fr", revalue={"percent": -40})
    game.look(lambda picture: moves(picture) > 400)
    game.send(ring_bell={})
    game.look(lambda picture: picture.world.phase == "ended")
    page = opened(browser, f"{url}/replay#{game.api.facilitator}", 1280, 720)
    page.get_by_role("slider").first.press("End")
    page.get_by_role("button", name="Germany").first.click()
    save(page, "replay")
    page.get_by_text("Debrief", exact=True).first.click()
    page.get_by_text("More charts").first.wait_for()
    save(page, "debrief")


def photograph_local_rules(game, browser):
    """A Newopoly table, whose third die lets its thrower choose."""
    enrol(game, {"uk": "Priya Tom Zofia", "us": "Ada Mateo"})
    game.send(start={"as_listed": True})
    table = opened(browser, game.look().viewer.table_urls["uk"], 1320, 780)
    for card, dice in (("collect-50", (5, 6, 2)), ("pay-15", (2, 5, 1)), ("collect-150", (2, 6, OR))):
        on_top = {"deck": "chance", "card": card}
        game.send(country="uk", put_card_on_top=on_top)
        game.throw("uk")  # draws the card
        game.throw("uk", *dice)
    table.get_by_text("How far do you go?").wait_for()
    save(table, "newopoly")


def moves(picture):
    return sum(board.moves for board in picture.boards)


def main():
    if not (program := chromium.find()):
        raise SystemExit(f"This {chromium.HOW_TO_GET_ONE}.")
    with sync_playwright() as playwright:
        arguments = [*chromium.ARGUMENTS, "--disable-lcd-text"]
        browser = playwright.chromium.launch(executable_path=program, args=arguments)
        with hosted(browser, TABLES) as game:
            play_the_opening(game)
            photograph(game, browser)
        with hosted(browser, ["uk:newopoly", "us"]) as game:
            photograph_local_rules(game, browser)


if __name__ == "__main__":
    main()
