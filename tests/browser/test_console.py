"""The console's overrides that the class story has no need of."""

import re

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.devices import PHONE
from tests.browser.screens import Phone, fill_in, press, tap
from tests.browser.shared_screens import assert_accessible_by_day_and_night, assert_fits


def test_the_run_sheet_prompts_and_its_buttons_stay_where_they_are(hosted):
    game = hosted("minutes=30", countries="us,fr")
    game.seat(us="Ada", fr="Bo")
    game.start_as_listed()
    console = game.open_console()
    clock = console.page.get_by_role("banner").get_by_role("timer")
    press(console.page, "+5 min")
    expect(clock).to_contain_text(re.compile("3[45]:"))

    console.turn_to("Run sheet")
    sheet = console.card("Run sheet")
    press(sheet.get_by_role("listitem").filter(has_text="devalue FRF"), "Change")
    fill_in(sheet, minute="0", Country="United States", value="rises", percent="25")
    press(sheet, "Save the line")
    expect(sheet).to_contain_text("revalue USD (United States) by 25%")
    press(sheet.get_by_role("listitem").filter(has_text="warn of the bell"), "Strike out")
    expect(sheet.get_by_role("listitem")).to_have_count(1)
    press(sheet, "Add a line")
    fill_in(sheet, minute="0", Prompt="A pause")
    press(sheet, "Save the line")

    skip = console.concern("pause to talk").get_by_role("button", name="Skip")
    expect(skip).to_be_visible()
    place = skip.bounding_box()
    assert_accessible_by_day_and_night(console.page)
    press(console.concern("revalue USD (United States) by 25%, with 60 s notice"), "Do it now")
    rise = console.concern("USD (United States) gains 25% in")
    expect(rise).to_be_visible()
    press(console.page.get_by_role("banner"), "Pause")
    expect(console.page.get_by_text("The game is paused.")).to_be_visible()
    assert skip.bounding_box() == place
    press(console.page, "Resume")
    skip.click()
    press(rise, "Call it off")
    expect(sheet.get_by_role("listitem")).to_contain_text(["Done", "Skipped"])

    console.turn_to("Currencies and ballots")
    form = console.card("Devalue or revalue")
    fill_in(form, Currency="USD", percent="50", When="At once")
    expect(form).to_contain_text("Now 1 USD = 100 FRF. Afterwards 1 USD = 50 FRF.")
    press(form, "Change it now")
    expect(console.card("France")).to_contain_text("1 USD = 50 FRF")
    press(console.card("France"), "Call a ballot")
    press(console.card("France"), "Close it: it fails")
    console.turn_to("News")
    expect(console.card("News")).to_contain_text("France does not nationalize.")

    console.turn_to("Tables")
    assert_fits(console.page)


def test_a_step_that_undo_cannot_reach_is_corrected_and_seats_change_hands(hosted, devices):
    game = hosted()
    console, first, second = game.start_two_americans()
    ids = game.seat()
    first.throw(1, 2)
    press(first.now, "Buy for $60")
    first.has("$1,440")
    pounds = {"to_country": "uk", "amount": 100}
    game.send(player=ids[second.name], country="us", exchange=pounds)

    console.find("United States")
    press(console.card("Last steps").get_by_role("listitem").filter(has_text="buys Baltic"), "Correct")
    chosen = console.card("This will be taken back")
    expect(chosen).to_contain_text(f"{first.name} gets $60.")
    expect(chosen).to_contain_text("Baltic Avenue goes to the bank.")
    press(chosen, "The table agreed")
    assert_accessible(console.page)
    press(chosen, "Make these corrections")
    first.has("$1,500")
    expect(second.card("Notices")).to_contain_text("The table agreed")
    console.correct("Correct cash", Player=first.name, How="Take away", Cash="200")
    first.has("$1,300")
    console.correct("Correct a deed", Deed="Boardwalk", Owner=first.name)

    console.turn_to("Announce, bookmark")
    fill_in(console.card("Announcements"), say="<b>Quiet</b>, please", whom="United States")
    press(console.card("Announcements"), "Announce")
    told = first.page.get_by_text("<b>Quiet</b>, please")
    expect(told.first).to_be_visible()
    press(console.card("Announcements"), "Take it down")
    expect(told).to_have_count(0)

    page = console.find(first.name)
    press(page, "Mortgage for $200")
    first.has("$1,500")
    assert_accessible(console.page)
    fill_in(console.card("The seat"), table="United Kingdom")
    tap(page.get_by_role("button", name="Move", exact=True))
    first.has("£")
    press(page, "Hand the seat to a bot")
    expect(first.page.get_by_text("A bot is playing for you.")).to_be_visible()
    press(page, "Send the bot away")
    expect(first.page.get_by_text("A bot is playing for you.")).to_be_hidden()
    page.get_by_role("textbox", name="Name").fill("Cy")
    press(page, "Rename")
    expect(first.page.get_by_role("heading", level=1)).to_have_text("Cy")

    borrowed = Phone(devices.open(console.new_phone(second.name), PHONE), second.name)
    borrowed.has("$1,400")
    expect(second.page.get_by_label("Your name")).to_be_visible()

    console.turn_to("Room")
    press(console.page, "Lock the room")
    expect(second.page.get_by_label("Your name")).to_be_hidden()
    press(console.page, "Unlock the room")
    expect(second.page.get_by_label("Your name")).to_be_visible()

    console.find(second.name)
    press(console.unfold("Reopen, erase or remove"), "Remove from the game")
    press(console.page, "Yes, do it")
    expect(borrowed.page.get_by_role("heading", name="Cy wins!")).to_be_visible()
    expect(borrowed.page).to_have_url(re.compile("/join/"))
