import re

import pytest
from playwright.sync_api import expect

from protos.game_pb2 import Drawing
from tests.browser.devices import LAPTOP
from tests.browser.games import Game
from tests.browser.screens import Screen, press
from tests.browser.shared_screens import assert_accessible_by_day_and_night, assert_fits
from tests.support.hosts import UNHURRIED_CLASSROOM, Host

pytestmark = pytest.mark.moving

PARTS = "h1, h2, section, .map-country, .awards li, .invitation img, .room-code, [role=timer]"
REVEALED = (
    "() => [...document.querySelectorAll('.podium .revealed')].map(place => Number(place.dataset.rank))"
)


def test_the_projector_follows_a_game_and_shames_nobody(hosted):
    game = hosted("minutes=30", "stamps_needed=3")
    projector = game.open_projector()
    ids = game.seat(us="Ada Bo Cy Dov Eve Flo", uk="Gus")
    expect(projector.card("Scan to join")).to_contain_text(game.host.room_code)
    expect(projector.card("Players here: 7")).to_contain_text("Gus")
    explainer = projector.card("The game in a minute")
    press(explainer, "Hold this slide")
    press(explainer, "Earn stamps")
    expect(explainer).to_contain_text("With 3 from one country")
    projector.page.keyboard.press("ArrowRight")
    projector.page.keyboard.press("ArrowRight")
    expect(explainer).to_contain_text("after 30 minutes")
    assert_fits(projector.page, whole=PARTS)
    assert_accessible_by_day_and_night(projector.page)

    game.start_as_listed()
    expect(projector.page.get_by_role("timer")).to_contain_text("left")
    for name, cash in (("Ada", 5000), ("Eve", 20), ("Flo", 10)):
        game.send(player=ids[name], country="us", set_cash={"amount": cash})
    game.send(player=ids["Flo"], country="us", place_token={"in_jail": True})
    game.travel("us", "uk")
    labels = projector.card("The world").get_by_role("listitem")
    expect(labels).to_have_count(2)
    places = [label.bounding_box() for label in labels.all()]
    # A flight is shown by the game's clock, which a pause stops.
    game.send(pause={})
    expect(projector.page.get_by_role("img", name="A journey from United States to United")).to_be_attached()
    expect(projector.card("The world").get_by_role("img", name="Players here: 2")).to_be_visible()
    game.send(announce={"text": "Look up"})
    expect(projector.page.get_by_text("The game is paused.")).to_be_visible()
    expect(projector.card("Notices")).to_contain_text("Look up")
    assert [label.bounding_box() for label in labels.all()] == places
    press(projector.card("Notices"), "Got it")
    game.send(resume={})
    game.give(game.offered("uk", "buy"))

    game.send(country="uk", set_rate={"rate": "5/4"})
    expect(projector.card("World news")).to_contain_text("United Kingdom devalues: its money loses 20%")
    expect(projector.card("Exchange rates")).to_contain_text("£1.25")
    game.send(player=ids["Gus"], country="uk", propose={})
    expect(projector.card("World news")).to_contain_text("United Kingdom nationalizes")
    game.send(player=ids["Eve"], country="uk", set_stamps={"stamps": 3})
    game.send(player=ids["Eve"], country="uk", sing={})
    expect(projector.card("World news")).to_contain_text("United Kingdom gains a new citizen")
    expect(projector.card("In the lead").get_by_role("listitem")).to_have_count(5)
    expect(projector.page.locator("body")).not_to_contain_text(re.compile("Eve|Flo|jail"))
    assert_fits(projector.page, whole=PARTS)
    assert_accessible_by_day_and_night(projector.page)

    projector.page.clock.install()
    game.send(ring_bell={})
    expect(projector.page.get_by_role("heading", name="The bell rings!")).to_be_visible()
    expect(projector.page.locator(".takeover")).to_have_count(1)
    revealed = [projector.page.evaluate(REVEALED)]
    while 1 not in revealed[-1] and len(revealed) < 40:
        projector.page.clock.run_for(1000)
        revealed.append(projector.page.evaluate(REVEALED))
    ranks = sorted(set(revealed[-1]), reverse=True)
    assert list(dict.fromkeys(min(shown) for shown in revealed if shown)) == ranks
    assert revealed[0] == []
    assert len(ranks) > 1
    expect(projector.page.get_by_role("heading", name="Ada wins!")).to_be_visible()
    expect(projector.card("The richest players").get_by_role("listitem")).to_have_count(5)
    expect(projector.card("The richest countries").get_by_role("listitem")).to_have_count(2)
    expect(projector.page.get_by_role("list", name="Awards")).to_contain_text("Most journeys: 1Ada")
    expect(projector.page.get_by_role("list", name="Awards")).to_contain_text("Most citizenships: 2Eve")
    expect(projector.card("The richest players")).not_to_contain_text("Eve")
    expect(projector.page.locator("body")).not_to_contain_text("Flo")
    assert_accessible_by_day_and_night(projector.page)
    assert_fits(projector.page, whole=PARTS)


