"""A notice keeps off the track, and phones and tables do not give the winner away before the podium."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import PHONE
from tests.browser.games import Game
from tests.browser.screens import press
from tests.support.games import TWO_TABLES, stored
from tests.support.hosts import Host

NOTE_WHAT_IS_SHOWN = """() => {
    window.shown = [];
    new MutationObserver(() => {
        const now = [".suspense", ".winners, .own-result"].map(part => !!document.querySelector(part)).join();
        if (now.includes("true") && now !== shown.at(-1)) shown.push(now);
    }).observe(document.body, { childList: true, subtree: true });
}"""
RESULT = ".winners, .own-result"


@pytest.mark.moving
def test_a_notice_leaves_the_track_clear_and_the_result_waits_for_the_podium(devices, tmp_path):
    with Host(stored(tmp_path / "game", TWO_TABLES + "deed B us 3\nA throw 1 2")) as host:
        game = Game(devices, host)
        phone = devices.open(game.seat_url("p2"), PHONE)
        press(phone, "Got it")
        # A stored game opens paused, so the notice stays.
        expect(phone.locator(".notice.brief")).to_contain_text("$4")
        phone.wait_for_function(
            """() => {
                const [notice, panel] = [".notice.brief", ".panel"].map(
                    part => document.querySelector(part).getBoundingClientRect());
                return Math.abs(panel.bottom - notice.bottom) < 8;
            }"""
        )

        table = game.open_table("us").page
        expect(table.get_by_role("navigation", name="Act for")).to_be_visible()
        for page in (phone, table):
            page.clock.install()
            page.evaluate(NOTE_WHAT_IS_SHOWN)
        game.send(resume={})
        game.send(ring_bell={})
        for page in (phone, table):
            page.wait_for_function("() => shown.length")
            page.clock.run_for(100)  # the wait begins in the next frame
            page.clock.fast_forward(16_000)
            expect(page.locator(RESULT)).to_be_visible()
            assert page.evaluate("shown") == ["true,false", "false,true"]
