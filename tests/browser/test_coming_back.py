from playwright.sync_api import expect

from tests.browser.devices import PHONE
from tests.browser.relay import Relay
from tests.browser.screens import Phone, press, tap
from tests.support.hosts import Host

NO_STORAGE = """
Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } });
"""


def test_a_reload_and_a_restarted_host_come_back_to_the_same_question(hosted):
    game = hosted()
    console, buyer, _ = game.start_two_americans()
    buyer.throw(1, 2)
    expect(buyer.now).to_contain_text("Baltic Avenue is for sale.")
    buyer.page.reload()
    expect(buyer.now).to_contain_text("Baltic Avenue is for sale.")

    game.host.stop()
    expect(buyer.page.get_by_text("Offline.")).to_be_visible()

    with Host(game.host.folder, port=game.host.port):
        expect(buyer.page.get_by_text("Offline.")).to_be_hidden()
        expect(buyer.page.get_by_role("status").get_by_text("The game is paused.")).to_be_visible()
        press(console.page, "Resume")
        press(buyer.now, "Buy for $60")
        buyer.has("$1,440")


def test_a_seat_is_found_again_without_storage_and_on_a_borrowed_phone(hosted, devices):
    name = "<img src=x onerror=alert(1)> {player}"
    game = hosted()
    phone = game.join(name, script=NO_STORAGE)
    phone.page.reload()
    expect(phone.page.get_by_text(f"Welcome, {name}.")).to_be_visible()

    console = game.open_console()
    press(console.card("Seating"), name)
    press(console.page, "Show a code for a new phone")
    link = console.page.get_by_role("link", name="The same as a link")
    borrowed = devices.open(link.get_attribute("href"), PHONE)
    expect(borrowed.get_by_text(f"Welcome, {name}.")).to_be_visible()
    for page in (console.page, borrowed):
        expect(page.locator("img[src=x]")).to_have_count(0)

    stranger = devices.open(f"{game.host.url}/join/WRONG", PHONE)
    expect(stranger.get_by_role("alert")).to_contain_text("not for this game")
    expect(stranger.get_by_label("Room code")).to_be_visible()


def test_a_connection_cut_in_mid_auction_comes_back_and_a_tap_sent_twice_acts_once(hosted, devices):
    game = hosted()
    with Relay(game.host.port) as wifi:
        console = game.open_console()
        ada = Phone.join(devices, wifi.to(game.host.join_url), "Ada", "United States")
        bo = game.join("Bo", "United States")
        first, _ = console.start(ada, bo)
        first.throw(1, 2)
        press(first.now, "Let it go to auction")
        tap(ada.now.get_by_role("button", name="Bid $10", exact=True))
        expect(bo.now).to_contain_text("Ada leads with $10.")

        offline = ada.page.get_by_text("Offline.")
        wifi.cut()
        expect(offline).to_be_visible()
        press(bo.now, "Bid $60")
        wifi.mend()
        expect(ada.now).to_contain_text("Auction of Baltic Avenue, list price $60. Bo leads with $60.")
        expect(offline).to_be_hidden()
        ada.now.get_by_role("button", name="Bid $70").dblclick()
        press(bo.now, "Pass")
        ada.has("$1,430")

        # An exchange answers no question, so only its id keeps the host from making it a second time.
        ada.turn_to("Wallet")
        exchange = ada.card("Exchange money")
        exchange.get_by_label("Amount").fill("100")
        wifi.lose_answers()
        press(exchange, "Exchange")
        expect(bo.page.get_by_role("list", name="Seats in")).to_contain_text("$1,330")
        wifi.cut()
        expect(offline).to_be_visible()
        wifi.mend()
        expect(exchange.get_by_label("Amount")).to_be_empty()
        exchange.get_by_label("Amount").fill("1")
        press(exchange, "Exchange")
        ada.has("$1,329")
