"""A pupil gets their seat back alone, in a classroom that has started and is locked."""

from playwright.sync_api import expect

from imonopoly.gateway.seat_codes import PICTURES
from tests.browser.devices import PHONE
from tests.browser.games import Game
from tests.browser.relay import Relay
from tests.browser.screens import Phone, press
from tests.browser.shared_screens import assert_fits, assert_usable
from tests.browser.test_coming_back import NO_STORAGE
from tests.support.hosts import UNHURRIED_CLASSROOM, Host


def test_a_seat_survives_a_closed_private_tab_a_viewer_that_keeps_nothing_and_a_new_address(
    devices, tmp_path
):
    def scan(url, script=""):
        phone = Phone(devices.open(url, PHONE, script=script), "Ada")
        press(phone.page, "I already have a seat")
        expect(phone.page.locator("body")).not_to_contain_text("Ada")
        return phone

    def is_seated(phone):
        expect(phone.page.get_by_role("heading", level=1)).to_have_text("Ada")
        phone.has("$777")

    with Host(tmp_path, *UNHURRIED_CLASSROOM, "--countries", "us,uk") as host, Relay(host.port) as wifi:
        game = Game(devices, host)
        projector = game.open_projector()
        private_tab = game.join("Ada", "United States")
        assert_usable(private_tab.page)
        code = private_tab.learn_seat_code()
        expect(private_tab.page.locator(".seat-code")).to_have_count(0)
        ids = game.seat(us="Bo", uk="Cy")
        game.start_as_listed()
        game.send(player=ids["Ada"], country="us", set_cash={"amount": 777})
        game.send(lock_room={"locked": True})
        private_tab.page.close()

        expect(projector.page.locator(".way-back-corner img")).not_to_have_js_property("naturalWidth", 0)
        press(projector.page, "QR code")
        assert_fits(projector.page, whole=".invitation img, .way-back p")
        join_url = projector.card("Scan to join").get_by_role("link").inner_text()

        new_tab = scan(join_url)
        assert_usable(new_tab.page)
        new_tab.give_seat_code([PICTURES[0].replace(code[0], "")[0], *code[1:]])
        expect(new_tab.page.get_by_role("alert")).to_contain_text("open no seat")
        new_tab.give_seat_code(code)
        is_seated(new_tab)
        assert "#" not in new_tab.page.url
        new_tab.page.close()

        viewer = scan(wifi.to(join_url), NO_STORAGE)
        viewer.give_seat_code(code)
        is_seated(viewer)

        # The address dies. Whoever has forgotten the code reads it off the page that is left.
        viewer.page.clock.install()
        wifi.cut()
        expect(viewer.page.get_by_text("Offline.")).to_be_visible()
        viewer.page.clock.run_for(10_000)
        viewer.page.get_by_text("Show my seat code").dispatch_event("click")
        shown = viewer.page.locator(".seat-code").inner_text().split()
        moved = scan(join_url)
        moved.give_seat_code(shown)
        is_seated(moved)
        expect(moved.page.get_by_text("has opened your seat").first).to_be_visible()

        press(projector.page, "Close")
        host.stop()
        with Host(tmp_path, "--public-url", "http://moved.test:8080", port=host.port):
            expect(projector.page.get_by_text("The game has a new address.")).to_be_visible()
            expect(projector.card("Scan to join")).to_contain_text("http://moved.test")


def test_a_player_is_reminded_in_play_until_they_know_their_code(hosted):
    game = hosted()
    game.seat(us="Bo")
    ada = game.join("Ada", "United States")
    game.start_as_listed()
    press(ada.now, "Learn your seat code")
    first = ada.page.locator(".seat-code").inner_text()[0]
    press(ada.page, "Hide them and test me")
    press(ada.page, PICTURES[0].replace(first, "")[0])
    expect(ada.page.get_by_role("alert")).to_contain_text("Not quite.")
    ada.learn_seat_code()
    ada.page.reload()
    expect(ada.now).to_contain_text("You throw next.")
    expect(ada.now).not_to_contain_text("seat code")
