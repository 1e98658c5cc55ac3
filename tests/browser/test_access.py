"""Who gets in and what they see: the head count, a closed room, replaced links and an assistant's phone."""

from playwright.sync_api import expect

from protos.commands_pb2 import Command
from tests.browser.axe import assert_accessible
from tests.browser.devices import PHONE, PROJECTOR
from tests.browser.rosters import seat, seating
from tests.browser.screens import Console, Phone, choose, press, press_and_confirm
from tests.gateway.test_joining import LINES
from tests.support.gateway_api import api_of
from tests.support.hosts import Host


def test_a_class_takes_its_names_and_strangers_wait_outside(devices, tmp_path):
    with Host(tmp_path, "--preset", "classroom", "--countries", "us,de") as host, api_of(host) as api:
        api.submit(api.facilitator, Command(enrol_roster={"lines": LINES}))
        console = Console.open(devices, host.console_url)
        maya = Phone(devices.open(host.join_url, PHONE), "Maya O.")
        other_tab = maya.page.evaluate_handle("() => open(location.href)")
        press(maya.card("Tap your name"), "Liam B.")
        expect(maya.page.get_by_role("dialog", name="Is this you?")).to_contain_text("Liam B.")
        assert_accessible(maya.page)
        press(maya.page, "No, go back")
        maya.tap_name()
        maya.page.wait_for_function(
            "tab => tab.document.body.innerText.includes('Welcome, Maya')", arg=other_tab
        )

        seat(seating(console.page), "Maya Okafor").click()
        expect(seating(console.page)).to_contain_text("Student idS-770")

        for name in ("Liam B.", "Noor H.", "Guest", "Extra 1", "Extra 2"):
            api.join(name)
        waiting = console.card("Waiting to be let in")
        expect(waiting).to_contain_text("beyond the head count of 4")
        press(waiting, "Admit all 3")
        fold = console.unfold("Remove several")
        for name in ("Guest", "Extra 1", "Extra 2"):
            fold.get_by_label(name).check()
        assert_accessible(console.page)
        press_and_confirm(fold, "Remove those ticked: 3")
        expect(seating(console.page).locator(".seated")).to_have_count(4)

        api.submit(api.facilitator, Command(start={"waive_passports": True}))
        stranger = devices.open(host.join_url, PHONE)
        expect(stranger.get_by_role("main")).to_contain_text("The game has begun.")
        expect(stranger.get_by_role("main")).not_to_contain_text("Tomas")
        stranger.get_by_role("textbox", name="Your name").fill("tomas vlasic")
        press(stranger, "Join")
        press(console.concern("Somebody asks for the seat of Tomas Vlasic"), "Turn away")
        expect(stranger.get_by_role("alert")).to_contain_text("This device has no seat any more.")
        stranger.get_by_role("textbox", name="Your name").fill("Tomas V.")
        press(stranger, "Join")
        press(console.concern("Somebody asks for the seat"), "Admit")
        expect(stranger.get_by_role("banner")).to_contain_text("Tomas V.")


def test_links_are_replaced_and_an_assistant_runs_a_table_from_a_phone(hosted, devices):
    game = hosted()
    console, first, _ = game.start_two_americans()
    console.turn_to("Room")
    link = console.card("Shared screens").get_by_role("link", name="projector")
    projector = devices.open(old := link.get_attribute("href"), PROJECTOR)
    expect(projector.get_by_text(game.host.room_code).first).to_be_visible()

    def replace(screen):
        choose(fold.get_by_label("Screen"), screen)
        press_and_confirm(fold, "Replace its link")

    fold = console.unfold("Replace a link")
    replace("Projector")
    expect(projector.get_by_role("alert")).to_contain_text("not for this game")
    expect(link).not_to_have_attribute("href", old)
    with console.page.expect_event("load"):
        replace("This console")
    console.turn_to("Room")
    expect(devices.open(game.host.console_url, PHONE).get_by_role("alert")).to_contain_text(
        "not for this game"
    )

    assistants = console.card("Your phone, or an assistant")
    console.unfold("Only some tables").get_by_label("United States").check()
    press(assistants, "Make a link for these tables")
    press(assistants, "Show the code")
    url = console.page.get_by_role("dialog").get_by_role("link").get_attribute("href")
    press(console.page.get_by_role("dialog"), "Close")
    assistant = Console(devices.open(url, PHONE))
    expect(assistant.page.get_by_role("main")).to_contain_text("United States")
    expect(assistant.page.get_by_role("main")).not_to_contain_text("United Kingdom")
    expect(assistant.page.get_by_role("button", name="Ring the bell")).to_have_count(0)
    assert_accessible(assistant.page)
    assistant.correct("Correct cash", Player=first.name, Cash="77")
    first.has("$77")
    assistant.turn_to("Room")
    expect(assistant.page.get_by_role("main").get_by_role("button")).to_have_count(0)
    press(assistants, "Revoke")
    expect(assistant.page.get_by_role("alert")).to_contain_text("not for this game")


def test_a_console_keeps_its_key_to_itself_on_a_network_that_others_can_read(hosted, devices):
    game = hosted()
    page = devices.open("about:blank", PHONE)
    page.set_extra_http_headers({"X-Forwarded-For": "192.0.2.7"})
    sent = []
    page.on("websocket", sent.append)
    page.on("request", lambda request: "/desk/" in request.url and sent.append(request))
    for address in (game.host.console_url, game.host.console_url.replace("/console", "/replay")):
        page.goto(address.replace("127.0.0.1", "room.test"))
        expect(page.get_by_role("status")).to_contain_text("only on the computer that runs the game")
    assert sent == []
    devices.errors[:] = [error for error in devices.errors if "403" not in error]
