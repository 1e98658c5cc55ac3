import re

from playwright.sync_api import expect

from tests.browser.devices import PHONE
from tests.browser.screens import Console, Phone, choose, press, press_and_confirm
from tests.support.hosts import Host


def test_two_people_play_from_an_empty_lobby_to_a_winner(devices, tmp_path):
    with Host(tmp_path) as host:
        console = Console.open(devices, host.console_url)
        form = console.card("The game")
        expect(form).to_be_visible()
        assert host.facilitator_key not in console.page.url
        console.page.reload()
        choose(form.get_by_label("Kind of game"), "Plain")
        for _ in range(form.get_by_label("Table").count() - 2):
            press(form, "Remove the last table")
        choose(form.get_by_label("Table 1"), "United States")
        choose(form.get_by_label("Table 2"), "Germany")
        form.get_by_text("All settings").click()
        choose(form.get_by_label("Dice"), "Real dice")
        press(form, "Save the game")
        expect(form.get_by_role("button", name="Save the game")).to_be_hidden()
        expect(console.page.get_by_role("img", name="QR code")).not_to_have_js_property("naturalWidth", 0)

        api = devices.open(host.url, PHONE)
        api.get_by_label("Room code").fill(host.room_code.lower())
        press(api, "Enter")
        expect(api.get_by_label("Your name")).to_be_visible()
        assert not api.evaluate("isSecureContext")

        phones = [Phone.join(devices, host.join_url, name, "United States") for name in ("Ada", "Bo")]
        expect(phones[0].page.get_by_text("Your table: United States")).to_be_visible()
        traveller, tenant = console.start(*phones)

        expect(traveller.now).not_to_contain_text("Walk to")
        traveller.throw(1, 2)
        press(traveller.now, "Buy for $60")
        tenant.throw(1, 2)
        expect(tenant.now).to_contain_text(f"You pay {traveller.name} $4 in rent for Baltic Avenue.")
        tenant.has("$1,496")
        traveller.has("$1,444")

        # A double that ends on a railroad means leaving the country.
        traveller.throw(1, 1)
        press(traveller.now, "Buy for $200")
        expect(traveller.now.get_by_role("button", name="Stay here")).to_be_hidden()
        press(traveller.now, "Hauptbahnhof")
        expect(traveller.now).to_contain_text("Walk to your new table")
        press(traveller.now, "Buy for DM 4,000 ≈ $200")

        traveller.throw(2, 3)
        press(traveller.now, "Stay here")
        traveller.turn_to("Passport")
        germany = traveller.card("Germany")
        expect(germany).to_contain_text("Stamps: 1 of 1")
        press(germany, "Sing the anthem")
        expect(germany.locator("header")).to_contain_text("Citizen")

        tenant.turn_to("Passport")
        press_and_confirm(tenant.card("United States"), "Propose to nationalize")
        expect(traveller.now.get_by_role("term")).to_have_text(
            ["You put in", "You can expect about", "Foreigners lose"]
        )
        expect(traveller.now.get_by_role("definition")).to_have_text(["$260", "$130", "$0"])
        press(traveller.now, "Yes, nationalize")
        tenant.turn_to("Wallet")
        expect(tenant.card("Deeds and cards").get_by_role("listitem")).to_have_count(1)

        console.ring_bell()
        for screen in (console, traveller, tenant):
            expect(screen.page.get_by_role("heading", name=re.compile("wins?!"))).to_be_visible()
            expect(screen.card("Final standings").locator("tbody tr")).to_have_count(2)
        for phone in (traveller, tenant):
            expect(phone.page.get_by_text("Your statement")).to_be_visible()
