"""A phone's way from the room code to its table."""

from tests.browser.chromium import ROOM_HOST
from tests.browser.screens import Phone, press
from tests.gallery.studio import PHONES, TABLES


def draw_way_to_a_seat(studio):
    with studio.hosted() as game:
        page = studio.open(game.host.join_url.partition("/join/")[0])
        page.get_by_label("Room code").fill("BKTR")
        studio.shoot(page, "join-room-code", (*PHONES, "tablet"))

        page.goto(game.host.join_url.replace("127.0.0.1", ROOM_HOST))
        page.get_by_label("Your name").fill("Ada")
        studio.shoot(page, "join-name", PHONES)

        for name in " ".join(TABLES.values()).split():
            game.send(enrol={"name": name})
        page.get_by_role("button", name="Marco").wait_for()
        studio.shoot(page, "join-class-list", PHONES)
        press(page, "I already have a seat")
        studio.shoot(page, "join-seat-code", PHONES[:2], whole_page=True)

        page.reload()
        Phone(page, "Priya").tap_name()
        page.get_by_text("Welcome, Priya.").wait_for()
        studio.shoot(page, "join-lobby", PHONES)