def test_twelve_tables_fit_the_projector(devices, tmp_path):
    with Host(tmp_path, "--preset", "plain", "--countries", "12") as host:
        game = Game(devices, host)
        game.seat(**{country.id: "W" * 50 + country.id for country in game.look().countries})
        projector = game.open_projector()
        expect(projector.card("Players here: 12")).to_be_visible()
        assert_fits(projector.page, whole=PARTS)
        game.start_as_listed()
        expect(projector.card("The world").get_by_role("listitem")).to_have_count(12)
        assert_fits(projector.page, whole=PARTS)


def test_a_class_sees_what_pupils_type_and_draw_only_once_it_is_approved(devices, tmp_path):
    with Host(tmp_path, *UNHURRIED_CLASSROOM, "--countries", "us,uk") as host:
        game = Game(devices, host)
        ids = game.seat(us="<i>Ada</i>🎲 Bo Rude")
        drawing = Drawing(strokes=[bytes([10, 10, 200, 200])])
        signing = {"portrait": drawing, "signature": drawing}
        game.send(player=ids["Bo"], sign_passport=signing)
        console = game.open_console()
        link = console.page.get_by_role("link", name="Open the projector")
        guests = Screen(devices.open(link.get_attribute("href"), LAPTOP)).card("Players here: 3")
        table = game.open_table("us")
        portrait = table.page.get_by_role("img", name="Portrait").first

        expect(guests.locator("bdi")).to_have_text(["#3", "#2", "#1"])
        expect(portrait).to_be_visible()
        expect(portrait.locator("polyline")).to_have_count(0)
        approvals = console.card("Waiting for your approval")
        expect(approvals.get_by_role("img", name="Portrait").locator("polyline")).to_have_count(1)
        assert_accessible_by_day_and_night(console.page)

        press(approvals.get_by_role("listitem").filter(has_text="<i>Ada</i>"), "Approve")
        expect(guests.locator("bdi")).to_have_text(["#3", "#2", "<i>Ada</i>🎲"])
        press(approvals.get_by_role("listitem").filter(has_text="Rude"), "Keep hidden")
        console.page.reload()
        press(approvals, "Approve all")
        expect(guests.locator("bdi")).to_have_text(["#3", "Bo", "<i>Ada</i>🎲"])
        expect(portrait.locator("polyline")).to_have_count(1)

        press(console.page, "Start the game")
        expect(table.now).to_be_visible()
        game.send(country="us", choose_anthem={"title": "Our song"})
        press(console.concern("to approve: 1"), "Look")
        expect(approvals).to_contain_text("Our song")
        table.page.get_by_text("The anthem of United States").click()
        expect(table.page.get_by_label("Title")).to_be_empty()
        press(approvals, "Approve all")
        expect(table.page.get_by_text("Our song")).to_be_visible()
        expect(approvals).to_be_hidden()
        expect(table.page.locator("body")).not_to_contain_text("Rude")
