"""The board on a phone, and the choice of a token."""

from playwright.sync_api import expect

from tests.browser.screens import Phone, press
from tests.gallery.studio import PHONES, SIZES, TABLES

# By square: the houses, and which of four players owns it.
DEEDS = {
    6: (1, 1),
    8: (2, 1),
    9: (4, 1),
    11: (0, 3),
    12: (0, 0),
    15: (0, 3),
    16: (5, 0),
    18: (3, 0),
    19: (3, 0),
    24: (0, 0),
    25: (0, 1),
    31: (0, 2),
    39: (0, 3),
}
MORTGAGED = 11


def open_phone(studio, game, ids, name):
    phone = Phone(studio.open(game.seat_url(ids[name])), name)
    phone.page.get_by_role("heading", level=1).wait_for()
    return phone


def put_notices_away(page):
    buttons = page.get_by_role("button", name="Got it")
    while buttons.count():
        buttons.first.click()


def build_up(game, country, owners):
    """Gives a board the look of a game that is well under way."""
    for square, (houses, owner) in DEEDS.items():
        deed = {"square": square, "houses": houses, "mortgaged": square == MORTGAGED}
        game.send(player=owners[owner % len(owners)], country=country, set_deed=deed)


def place(game, ids, country, **squares):
    for name, square in squares.items():
        game.send(player=ids[name], country=country, place_token={"square": square, "in_jail": square == 10})


def shoot_question(studio, phone, name, button):
    """At no size may the question hide the player's square, or have its button out of sight."""
    for size in reversed(PHONES):
        phone.page.set_viewport_size(SIZES[size])
        expect(phone.page.locator(".stop.here .tile")).to_be_in_viewport(ratio=0.99)
        expect(phone.now.get_by_role("button", name=button).first).to_be_in_viewport(ratio=0.99)
    studio.shoot(phone.page, name, PHONES)


def draw_tokens(studio):
    with studio.hosted() as game:
        phone = open_phone(studio, game, game.seat(**TABLES), "Lena")
        press(phone.page, "Sailing boat")
        expect(phone.page.get_by_role("button", name="Sailing boat", pressed=True)).to_be_visible()
        studio.shoot(phone.page, "board-lobby", PHONES)
        game.start_as_listed()
        phone.turn_to("Passport")
        put_notices_away(phone.page)
        phone.page.get_by_text("Choose your token").click()
        phone.page.get_by_role("button", name="Feather").scroll_into_view_if_needed()
        studio.shoot(phone.page, "board-token-later", ["phone"])


def draw_moves(studio):
    with studio.hosted("deal_abroad=0", "pace=free") as game:
        ids = game.seat(**TABLES)
        game.start_as_listed()
        build_up(game, "uk", [ids[name] for name in ("Priya", "Tom", "Ada", "Lena")])
        place(game, ids, "uk", Priya=7, Tom=8, Zofia=8, Idris=10)
        phone = open_phone(studio, game, ids, "Priya")
        put_notices_away(phone.page)
        studio.shoot(phone.page, "board-owned", (*PHONES, "tablet", "upright-tablet"))
        press(phone.page, "The whole board")
        phone.page.get_by_role("list", name="The road ahead").wait_for()
        studio.shoot(phone.page, "board-whole", PHONES)
        press(phone.page, "Close")
        phone.square("Euston").click()
        studio.shoot(phone.page, "board-square", PHONES)
        press(phone.page, "Close")
        game.send(country="uk", call_ballot={})
        expect(phone.now).to_contain_text("Yes, nationalize")
        shoot_question(studio, phone, "board-vote", "Throw the dice")
        game.throw("uk", 3, 4)
        expect(phone.now).to_contain_text("Buy for")
        shoot_question(studio, phone, "board-vote-and-sale", "Buy for")


def draw_round(studio):
    with studio.hosted("deal_abroad=0") as game:
        ids = game.seat(**TABLES)
        game.start_as_listed()
        phone = open_phone(studio, game, ids, "Noor")
        shoot_question(studio, phone, "board-start", "Throw the dice")
        game.throw("us", 2, 4)
        game.give(game.offered("us", "decline"))
        phone.page.get_by_role("group", name="Your bid for").wait_for()
        shoot_question(studio, phone, "board-sealed-auction", "Throw the dice")


def draw_scripts_and_rule_sets(studio):
    with studio.hosted("deal_abroad=0", "pace=free", countries=("jp", "ru", "de:newopoly")) as game:
        ids = game.seat(jp="Yuki Kenji", ru="Zofia Omar", de="Lena Jonas")
        game.start_as_listed()
        for country, name, square in (("jp", "Yuki", 14), ("ru", "Zofia", 34)):
            build_up(game, country, [ids["Kenji"], ids["Omar"]])
            place(game, ids, country, **{name: square})
            phone = open_phone(studio, game, ids, name)
            put_notices_away(phone.page)
            studio.shoot(phone.page, f"board-{country}", PHONES[:2])
        place(game, ids, "de", Jonas=35)
        phone = open_phone(studio, game, ids, "Jonas")
        put_notices_away(phone.page)
        studio.shoot(phone.page, "board-newopoly", PHONES[:2])
