"""One lesson, from the QR code to the debrief."""

from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from selenium.webdriver import ActionChains

from tests.browser.games import Game
from tests.other_browsers.desktop import Desktop, desktop
from tests.other_browsers.wifi import Wifi
from tests.other_browsers.window import Window, start_driver
from tests.support.hosts import Host, imonopoly

PHONE, LAPTOP = (380, 820), (1366, 860)
SET_UP = ("--preset", "plain", "--countries", "us,de", "--set=dice=real", "--set=auction_seconds=300")


def play(engine: str, folder: Path, screenshots: Path | None) -> None:
    with ExitStack() as running:
        screen = running.enter_context(desktop(folder))
        host = running.enter_context(Host(folder / "game", *SET_UP))
        wifi = running.enter_context(Wifi(host.port))

        def new_window() -> Window:
            driver = start_driver(engine, screen.env, wifi.server_address[1])
            running.callback(driver.quit)
            return Window(driver, screenshots and screenshots / engine)

        lesson = Lesson(Game(None, host), wifi, screen, new_window)
        print(f"{engine} {lesson.phone.driver.capabilities['browserVersion']}")
        for step in (lesson.join, lesson.start, lesson.play, lesson.reconnect, lesson.end, lesson.debrief):
            step()
            print(f"  {step.__name__}: ok", flush=True)


def in_the_room(url: str, name: str = "room.test") -> str:
    return url.replace("127.0.0.1", name)


class Lesson:
    def __init__(self, game: Game, wifi: Wifi, screen: Desktop, new_window: Callable[[], Window]) -> None:
        self.game, self.wifi, self.screen, self.new_window = game, wifi, screen, new_window
        self.phone, self.laptop = new_window(), new_window()
        self.seat_code: list[str] = []

    def join(self) -> None:
        phone = self.phone
        phone.open(in_the_room(self.game.host.join_url), *PHONE)
        assert not phone.driver.execute_script("return isSecureContext")
        phone.type("Your name", "Zoë")
        phone.check("phone-join")
        phone.press("Join")
        phone.shows("Welcome, Zoë.")
        assert "too old" not in phone.text()
        phone.check("phone-lobby")
        self.seat_code = phone.find(".seat-code").text.split()
        for label in ("Hide them and test me", *self.seat_code):
            phone.press(label)
        phone.shows("Show my seat code")
        phone.press("Draw a portrait and sign")
        for pad in ("Portrait", "Signature"):
            phone.click(paper := phone.find(f"[role=application][aria-label*={pad}]"))
            ActionChains(phone.driver).drag_and_drop_by_offset(paper, 40, 20).perform()
        strokes = (
            "return [...document.querySelectorAll('.sketch-pad polyline')].map(line => line.getBBox().width)"
        )
        phone.until(
            lambda: sum(width > 10 for width in phone.driver.execute_script(strokes)) == 2, "two lines"
        )
        phone.check("phone-passport-signing")
        phone.press("Sign the passport")
        self.game.look(lambda seen: seen.world.players[0].passport_signed)
        self.game.seat(us="Bo", de="Cy")

    def start(self) -> None:
        laptop, viewer = self.laptop, self.game.look().viewer
        assert not self.screen.inhibitions
        laptop.open(in_the_room(viewer.projector_url), *LAPTOP)
        laptop.shows("Players here: 3")
        laptop.check("projector-lobby", whole="h1, h2, section, .invitation img")
        laptop.click(laptop.find("h1"))
        laptop.until(lambda: self.screen.inhibitions, "the screen saver to be kept away, under plain HTTP")
        laptop.open(self.game.host.console_url, *LAPTOP)
        laptop.shows("Start the game")
        laptop.check("console-lobby")
        laptop.press("Start the game")
        laptop.shows("Pause")
        self.game.send(country="us", name_leader={"leader": "p1"})
        self.game.send(lock_room={"locked": True})
        laptop.check("console")

    def play(self) -> None:
        phone, laptop, viewer = self.phone, self.laptop, self.game.look().viewer
        self.throw(phone, 1, 2)
        phone.shows("Baltic Avenue is for sale.")
        phone.check("phone-buying")
        phone.press("Let it go to auction")
        phone.press("Bid $50")
        laptop.open(in_the_room(viewer.table_urls["us"]), *LAPTOP)
        laptop.shows("Zoë leads with $50.")
        laptop.check("table-auction")
        laptop.press("Sold to Zoë for $50")
        phone.shows("$1,450")
        self.throw(laptop, 1, 2)
        phone.shows("$1,454")
        self.throw(phone, 1, 1)
        phone.press("Buy for $200")
        phone.shows("Hauptbahnhof")
        phone.check("phone-departures")
        phone.press("Hauptbahnhof")
        phone.press("Buy for DM")
        for tab in ("Wallet", "Trade", "Passport", "News", "Board"):
            phone.press(tab)
            phone.find("main.panel > *")
            phone.check(f"phone-{tab.lower()}")
        laptop.open("about:blank", *LAPTOP)
        self.screen.inhibitions.clear()  # the process of an earlier page may have ended without a word
        laptop.open(in_the_room(viewer.projector_url), *LAPTOP)
        laptop.shows("In the lead")
        laptop.check("projector", whole="h1, h2, section, .map-country, .way-back-corner")

    def reconnect(self) -> None:
        phone = self.phone
        self.wifi.cut()
        phone.shows("Show my seat code")
        phone.check("phone-offline")
        self.game.send(player="p1", country="de", set_cash={"amount": 777})
        self.wifi.mend()
        phone.shows("777")
        phone.driver.refresh()
        phone.shows("777")

        # As after a closed private tab: another browser, which has nothing stored. The address is new too.
        self.phone = phone = self.new_window()
        phone.open(in_the_room(self.game.host.join_url, "moved.test"), *PHONE)
        phone.press("I already have a seat")
        phone.type("Your first name", "zoe")
        phone.check("phone-seat-code")
        for label in (*self.seat_code, "Back to my seat"):
            phone.press(label)
        phone.shows("777")

    def end(self) -> None:
        self.laptop.click(self.laptop.find("h1"))
        self.laptop.until(lambda: self.screen.inhibitions, "the screen saver to be kept away")
        self.game.send(ring_bell={})
        self.laptop.shows("wins!")
        self.laptop.check("projector-results", whole="h1, h2, section")
        self.laptop.until(lambda: not self.screen.inhibitions, "the screen saver to be let go")
        self.phone.press("Your statement")
        self.phone.shows("Income statement")
        self.phone.check("phone-statement")

    def debrief(self) -> None:
        laptop, host = self.laptop, self.game.host
        laptop.open(host.console_url.replace("/console", "/replay"), *LAPTOP)
        laptop.find(".replay-controls")
        laptop.check("replay")
        laptop.press("Debrief")
        laptop.press("3 · Inequality")
        laptop.find(".figure svg path")
        laptop.check("debrief")

        out = host.folder.parent / "export"
        assert imonopoly("export", host.folder, "--out", out).returncode == 0
        laptop.open(f"{(out / 'report.html').as_uri()}?face=debrief", *LAPTOP)
        laptop.press("3 · Inequality")
        laptop.find(".figure svg path")
        laptop.check("debrief-exported")

    def throw(self, window: Window, *dice: int) -> None:
        window.shows("Tap what each die shows.")
        for number, face in enumerate(dice, start=1):
            window.click(
                window.find(f'[aria-label="Die {number}"] [aria-label="{face}"][aria-disabled=false]')
            )
