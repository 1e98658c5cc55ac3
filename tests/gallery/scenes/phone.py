"""A player's phone in play: its questions, its pages, and the moments that it stages."""

from playwright.sync_api import expect

from tests.browser.screens import Phone, choose, press
from tests.gallery.studio import PHONES, SIZES, TABLES

UPRIGHT = PHONES[:2]
IN_TURNS = ("pace=free", "deal_home=0", "deal_abroad=0", "stamps_needed=2", "vote_seconds=600")

# A moment would end by itself before all its pictures are taken. These are its two lengths.
HOLD_MOMENTS = """{
    const wait = setTimeout;
    window.setTimeout = (then, ms, ...rest) => wait(then, [2000, 3400].includes(ms) ? 1e6 : ms, ...rest);
}"""
TOUCH = """selector => document.querySelectorAll(selector).forEach(moment => {
    const { x, y } = moment.getBoundingClientRect();
    dispatchEvent(new PointerEvent("pointerdown", { clientX: x + 1, clientY: y + 1 }));
})"""


class Sitting:
    """Ada's phone at the American table, in a game that has begun."""

    def __init__(self, studio, game, tables=TABLES):
        self.studio, self.game = studio, game
        self.ids = game.seat(**tables)
        game.start_as_listed()
        self.page = studio.devices.open(game.seat_url(self.ids["Ada"]), SIZES["phone"], script=HOLD_MOMENTS)
        self.phone = Phone(self.page, "Ada")
        self.phone.now.wait_for()
        self.page.locator(".moments").wait_for(state="attached")
        self.read_notices()

    def send(self, name, country, **command):
        self.game.send(player=self.ids[name], country=country, **command)

    def give(self, name, country, *squares, houses=0):
        for square in squares:
            self.send(name, country, set_deed={"square": square, "houses": houses})

    def read_notices(self):
        while (unread := self.page.get_by_role("button", name="Got it")).count():
            unread.first.dispatch_event("click")

    def await_moment(self, kind):
        """Those that come before it are brushed aside."""
        while not self.page.locator(f".moment.of-{kind}").count():
            self.page.locator(".moment").wait_for(state="attached")
            self.brush_aside(f".moment:not(.of-{kind})")

    def brush_aside(self, moments=".moment"):
        self.page.evaluate(TOUCH, moments)  # in one step, or the next moment may be touched

    def shoot_moment(self, kind, name, sizes=PHONES):
        self.await_moment(kind)
        if kind not in ("citizenship", "expropriation"):  # these come with a notice of their own
            self.read_notices()
        self.studio.shoot(self.page, f"moment-{name}", sizes)
        self.brush_aside()

    def shoot(self, name, told, sizes=PHONES):
        expect(self.page.locator("body")).to_contain_text(told)
        self.read_notices()
        while self.page.locator(".moment").count():
            self.brush_aside()
        self.studio.shoot(self.page, f"phone-{name}", sizes)


def draw_moves(studio):
    with studio.hosted(*IN_TURNS, "decision_seconds=600") as game:
        ada = Sitting(studio, game, TABLES | {"us": "Ada Mateo"})
        ada.shoot("throw", "Time to throw.", (*PHONES, "tablet"))
        game.throw("us", 2, 4)
        ada.shoot("buy", "Oriental Avenue is for sale.")
        press(ada.phone.now, "Buy for")
        ada.shoot_moment("deed", "deed")
        ada.shoot("waiting", "Waiting for Mateo")

        game.throw("us", 3, 5)
        game.give(game.offered("us", "decline"))
        ada.send("Mateo", "us", question=game.look().boards[0].auction.id, bid={"amount": 70})
        ada.shoot("auction", "Mateo leads")
        press(ada.phone.now, "Pass")

        ada.give("Mateo", "us", 11, 13, 14, houses=5)
        game.throw("us", 4, 4)
        ada.shoot_moment("payment", "ruinous-rent", (*PHONES, "tablet"))
        game.throw("us", 5, 6)
        press(ada.phone.now, "Buy for")
        ada.shoot("departures", "Stamps 0/2")
        press(ada.phone.now, "Germany")
        ada.shoot("departures-chosen", "Hauptbahnhof", UPRIGHT)
        press(ada.phone.now, "Hauptbahnhof")
        ada.shoot_moment("journey", "boarding-pass")
        ada.shoot("arrival", "Walk to your new table")


