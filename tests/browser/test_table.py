from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, TABLET
from tests.browser.screens import choose, press, throw
from tests.browser.shared_screens import assert_accessible_by_day_and_night, assert_fits
from tests.browser.tables import Table


def test_a_game_is_played_on_table_screens_alone(hosted):
    game = hosted()
    america, britain = game.open_table("us"), game.open_table("uk", TABLET)
    for table, names in ((america, ("Ada", "Bo", "Cy")), (britain, ("Di", "Eve", "Flo"))):
        for name in names:
            table.sit_down(name)
    assert_fits(america.page)
    press(america.page, "Rules")
    rules = america.page.get_by_role("dialog", name="Rules")
    expect(rules).to_contain_text("$200")
    press(rules, "Close")
    game.start_as_listed()

    expect(america.now).to_contain_text("Next to throw: Bo")
    throw(america.now, 2, 3)
    expect(buy := america.now.get_by_role("button", name="Buy for $200")).to_be_enabled()
    buy.press("Enter")
    expect(america.now).to_contain_text("Stay here")
    expect(america.now.and_(america.page.locator(":focus-within"))).to_have_count(1)
    assert_fits(america.page)
    press(america.now, "Marylebone")
    expect(america.page.get_by_text("Ada, walk to your new table: United Kingdom.")).to_be_visible()
    expect(britain.page.get_by_text("Ada arrives from United States!")).to_be_visible()
    expect(britain.page.get_by_text("The seat is between Flo and Di.")).to_be_visible()

    press(britain.now, "Let it go to auction")
    britain.now.get_by_text("Bid on this screen instead").click()
    press(britain.now.get_by_role("group", name="Eve"), "Bid £50")
    expect(britain.now).to_contain_text("Eve leads with £50.")
    britain.now.get_by_label("Type other amounts").check()
    typed = britain.now.get_by_role("group", name="Di").get_by_role("textbox")
    typed.fill("51")
    typed.press("Enter")
    expect(britain.now).to_contain_text("Di leads with £51.")
    assert_fits(britain.page)
    assert_accessible_by_day_and_night(britain.page)
    for name in ("Ada", "Eve", "Flo"):
        press(britain.now.get_by_role("group", name=name), "Pass")

    britain.page.reload()
    britain.hand_to("Ada", "Trade")
    choose(britain.page.get_by_label("Trade with"), "Bo")
    britain.page.get_by_role("group", name="You give").get_by_label("Reading Railroad").check()
    britain.page.get_by_role("group", name="You get").get_by_label("Cash").fill("400")
    press(britain.page, "Send the offer")
    america.hand_to("Bo", "Trade")
    press(america.page, "Accept")
    america.turn_to("Wallet")
    expect(america.card("Deeds and cards")).to_contain_text("Reading Railroad")
    america.page.locator(".table-side").evaluate("side => side.scrollTo(0, side.scrollHeight)")
    expect(america.page.get_by_role("navigation", name="Act for")).to_be_in_viewport(ratio=0.9)

    game.send(ring_bell={})
    for table in (america, britain):
        expect(table.page.get_by_role("heading", name="Ada wins!")).to_be_visible()
        richest = table.card("The richest players")
        expect(richest.get_by_role("listitem")).to_have_count(5)
        expect(richest).not_to_contain_text("Bo")
        expect(table.page.get_by_text("Statements")).to_be_visible()
    assert_fits(america.page)


def test_one_laptop_shows_every_table_in_turn(hosted, devices):
    game = hosted()
    console = game.open_console()
    link = console.page.get_by_role("link", name="Play every table on this computer")
    laptop = Table(devices.open(link.get_attribute("href"), LAPTOP))
    tables = laptop.page.get_by_role("navigation", name="Tables")
    laptop.sit_down("Owls")
    press(tables, "United Kingdom")
    laptop.sit_down("Foxes")
    press(console.page, "Start the game")

    throw(laptop.now, 1, 2)
    press(laptop.now, "Buy for £60")
    laptop.shows("United States")
    expect(laptop.now).to_contain_text("Waiting for Owls to throw.")

    press(tables, "United Kingdom")
    expect(laptop.now).to_contain_text("Waiting for Foxes to throw.")
    expect(laptop.page.get_by_text("Next table: United States")).to_be_visible()
    assert_fits(laptop.page)


def test_a_table_sings_its_anthem_as_it_was_typed(hosted):
    title, lines = "<b>Rails</b> 🚂 {player}", "<img src=x> & على القضبان\n線路は続く"
    game = hosted("anthem=heard")
    ids = game.seat(us="Ada", uk="Bo")
    america, britain = game.open_table("us"), game.open_table("uk")
    britain.page.get_by_text("The anthem of United Kingdom").click()
    britain.page.get_by_label("Title").fill(title)
    britain.page.get_by_label("A few lines").fill(lines)
    press(britain.page, "Make this the anthem")
    game.start_as_listed()
    game.send(player=ids["Ada"], country="uk", set_stamps={"stamps": 1})

    america.hand_to("Ada", "Passport")
    press(america.page, "Sing the anthem")
    song = britain.card("The anthem of United Kingdom")
    expect(song.get_by_role("heading")).to_have_text(title)
    expect(song).to_contain_text(lines)
    expect(song.locator("b, img:not(.flag)")).to_have_count(0)
    assert_fits(britain.page)
    press(song, "Ada has sung")
    expect(song).to_be_hidden()


def test_a_table_without_the_baton_says_where_it_is(hosted):
    game = hosted("pace=baton")
    game.seat(us="Ada", uk="Bo")
    game.start_as_listed()
    britain = game.open_table("uk")
    expect(britain.now).to_contain_text("the right to throw, which is with United States")


def test_one_laptop_leaves_a_debt_for_a_ballot(hosted, devices):
    game = hosted()
    ids = game.seat(us="Ada", uk="Bo Cy Di Eve Flo Gus")
    console = game.open_console()
    link = console.page.get_by_role("link", name="Play every table on this computer")
    laptop = Table(devices.open(link.get_attribute("href"), LAPTOP))
    game.start_as_listed()
    game.send(player=ids["Ada"], country="us", set_cash={"amount": 0})
    game.send(player=ids["Ada"], country="us", set_deed={"square": 39})
    throw(laptop.now, 1, 3)
    expect(laptop.now).to_contain_text("is missing")

    game.send(country="uk", call_ballot={})
    expect(laptop.page.get_by_role("navigation", name="Tables").locator(".voting .icon")).to_be_visible()
    laptop.shows("United Kingdom")
    expect(laptop.now.get_by_text("Foreigners lose")).to_have_count(1)
    last = laptop.now.get_by_role("group", name="Gus")
    expect(last).to_be_in_viewport(ratio=1)
    press(last, "Yes")
    expect(laptop.now).to_contain_text("1 of 6 say yes")
    assert_fits(laptop.page)
    assert_accessible_by_day_and_night(laptop.page)
