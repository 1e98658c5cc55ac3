"""The projector: its lobby, the map and the departures board, what takes them over, and the podium."""

import time
from itertools import cycle, islice

from playwright.sync_api import expect

from board_node.editions import COUNTED, SHIPPED
from tests.browser.screens import press
from tests.browser.speakers import RECORDING_SPEAKER
from tests.gallery.studio import PROJECTORS, SIZES, TABLES
from tests.support.hosts import ROOT

NAMES = " ".join(TABLES.values()).split()
SLOW = ("dice=real", "pace=free", "vote_seconds=600", "seats=none")


class Projector:
    """Its clock moves only when told to, so that what has taken over the screen stays for its pictures."""

    def __init__(self, studio, game, script=""):
        self._studio = studio
        self.page = studio.devices.open(game.look().viewer.projector_url, SIZES["projector"], script=script)
        self.page.get_by_role("heading", level=1).wait_for(state="attached")
        self._now = time.time()
        self.page.clock.set_fixed_time(self._now)

    def shoot(self, name, sizes=PROJECTORS):
        self._studio.shoot(self.page, f"projector-{name}", sizes)

    def wait_for(self, kind=""):
        """Lets time pass until this kind of takeover has the screen, or else none has."""
        wanted = self.page.locator(f"[data-kind={kind}]" if kind else ".projector-main:not(:has(.takeover))")
        for _ in range(40):
            self.page.wait_for_timeout(600)
            if wanted.count():
                return
            self._now += 3
            self.page.clock.set_fixed_time(self._now)
        expect(wanted).to_be_visible()


def _seat_everywhere(game, each):
    tables = [country.id for country in game.look().countries]
    names = (f"{name}{lap or ''}" for lap in range(len(tables)) for name in NAMES)
    game.seat(**{table: " ".join(islice(names, each)) for table in tables})
    return tables


def _close_ballots(game, *countries):
    for nation in game.look().world.nations:
        if nation.country in countries:
            game.send(country=nation.country, question=nation.ballot.id, close_ballot={})


def draw_lobby(studio):
    with studio.hosted(countries=(*COUNTED[:5], "it:bertonopoly")) as game:
        projector = Projector(studio, game, RECORDING_SPEAKER)
        projector.shoot("lobby-empty")
        press(projector.page, "Hold this slide")
        game.seat(**TABLES)
        expect(projector.page.get_by_text("Players here: 24")).to_be_visible()
        projector.page.locator(".slide-dot").nth(1).click()
        projector.shoot("lobby", (*PROJECTORS, "upright-tablet"))
        projector.page.get_by_role("banner").get_by_role("button", name="The game in a minute").click()
        press(projector.page, "Hold this slide")
        for number, dot in enumerate(projector.page.locator(".slide-dot").all(), 1):
            dot.click()
            projector.shoot(f"rules-{number}", PROJECTORS[:1])


def draw_six_tables(studio):
    with studio.hosted(*SLOW) as game:
        ids = game.seat(**TABLES)
        game.start_as_listed()
        projector = Projector(studio, game, RECORDING_SPEAKER)
        for journey in (("uk", "de"), ("it", "nl"), ("us", "fr")):
            game.travel(*journey)
        game.send(pause={})
        projector.page.get_by_role("img", name="from United States").wait_for(state="attached")
        projector.shoot("map", (*PROJECTORS, "upright-tablet"))
        game.send(resume={})
        for country in ("de", "nl", "fr"):
            game.give(game.offered(country, "buy"))
        game.send(player=ids["Tom"], country="fr", set_stamps={"stamps": 6})
        game.send(player=ids["Tom"], country="fr", sing={})
        for place, name in enumerate(("Priya", "Kofi", "Mei", "Giulia", "Noor")):
            game.send(player=ids[name], country="us", set_cash={"amount": 24_000 - 1_730 * place})

        game.send(country="fr", revalue={"percent": -40, "seconds": 600})
        projector.wait_for("countdown")
        projector.shoot("countdown", (*PROJECTORS, "upright-tablet"))
        game.send(country="de", call_ballot={})
        ballot = {"country": "de", "question": game.look().world.nations[2].ballot.id}
        for name, yes in (("Lena", True), ("Omar", True), ("Mei", False)):
            game.send(player=ids[name], **ballot, vote={"yes": yes})
        game.send(player=ids["Mei"], **ballot, plead={"plea": "deal"})
        projector.wait_for("tally")
        projector.shoot("ballot")
        for country in TABLES.keys() - {"de"}:
            game.send(country=country, call_ballot={})
        expect(projector.page.locator(".ballot-paper")).to_have_count(6)
        projector.shoot("six-ballots", (*PROJECTORS, "upright-tablet"))

        game.send(player=ids["Mei"], **ballot, change_vote={"yes": True})
        _close_ballots(game, "de")
        projector.wait_for("nationalization")
        projector.shoot("nationalization")
        _close_ballots(game, "us", "uk", "nl")
        projector.wait_for("rejection")
        projector.shoot("rejections")
        game.send(country="uk", revalue={"percent": -25})
        projector.wait_for("newRate")
        projector.shoot("devaluation")

        game.send(announce={"text": "Two minutes to go: settle your trades!"})
        game.send(give_warning={})
        projector.wait_for()
        projector.shoot("map-with-notices")
        press(projector.page, "QR code")
        projector.shoot("way-back")
        press(projector.page, "Close")
        game.send(pause={})
        game.send(reopen_names={})
        expect(projector.page.get_by_text("Still to come")).to_be_visible()
        projector.shoot("rejoining")

        game.send(ring_bell={})
        projector.wait_for("bell")
        projector.shoot("bell")
        projector.wait_for()
        expect(projector.page.locator(".winners")).to_be_visible()
        projector.shoot("podium", (*PROJECTORS, "upright-tablet"))


def _draw_in_play(studio, name, countries, *settings, each=3):
    with studio.hosted(*SLOW, "head_count=1000", *settings, countries=countries) as game:
        tables = _seat_everywhere(game, each)
        game.start_as_listed()
        projector = Projector(studio, game)
        game.send(country=tables[1], revalue={"percent": -40, "seconds": 600})
        game.send(country=tables[2], call_ballot={})
        for number in range(0, len(tables), 2):
            game.travel(tables[number], tables[(number * 7 + 3) % len(tables)])
        projector.wait_for("tally")
        projector.wait_for()
        projector.shoot(name)


def draw_twelve_tables(studio):
    _draw_in_play(studio, "12-tables", COUNTED * 2)


def draw_europe_and_an_invented_country(studio):
    countries = ("uk", "de", "fr", "nl", "be", "ch", "es", str(ROOT / "docs/examples/campus.toml"))
    _draw_in_play(studio, "europe", countries, "table_numbers=yes")


def draw_the_whole_world(studio):
    _draw_in_play(studio, "world", ("us", "br", "jp", "au", "in", "de", "ru", "ca"))


def draw_halls(studio):
    for count in (34, 64):
        _draw_in_play(studio, f"{count}-tables", islice(cycle(SHIPPED), count), "table_numbers=yes", each=2)
