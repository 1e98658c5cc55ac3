"""A class of 36 at six tables, from the day before to the bell, with everything that goes wrong in it.

Three students are in browsers, two share their table's screen, and the others' phones are programs. Nobody
decides anything by chance, so with its seed the game is the same each time.
"""

import re
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest
from playwright.sync_api import Page, expect

import imonopoly
from imonopoly.room import cash_of, question_for, seat_of
from protos.views_pb2 import BoardView
from tests.browser import rosters, setting_up
from tests.browser.chromium import ROOM_HOST
from tests.browser.devices import LAPTOP, PHONE, TABLET, TIMEOUT_MS, Devices
from tests.browser.games import Game
from tests.browser.printing import page_count, printed
from tests.browser.relay import Relay
from tests.browser.screens import Console, Phone, Screen, fill_in, press, press_and_confirm, tap
from tests.support.hosts import Host
from tests.support.ports import free_ports

CLASS = {
    "United States": "Ada Ben Cleo Dan Eve Finn",
    "United Kingdom": "Gus Hana Ivo Jade Kai Lena",
    "Germany": "Chloé Dev Emil Mia Noor Otto",
    "France": "Amira Bruno Pia Quinn Rosa Sam",
    "Netherlands": "Tara Uma Vik Wes Xia Yuri",
    "Italy": "Zoë Arlo Bea Cem Dara Enzo",
}
SURNAME = "Müller"
IN_BROWSERS = ("Amira", "Bruno", "Chloé")
WITHOUT_A_PHONE = ("Dev", "Emil")
RAILROAD, FREE_PARKING, LAST_SQUARE = 15, 20, 39


def full(name: str) -> str:
    return f"{name} {SURNAME}"


def short(name: str) -> str:
    """As phones and shared screens have it."""
    return f"{name} {SURNAME[0]}."


class Tables:
    """Plays the turns that the story is not about, through the gateway."""

    def __init__(self, game: Game) -> None:
        self.game = game

    def id_of(self, name: str) -> str:
        players = self.game.look().world.players
        return next(player.id for player in players if name in (player.name, player.short_name))

    def board(self, country: str) -> BoardView:
        return next(board for board in self.game.look().boards if board.country == country)

    def play_up_to(self, name: str, country: str) -> None:
        """Everybody does the default until it is this player's throw."""
        player = self.id_of(name)
        while True:
            hurry = self.game.offered(country, "hurry")
            if question_for(self.board(country), player).kind == "throw":
                return
            self.game.give(hurry)

    def leave_only(self, name: str, country: str) -> None:
        """All the others do the default, until the round waits for this player alone."""
        player = self.id_of(name)
        while True:
            board = self.board(country)
            waits = [*(each for each in board.questions if each.player != player), *board.sealed_auctions]
            if not waits:
                return
            self.game.send(country=country, question=waits[0].id, hurry={})

    def finish_the_moves(self) -> None:
        """The bell would wait for them."""
        for country in [board.country for board in self.game.look().boards]:
            while True:
                board = self.board(country)
                waits = [*(each for each in board.questions if each.kind != "throw"), *board.sealed_auctions]
                if not waits:
                    break
                self.game.api.order(country=country, question=waits[0].id, hurry={})  # a bot may be quicker

    def throw_for(self, name: str, country: str) -> None:
        asked = question_for(self.board(country), player := self.id_of(name))
        self.game.send(player=player, country=country, question=asked.id, throw_dice={})

    def aim(self, name: str, country: str, square: int) -> None:
        """Makes the player's next throw end on the square: a throw that is undone falls the same again."""
        self.play_up_to(name, country)
        self.throw_for(name, country)
        dice = seat_of(self.board(country), self.id_of(name)).last_dice
        is_double = dice[0] == dice[1]  # it would force a journey, so it is spent on Free Parking
        start = ((FREE_PARKING if is_double else square) - sum(dice)) % (LAST_SQUARE + 1)
        self.game.send(country=country, undo={})
        self.game.send(country=country, player=self.id_of(name), place_token={"square": start})
        if is_double:
            self.throw_for(name, country)
            self.aim(name, country, square)

    def dollars_gained(self, name: str, exchange: Callable[[], object]) -> int:
        player = self.id_of(name)
        before = cash_of(self.board("us"), player)
        exchange()
        until = time.monotonic() + TIMEOUT_MS / 1000
        while (after := cash_of(self.board("us"), player)) == before and time.monotonic() < until:
            time.sleep(0.05)
        return after - before

    def street_for_sale(self, country: str) -> int:
        squares = next(one for one in self.game.look().countries if one.id == country).edition.squares
        owned = {deed.square for deed in self.board(country).deeds}
        return next(n for n in range(13, LAST_SQUARE) if squares[n].kind == "street" and n not in owned)


