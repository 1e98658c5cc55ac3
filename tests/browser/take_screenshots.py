"""Retakes the screenshots in docs/screenshots/ from seeded games. Build the browser's app first."""

import tempfile
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from ledger.dice_faces import OR
from protos.commands_pb2 import Command
from tests.browser import chromium
from tests.support.gateway_api import GatewayApi, api_of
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


class StagedRoom(GatewayApi):
    def do(self, command=None, **fields):
        answer = self.submit(self.facilitator, command or Command(**fields)).answer
        assert not answer.HasField("refusal"), answer.refusal

    def look(self, until=lambda picture: True):
        return self.picture(self.facilitator, until)

    def offered(self, country, *kinds):
        """Waits until a table is asked something that one of `kinds` answers."""

        def answers(picture):
            commands = (action.command for action in picture.actions)
            return [one for one in commands if one.country == country and one.WhichOneof("kind") in kinds]

        return answers(self.look(answers))[0]

    def enrol(self, tables):
        for country, names in tables.items():
            for name in names.split():
                self.do(country=country, enrol={"name": name})

    def throw(self, country, *dice):
        """Returns the thrower. What the last one landed on is bought first."""
        while not (command := self.offered(country, "throw_dice", "buy", "stay")).HasField("throw_dice"):
            self.do(command)
        command.throw_dice.dice.extend(dice)
        self.do(command)
        return command.player

    def travel(self, country, to_country):
        """Sends the next thrower, who is still on GO, abroad by the first railroad."""
        self.throw(country, 2, 3)
        while not (command := self.offered(country, "travel", "buy")).HasField("travel"):
            self.do(command)
        command.travel.to_country, command.travel.square = to_country, 15
        self.do(command)


@contextmanager
def hosted(countries):
    options = ["--preset", "classroom", "--seed", 7, "--countries", ",".join(countries), "--bot-delay", 0.05]
    options += [f"--set={setting}" for setting in SETTINGS]
    with tempfile.TemporaryDirectory() as folder, Host(folder, *options) as host, api_of(host) as api:
        yield StagedRoom(api.stub, host)


def play_the_opening(room):
    room.enrol(TABLES)
    room.do(start={})
    for country in TABLES:
        room.throw(country, 5, 6)
        room.throw(country, 4, 5)
    room.travel("it", "uk")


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


def photograph(room, browser):
    viewer = room.look().viewer
    projector = opened(browser, viewer.projector_url, 1024, 576)
    table = opened(browser, viewer.table_urls["us"], 1180, 760)

    room.do(country="de", call_ballot={})
    room.travel("uk", "fr")
    room.travel("fr", "us")
    projector.get_by_role("img", name="to United States").wait_for(state="attached")
    save(projector, "projector")

    buyer = room.throw("us", 3, 5)
    table.get_by_text("is for sale.").wait_for()
    save(table, "table")
    phone = opened(browser, room.issue_key(buyer).url, 390, 760)
    for state in ("visible", "hidden"):  # the notice of the deal covers the board for some seconds
        phone.locator(".notice.brief").wait_for(state=state)
    save(phone, "phone")
    photograph_the_lesson(room, browser, viewer.join_url.partition("/join/")[0])


def photograph_the_lesson(room, browser, url):
    """Bots take every seat and play for a while, through a devaluation, to the bell."""
    console = opened(browser, f"{url}/console#{room.facilitator}", 1280, 720)
    console.get_by_text("has waited").first.wait_for()
    save(console, "console")
    console.close()
    for player in room.look().world.players:
        room.do(player=player.id, hand_to_bot={})
    room.look(lambda picture: moves(picture) > 200)
    room.do(country="fr", revalue={"percent": -40})
    room.look(lambda picture: moves(picture) > 400)
    room.do(ring_bell={})
    room.look(lambda picture: picture.world.phase == "ended")
    page = opened(browser, f"{url}/replay#{room.facilitator}", 1280, 720)
    page.get_by_role("slider").first.press("End")
    page.get_by_role("button", name="Germany").first.click()
    save(page, "replay")
    page.get_by_text("Debrief", exact=True).first.click()
    page.get_by_text("More charts").first.wait_for()
    save(page, "debrief")


def photograph_local_rules(room, browser):
    """A Newopoly table, whose third die lets its thrower choose."""
    room.enrol({"uk": "Priya Tom Zofia", "us": "Ada Mateo"})
    room.do(start={"as_listed": True})
    table = opened(browser, room.look().viewer.table_urls["uk"], 1320, 780)
    for card, dice in (("collect-50", (5, 6, 2)), ("pay-15", (2, 5, 1)), ("collect-150", (2, 6, OR))):
        on_top = {"deck": "chance", "card": card}
        room.do(country="uk", put_card_on_top=on_top)
        room.throw("uk")  # draws the card
        room.throw("uk", *dice)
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
        with hosted(TABLES) as room:
            play_the_opening(room)
            photograph(room, browser)
        with hosted(["uk:newopoly", "us"]) as room:
            photograph_local_rules(room, browser)


if __name__ == "__main__":
    main()
