"""Retakes the screenshots in docs/screenshots/, from seeded games on loopback.

It shows the bundle in imonopoly/static, so build that first. It needs the `test` extra and Chromium:
set IMONOPOLY_CHROMIUM to the program if it is not on the path.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import grpc
from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from protos.value_types import CountryId

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from ledger.dice_faces import OR  # noqa: E402
from protos import commands_pb2 as commands  # noqa: E402
from protos.gateway_pb2 import IssueKeyRequest, Picture, SubmitRequest, WatchRequest  # noqa: E402
from protos.gateway_pb2_grpc import GatewayServiceStub  # noqa: E402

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


class Facilitator:
    def __init__(self, address: str, key: str) -> None:
        self.channel = grpc.insecure_channel(address)
        self._gateway = GatewayServiceStub(self.channel)
        self.key = key

    def give(self, command: commands.Command) -> None:
        command.id = uuid.uuid4().hex
        answer = self._gateway.Submit(SubmitRequest(key=self.key, command=command)).answer
        if answer.HasField("refusal"):
            raise SystemExit(f"{command} was refused: {answer.refusal}")

    def look(self) -> Picture:
        updates = self._gateway.Watch(WatchRequest(key=self.key))
        picture = next(updates).picture
        updates.cancel()
        return picture

    def wait_until(self, holds: Callable[[Picture], bool]) -> None:
        while not holds(self.look()):
            time.sleep(0.1)

    def seat_url(self, player: str) -> str:
        return self._gateway.IssueKey(IssueKeyRequest(key=self.key, player=player)).url

    def offered(self, country: str, *kinds: str) -> commands.Command:
        """Waits until a table is asked something that one of `kinds` answers."""
        updates = self._gateway.Watch(WatchRequest(key=self.key), timeout=30)
        found = next(
            action.command
            for update in updates
            for action in update.picture.actions
            if action.command.country == country and action.command.WhichOneof("kind") in kinds
        )
        updates.cancel()
        return found

    def throw(self, country: str, *dice: int) -> str:
        """Returns the thrower. What the last one landed on is bought first."""
        while not (command := self.offered(country, "throw_dice", "buy", "stay")).HasField("throw_dice"):
            self.give(command)
        command.throw_dice.dice.extend(dice)
        self.give(command)
        return command.player

    def travel(self, country: str, to_country: str) -> None:
        """Sends the next thrower, who is still on GO, abroad by the first railroad."""
        self.throw(country, 2, 3)
        while not (command := self.offered(country, "travel", "buy")).HasField("travel"):
            self.give(command)
        command.travel.to_country, command.travel.square = CountryId(to_country), 15
        self.give(command)


@contextmanager
def hosted(countries: Iterable[str]) -> Iterator[Facilitator]:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "imonopoly", "host", folder, "--preset", "classroom", "--seed", "7"]
        command += ["--countries", ",".join(countries), "--bind", "127.0.0.1", "--port", "0", "--no-browser"]
        command += ["--bot-delay", "0.05"]
        command += [f"--set={setting}" for setting in SETTINGS]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8") as host:
            try:
                said = {}
                for line in host.stdout or ():
                    what, _, address = line.strip().partition(": ")
                    said[what] = address
                    if what == "Console":
                        break
                facilitator = Facilitator(said["gRPC"], said["Console"].partition("#")[2])
                with facilitator.channel:
                    yield facilitator
            finally:
                host.terminate()


def play_the_opening(facilitator: Facilitator) -> None:
    for country, names in TABLES.items():
        for name in names.split():
            facilitator.give(commands.Command(country=country, enrol=commands.Enrol(name=name)))
    facilitator.give(commands.Command(start=commands.Start()))
    for country in TABLES:
        facilitator.throw(country, 5, 6)
        facilitator.throw(country, 4, 5)
    facilitator.travel("it", "uk")


def opened(browser: Browser, url: str, width: int, height: int) -> Page:
    page = browser.new_page(viewport=ViewportSize(width=width, height=height), reduced_motion="reduce")
    page.goto(url)
    page.get_by_role("main").wait_for()
    return page


def save(page: Page, name: str) -> None:
    path = FOLDER / f"{name}.png"
    size = len(page.screenshot(path=path))
    print(f"{path.relative_to(ROOT)}: {size // 1000} kB")
    if size >= MOST_BYTES:
        raise SystemExit(f"That is too large for the README, which takes {MOST_BYTES // 1000} kB.")


def photograph(facilitator: Facilitator, browser: Browser) -> None:
    viewer = facilitator.look().viewer
    projector = opened(browser, viewer.projector_url, 1024, 576)
    table = opened(browser, viewer.table_urls["us"], 1180, 760)

    facilitator.give(commands.Command(country="de", call_ballot=commands.CallBallot()))
    facilitator.travel("uk", "fr")
    facilitator.travel("fr", "us")
    projector.get_by_role("img", name="to United States").wait_for(state="attached")
    save(projector, "projector")

    buyer = facilitator.throw("us", 3, 5)
    table.get_by_text("is for sale.").wait_for()
    save(table, "table")
    save(opened(browser, facilitator.seat_url(buyer), 390, 760), "phone")
    photograph_the_lesson(facilitator, browser, viewer.join_url.partition("/join/")[0])


def photograph_the_lesson(facilitator: Facilitator, browser: Browser, url: str) -> None:
    """Bots take every seat and play for a while, through a devaluation, to the bell."""
    console = opened(browser, f"{url}/console#{facilitator.key}", 1280, 720)
    console.get_by_text("has waited").first.wait_for()
    save(console, "console")
    console.close()
    for player in facilitator.look().world.players:
        facilitator.give(commands.Command(player=player.id, hand_to_bot=commands.HandToBot()))
    facilitator.wait_until(lambda picture: moves(picture) > 200)
    facilitator.give(commands.Command(country="fr", revalue=commands.Revalue(percent=-40)))
    facilitator.wait_until(lambda picture: moves(picture) > 400)
    facilitator.give(commands.Command(ring_bell=commands.RingBell()))
    facilitator.wait_until(lambda picture: picture.world.phase == "ended")
    page = opened(browser, f"{url}/replay#{facilitator.key}", 1280, 720)
    page.get_by_role("slider").first.press("End")
    page.get_by_role("button", name="Germany").first.click()
    save(page, "replay")
    page.get_by_text("Debrief", exact=True).first.click()
    page.get_by_text("More charts").first.wait_for()
    save(page, "debrief")


def photograph_local_rules(facilitator: Facilitator, browser: Browser) -> None:
    """A Newopoly table, whose third die lets its thrower choose."""
    for country, names in (("uk", "Priya Tom Zofia"), ("us", "Ada Mateo")):
        for name in names.split():
            facilitator.give(commands.Command(country=country, enrol=commands.Enrol(name=name)))
    facilitator.give(commands.Command(start=commands.Start(as_listed=True)))
    table = opened(browser, facilitator.look().viewer.table_urls["uk"], 1320, 780)
    for card, dice in (("collect-50", (5, 6, 2)), ("pay-15", (2, 5, 1)), ("collect-150", (2, 6, OR))):
        on_top = commands.PutCardOnTop(deck="chance", card=card)
        facilitator.give(commands.Command(country="uk", put_card_on_top=on_top))
        facilitator.throw("uk")  # draws the card
        facilitator.throw("uk", *dice)
    table.get_by_text("How far do you go?").wait_for()
    save(table, "newopoly")


def moves(picture: Picture) -> int:
    return sum(board.moves for board in picture.boards)


def main() -> None:
    names = [os.environ.get("IMONOPOLY_CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome"]
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        raise SystemExit("Install Chromium or Chrome, or set IMONOPOLY_CHROMIUM to its program.")
    FOLDER.mkdir(exist_ok=True)
    with sync_playwright() as playwright:
        loopback_only = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        browser = playwright.chromium.launch(
            executable_path=program, args=["--no-proxy-server", "--disable-lcd-text", loopback_only]
        )
        with hosted(TABLES) as facilitator:
            play_the_opening(facilitator)
            photograph(facilitator, browser)
        with hosted(["uk:newopoly", "us"]) as facilitator:
            photograph_local_rules(facilitator, browser)


if __name__ == "__main__":
    main()