@dataclass
class Lesson:
    devices: Devices
    host: Host
    console: Console
    tables: Tables
    projector: Page
    germany: Screen
    amira: Phone
    bruno: Phone
    chloe: Phone
    others: dict[str, imonopoly.Seat]


@pytest.mark.long
@pytest.mark.moving
def test_a_class_plays_from_set_up_to_the_bell(devices, tmp_path):
    folder = tmp_path / "game"
    [port] = free_ports(1)
    # Without an address of its own, the Wi-Fi check would count no phone that comes from this machine.
    options = ("--seed", "7", "--public-url", f"http://{ROOM_HOST}:{port}")
    with Host(folder, *options, port=port) as host, Relay(port) as wifi:
        console = Console.open(devices, host.console_url)
        the_day_before(devices, host, console, tmp_path / "7b.csv")
        with the_class_arrives(devices, host, console, wifi) as lesson:
            the_game_starts(lesson)
            amira_travels_and_earns_a_stamp(lesson)
            phones_lock_drop_and_die(lesson, wifi)
            there_is_a_run_on_the_franc(lesson)
            # The next scenes fill the devaluation's half minute of notice.
            a_latecomer_joins(lesson)
            a_wrong_tap_is_undone(lesson)
            germany_nationalizes(lesson)
            the_franc_has_fallen(lesson)
            lesson.tables.finish_the_moves()
            the_teacher_pauses_to_talk(lesson)
        francs = lesson.bruno.page.get_by_role("banner").get_by_role("group", name="In hand").text_content()
        host.kill()
    devices.switch_off()

    with Host(folder) as next_week:
        console, bruno = the_game_resumes_at_another_address(devices, next_week, francs)
        the_bell_rings(console, bruno)

    assert imonopoly.verify(folder).ok


def the_day_before(devices: Devices, host: Host, console: Console, class_list: Path) -> None:
    # The story sets its own pace.
    setting_up.choose_game(
        console, "Classroom", head_count=36, Seconds_to_decide="900", Seconds_between_moves="0"
    )

    rows = [f"{SURNAME};{name};{table}" for table, names in CLASS.items() for name in names.split()]
    class_list.write_bytes(
        "\r\n".join(["Class 7b;;", "Last name;First name;Country", *rows]).encode("cp1252")
    )
    rosters.drop_roster(console.page, class_list)
    expect(rosters.seat(rosters.table(console.page, "Italy"), full("Zoë"))).to_be_visible()

    expect(console.card("Wi-Fi check")).to_contain_text("No phone has got through yet.")
    own_phone = devices.open("about:blank", PHONE)
    # On loopback only this tells a phone from the laptop.
    own_phone.set_extra_http_headers({"User-Agent": "a phone"})
    own_phone.goto(host.join_url)
    expect(own_phone.get_by_role("button", name=short("Zoë"))).to_be_visible()
    expect(console.card("Wi-Fi check")).to_contain_text("It works.")
    own_phone.close()

    signs = console.page.get_by_role("button", name="Table signs")
    assert page_count(printed(console.page, signs)) == len(CLASS)

    setting_up.rehearse(console)
    expect(console.card("France")).to_contain_text(re.compile("Moves: [1-9]"))
    setting_up.end_rehearsal(console)


@contextmanager
def the_class_arrives(devices: Devices, host: Host, console: Console, wifi: Relay) -> Iterator[Lesson]:
    tables = Tables(Game(devices, host))
    viewer = tables.game.look().viewer
    projector = devices.open(viewer.projector_url, LAPTOP)
    expect(projector.get_by_text(viewer.room_code, exact=True)).to_be_visible()

    amira = tap_name(devices, wifi.to(viewer.join_url), "Amira")
    bruno = tap_name(devices, viewer.join_url, "Bruno")
    chloe = tap_name(devices, viewer.join_url, "Chloé")
    expect(amira.page.get_by_text("Your table: France")).to_be_visible()
    germany = Screen(devices.open(viewer.table_urls["de"], TABLET))

    names = [name for table in CLASS.values() for name in table.split()]
    on_loopback = viewer.join_url.replace(ROOM_HOST, "127.0.0.1")
    with ExitStack() as phones:
        others = {
            name: phones.enter_context(imonopoly.join(on_loopback, full(name)))
            for name in names
            if name not in (*IN_BROWSERS, *WITHOUT_A_PHONE)
        }
        expect(projector.get_by_text("Players here: 34")).to_be_visible()
        yield Lesson(devices, host, console, tables, projector, germany, amira, bruno, chloe, others)


def tap_name(devices: Devices, url: str, name: str) -> Phone:
    return Phone(devices.open(url, PHONE), short(name)).tap_name()