def draw_fortunes(studio):
    with studio.hosted(*IN_TURNS) as game:
        ada = Sitting(studio, game, TABLES | {"us": "Mateo Ada", "de": "Lena"})
        ada.give("Ada", "us", 6, 8, 9)
        ada.shoot_moment("group", "whole-group")
        ada.give("Ada", "us", 6, 8, 9, houses=5)
        game.throw("us", 4, 5)
        ada.shoot_moment("payment", "windfall")

        ada.give("Ada", "de", 5, 21, 39)
        ada.send("Ada", "de", set_cash={"amount": 8400})
        ada.send("Ada", "fr", set_cash={"amount": 52000})
        ada.phone.turn_to("Wallet")
        ada.shoot("wallet", "52,000")
        ada.page.get_by_text("Whole group").evaluate("stamp => stamp.scrollIntoView()")
        ada.shoot("wallet-deeds", "Whole group", UPRIGHT)

        ada.phone.turn_to("Board")
        ada.send("Ada", "de", set_stamps={"stamps": 2})
        ada.shoot_moment("stamp", "stamp")
        ada.phone.turn_to("Passport")
        ada.shoot("passport", "Germany", UPRIGHT)
        press(ada.page.get_by_role("navigation", name="Thumb index"), "Holder")
        ada.shoot("passport-holder", "Stamps from abroad", UPRIGHT)
        ada.phone.turn_to("Board")
        ada.send("Ada", "de", sing={})
        ada.shoot_moment("citizenship", "citizenship")

        ada.give("Ada", "fr", 1, 16, 31)
        ada.await_moment("deed")
        ada.read_notices()
        game.send(country="fr", call_ballot={})
        ballot = next(nation.ballot.id for nation in game.look().world.nations if nation.country == "fr")
        for name in TABLES["fr"].split():
            ada.send(name, "fr", question=ballot, vote={"yes": True})
        game.send(country="fr", close_ballot={})
        ada.shoot_moment("expropriation", "expropriation")

        ada.send("Ada", "us", set_cash={"amount": 3000})
        game.throw("us", 1, 3)
        ada.shoot_moment("payment", "tax", UPRIGHT)
        game.send(ring_bell={})
        ada.shoot("end", "Citizenships")


def draw_dealings(studio):
    with studio.hosted(*IN_TURNS) as game:
        ada = Sitting(studio, game, TABLES | {"us": "Mateo Ada Noor Kenji"})
        ada.give("Ada", "us", 16, 18, 37)
        ada.give("Mateo", "us", 19, 39)
        ada.phone.turn_to("Trade")
        ada.shoot("trades", "a group for each", UPRIGHT)
        choose(ada.page.get_by_label("Trade with"), "Mateo")
        ada.page.get_by_label("New York").check()
        ada.page.get_by_role("group", name="You give").evaluate("side => side.scrollIntoView()")
        ada.shoot("trade-composer", "You get in all", UPRIGHT)
        ada.phone.turn_to("Board")
        give = {"deeds": [{"country": "us", "square": 19}], "cash": [{"country": "us", "amount": 120}]}
        get = {"deeds": [{"country": "us", "square": 37}]}
        ada.send("Mateo", "", make_offer={"partner": ada.ids["Ada"], "give": give, "get": get})
        press(ada.phone.now, "See the offer")
        ada.shoot("trade-offer", "An offer from Mateo")
        press(ada.page, "Turn down")

        ada.phone.turn_to("Board")
        game.send(country="us", call_ballot={})
        ada.shoot("ballot", "Yes, nationalize")
        press(ada.phone.now, "Yes, nationalize")
        press(ada.phone.now, "Join the debate")
        ada.shoot("debate", "Change my vote", UPRIGHT)
        game.send(country="us", close_ballot={"cancel": True})

        ada.phone.turn_to("Board")
        ada.give("Mateo", "us", 1, 3, houses=5)
        ada.send("Ada", "us", set_cash={"amount": 90})
        game.throw("us", 4, 6)
        game.throw("us", 1, 2)
        ada.shoot("debt", "is missing")

        game.send(announce={"text": "Five more minutes, then we talk about what happened."})
        game.send(country="us", revalue={"percent": -40, "seconds": 600})
        expect(ada.phone.card("Notices")).to_contain_text("will devalue")
        studio.shoot(ada.page, "phone-notices", PHONES)


def draw_together(studio):
    with studio.hosted("pace=together", "decision_seconds=600", "deal_home=0", "deal_abroad=0") as game:
        ada = Sitting(studio, game, TABLES | {"us": "Ada Mateo"})
        for name, dice in (("Ada", [4, 6]), ("Mateo", [1, 2])):
            offered = (action.command for action in game.look().actions)
            throw = next(one for one in offered if one.player == ada.ids[name] and one.HasField("throw_dice"))
            throw.throw_dice.dice.extend(dice)
            game.give(throw)
        game.give(game.offered("us", "decline"))
        ada.shoot("sealed-auction", "one secret bid")
