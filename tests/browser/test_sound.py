from playwright.sync_api import expect

from tests.browser.devices import LAPTOP
from tests.browser.screens import press
from tests.browser.speakers import PEAK, RECORDING_SPEAKER


def test_the_projector_asks_for_a_click_and_one_switch_mutes_even_screens_that_come_later(hosted, devices):
    game = hosted()
    game.seat(us="Bo", uk="Cy")
    projector = devices.open(game.look().viewer.projector_url, LAPTOP, script=RECORDING_SPEAKER)
    press(projector, "Click for sound")
    projector.wait_for_function("() => notesPlayed > 0")
    assert 0.02 < projector.evaluate(PEAK) < 0.3  # the lobby's music is heard, and is quiet

    console = game.open_console()
    press(console.page, "Mute the room")
    expect(projector.get_by_role("img", name="The room is muted.")).to_be_visible()
    played = projector.evaluate("notesPlayed")
    phone = game.join("Ada", "United States", script=RECORDING_SPEAKER).page
    game.start_as_listed()
    game.send(announce={"text": "Hush"})
    game.send(country="uk", revalue={"percent": -40, "seconds": 600})
    expect(projector.locator(".takeover")).to_be_visible()
    phone.get_by_role("group", name="To everyone").get_by_text("Hush").click()
    expect(phone.get_by_text("will devalue").first).to_be_visible()
    assert (projector.evaluate("notesPlayed"), phone.evaluate("notesPlayed")) == (played, 0)

    game.send(mute_room={"muted": False})
    game.send(ring_bell={})
    projector.wait_for_function("played => notesPlayed > played", arg=played)
    phone.wait_for_function("() => notesPlayed > 0")
    assert 0.2 < phone.evaluate(PEAK) < 1  # the bell is loud, and is not clipped