def the_game_starts(lesson: Lesson) -> None:
    expect(lesson.projector.get_by_role("region", name="The game in a minute")).to_be_visible()
    press(lesson.console.page, "Start the game")
    missing = lesson.console.page.get_by_role("dialog", name="Not here yet: 2")
    for without_a_phone in missing.get_by_role("checkbox").all():
        without_a_phone.check()
    press(missing, "Keep every seat and start")
    lesson.amira.turn_to("Wallet")
    expect(lesson.amira.card("Deeds and cards").get_by_role("listitem")).to_have_count(3)
    expect(lesson.console.card("Germany").get_by_role("button", name="No phone")).to_have_count(2)

    press(lesson.console.find("Italy").get_by_role("group", name=full("Zoë")).first, "Throw for them")
    expect(lesson.console.card("Last steps")).to_contain_text(f"{full('Zoë')} throws")
    lesson.console.turn_to("Tables")

    lesson.tables.play_up_to(full("Dev"), "de")
    press(lesson.germany.now.get_by_role("group", name=short("Dev")), "Throw")
    expect(
        lesson.germany.card("The board of").get_by_role("img", name=f"{short('Dev')} threw")
    ).to_be_visible()


def amira_travels_and_earns_a_stamp(lesson: Lesson) -> None:
    amira, tables = lesson.amira, lesson.tables
    tables.aim(amira.name, "fr", RAILROAD)
    press(amira.now, "Throw the dice")
    departures = amira.now.get_by_role("group", name="Departures")
    sale = amira.now.get_by_role("button", name="Buy for")
    expect(departures.or_(sale)).to_be_visible()
    if sale.is_visible():
        sale.click()
    expect(departures.get_by_role("button", name="Players there")).to_have_count(len(CLASS))
    press(departures, "Germany")
    press(departures, "Hauptbahnhof")
    expect(amira.now).to_contain_text("Walk to your new table")
    expect(lesson.germany.page.get_by_text(f"{amira.name} arrives from France!")).to_be_visible()

    tables.aim(amira.name, "de", 1)
    press(amira.now, "Throw the dice")
    amira.turn_to("Passport")
    press(amira.page.get_by_role("navigation", name="Thumb index"), "Germany")
    expect(amira.card("Germany")).to_contain_text("Stamps: 1 of 6")


def phones_lock_drop_and_die(lesson: Lesson, wifi: Relay) -> None:
    console, amira, bruno, chloe = lesson.console, lesson.amira, lesson.bruno, lesson.chloe
    lock = chloe.page.context.new_cdp_session(chloe.page)
    lock.send("Page.setWebLifecycleState", {"state": "frozen"})
    wifi.cut()
    bruno.page.close()
    expect(console.concern(f"{full('Amira')} is offline")).to_be_visible()
    expect(console.concern(f"{full('Bruno')} is offline")).to_be_visible()
    console.turn_to("Announce, bookmark")
    fill_in(console.card("Announcements"), say="Keep playing")
    press(console.card("Announcements"), "Announce")
    expect(lesson.projector.get_by_text("Keep playing").first).to_be_visible()

    lock.send("Page.setWebLifecycleState", {"state": "active"})
    wifi.mend()
    for phone in (chloe, amira):
        expect(phone.card("Notices")).to_contain_text("Keep playing")
    expect(amira.card("Germany")).to_contain_text("Stamps: 1 of 6")
    lesson.bruno = Phone(lesson.devices.open(console.new_phone(full("Bruno")), PHONE), bruno.name)
    expect(lesson.bruno.page.get_by_role("heading", level=1)).to_have_text(bruno.name)
    expect(console.concern("offline")).to_have_count(0)


def a_latecomer_joins(lesson: Lesson) -> None:
    latecomer = Phone.join(lesson.devices, lesson.host.join_url, "Lou")
    press(lesson.console.concern("Lou has come late"), "Choose a table")
    fill_in(lesson.console.card("The seat").get_by_role("form", name="Admit"), Table="United Kingdom")
    press(lesson.console.page, "Admit Lou")
    latecomer.has("£12,000")
    latecomer.page.close()
    press(lesson.console.concern("Lou is offline"), "Let a bot play")


def there_is_a_run_on_the_franc(lesson: Lesson) -> None:
    console, bruno, tables = lesson.console, lesson.bruno, lesson.tables
    console.turn_to("Currencies and ballots")
    form = console.card("Devalue or revalue")
    fill_in(form, Currency="FRF", percent="40", When="In 30 s")
    expect(form).to_contain_text("Now 1 USD = 100 FRF. Afterwards 1 USD = 166.7 FRF.")
    press(form, "Announce it")
    expect(console.concern("FRF (France) loses 40% in")).to_be_visible()

    def on_the_phone() -> None:
        notice = bruno.card("Notices")
        press(notice, "Exchange F")
        fill_in(notice, Amount="50000")
        tap(notice.get_by_role("button", name="Exchange", exact=True))

    assert tables.dollars_gained(bruno.name, on_the_phone) == 500
    assert tables.dollars_gained(full("Pia"), lambda: lesson.others["Pia"].do("exchange fr us 50000")) == 500


def the_franc_has_fallen(lesson: Lesson) -> None:
    lesson.console.turn_to("Currencies and ballots")
    rate = lesson.console.card("France").locator("header")
    expect(rate).to_contain_text("1 USD = 166.7 FRF", timeout=30_000 + TIMEOUT_MS)
    quinn = lesson.others["Quinn"]
    assert lesson.tables.dollars_gained(full("Quinn"), lambda: quinn.do("exchange fr us 50000")) == 300


def a_wrong_tap_is_undone(lesson: Lesson) -> None:
    console, bruno, tables = lesson.console, lesson.bruno, lesson.tables
    tables.play_up_to(bruno.name, "fr")
    tables.leave_only(bruno.name, "fr")
    tables.aim(bruno.name, "fr", tables.street_for_sale("fr"))
    press(bruno.now, "Throw the dice")
    press(console.page, "more")
    waiting = console.concern(re.compile(f"France has waited 0:[1-5][0-9] for {full('Bruno')}"))
    expect(waiting.get_by_role("button", name="Decline for them")).to_be_visible()
    press(bruno.now, "Let it go to auction")
    expect(bruno.card("Auctions")).to_contain_text("one secret bid")
    console.undo("France", "auction")
    press(bruno.now, "Buy for")
    expect(console.card("Last steps")).to_contain_text(f"{full('Bruno')} buys")


def germany_nationalizes(lesson: Lesson) -> None:
    console, chloe = lesson.console, lesson.chloe
    console.turn_to("Run sheet")
    press(console.card("Run sheet").get_by_role("listitem").filter(has_text="ballot in Germany"), "Do it now")
    expect(chloe.now).to_contain_text("You can expect about")
    press(chloe.now, "Yes, nationalize")
    for name in WITHOUT_A_PHONE:
        press(lesson.germany.page.get_by_role("group", name=short(name)), "Yes")
    assert lesson.others["Mia"].do("vote de yes")
    # Two say nothing, which in a class counts as yes.
    press(console.concern("Ballot in Germany: 4 of 6 say yes"), "Close it: nationalize")
    expect(lesson.projector.get_by_text(re.compile("Germany nationalizes")).first).to_be_visible()
    citizens = {lesson.tables.id_of(full(name)) for name in CLASS["Germany"].split()}
    assert {deed.owner for deed in lesson.tables.board("de").deeds} == citizens


def the_teacher_pauses_to_talk(lesson: Lesson) -> None:
    console = lesson.console
    press(console.page.get_by_role("banner"), "Pause")
    expect(lesson.chloe.page.get_by_role("status").get_by_text("The game is paused.")).to_be_visible()
    console.turn_to("Announce, bookmark")
    fill_in(console.card("Bookmarks"), note="Who lost, and why?")
    press(console.card("Bookmarks"), "Set a bookmark")
    with console.page.context.expect_page() as opened:
        press(console.card("Bookmarks"), "Open the replay")
    expect(opened.value.get_by_text("Who lost, and why?").first).to_be_visible()
    opened.value.close()
    press(console.page, "Resume")
    expect(lesson.chloe.page.get_by_text("The game is paused.")).to_have_count(0)


def the_game_resumes_at_another_address(devices: Devices, host: Host, francs: str) -> tuple[Console, Phone]:
    console = Console.open(devices, host.console_url)
    expect(console.page.get_by_text("The game is paused.")).to_be_visible()
    expect(console.concern("34 players are offline")).to_be_visible()
    press(console.card("A new address"), "Reopen the names")
    bruno = tap_name(devices, host.join_url, "Bruno")
    bruno.has(francs)
    press(console.page, "Resume")
    return console, bruno


def the_bell_rings(console: Console, bruno: Phone) -> None:
    press_and_confirm(console.page, "Two-minute warning")
    expect(bruno.page.get_by_text("The bell is about to ring.")).to_be_visible()
    expect(console.page.get_by_role("banner").get_by_role("timer")).to_contain_text(re.compile("^1:"))
    console.ring_bell()
    expect(console.card("Final standings").locator("tbody tr")).to_have_count(37)
    with console.page.context.expect_page() as opened:
        press(console.page, "Open the debrief")
    expect(opened.value.get_by_role("navigation", name="The three opening charts")).to_be_visible()
    opened.value.get_by_label("More charts").select_option("players")
    press(opened.value, "Show the figures")
    expect(opened.value.get_by_role("row").filter(has_text=re.compile(r"^Place \d"))).to_have_count(37 - 5)
