"""What has happened to a player reaches their phone, or their table's screen, and waits to be read."""

from playwright.sync_api import ViewportSize, expect

from protos.commands_pb2 import Command
from tests.browser.screens import Phone, hosted, press
from tests.browser.shared_screens import assert_usable, facilitator_of, seat, start_as_listed
from tests.browser.tables import Table

OLD_TABLET = ViewportSize(width=1024, height=768)
BROKEN_SUMS = r"""() => {
    const broken = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
        for (const { 0: sum, index } of text.data.matchAll(/(F\u00a0)?\d{1,3}(,\d{3})+/g)) {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + sum.length);
            const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
            if (lines.size > 1) broken.push(`${sum} in ${text.parentElement.outerHTML}`);
        }
    }
    return broken;
}"""


def test_a_phone_and_a_table_are_told_and_a_reload_loses_nothing(devices, tmp_path):
    settings = ("rejoin=yes", "vote_seconds=600", "stamps_needed=2")
    with hosted(tmp_path, *settings, countries="fr,us,de:newopoly") as host:
        facilitator = facilitator_of(host)
        give, urls = facilitator.give, facilitator.look().viewer.table_urls
        france, america = (Table(devices.open(urls[country], OLD_TABLET)) for country in ("fr", "us"))
        france.sit_down("Bo")
        ada = Phone.join(devices, host.join_url, "Ada", "United States")
        ids = seat(facilitator, fr="Cy", us="Di")
        start_as_listed(facilitator)
        assert ids["Bo"] not in [absence.player for absence in facilitator.look().console.absences]
        told = ada.card("Notices").get_by_role("group", name="What has happened")

        def answer(player, country, **kind):
            question = facilitator.look().world.nations[0 if country == "fr" else 1].ballot.id
            give(Command(player=ids[player], country=country, question=question, **kind))

        # Bo, who has no phone, owes Ada more rent than he can pay.
        give(Command(player=ids["Ada"], country="fr", set_deed={"square": 3}))
        give(Command(player=ids["Bo"], country="fr", set_cash={"amount": 100}))
        facilitator.throw("fr", 1, 2)
        expect(france.now).to_contain_text("Settle the debt")
        give(facilitator.offered("fr", "settle"))
        expect(france.card("Notices")).to_contain_text("Bo is bankrupt.")
        expect(told).to_contain_text("Ada takes over F 100 from Bo")
        expect(france.now.get_by_role("button", name="Start again")).to_be_visible()
        expect(america.now.get_by_role("button", name="Start again")).to_have_count(0)

        give(Command(pause={}))
        give(Command(country="us", call_ballot={}))
        expect(ada.card("Notices")).to_contain_text("calls a ballot on nationalizing United States")
        give(Command(resume={}))
        answer("Di", "us", vote={"yes": False})
        give(Command(country="fr", call_ballot={}))
        answer("Cy", "fr", vote={"yes": True})
        give(Command(player=ids["Ada"], country="de", reseat={}))
        for _ in range(2):
            expect(told).to_contain_text("United States does not nationalize.")
            expect(told).to_contain_text("goes from Ada to Cy")
            expect(ada.now).to_contain_text("Walk to your new table: 🇩🇪 Germany The facilitator moves Ada")
            expect(france.card("Notices")).to_contain_text("Bo is bankrupt.")
            assert_usable(ada.page)
            for screen in (ada, france):
                screen.page.reload()
        press(told, "Got it")
        press(ada.now, "there")
        ada.page.reload()
        expect(ada.now).to_be_visible()
        expect(told).to_have_count(0)
        expect(ada.now).not_to_contain_text("Walk to")

        # A Newopoly turn begins with a card, which is shown though nobody has thrown here yet.
        give(Command(country="de", put_card_on_top={"deck": "chance", "card": "collect-50"}))
        give(facilitator.offered("de", "throw_dice"))
        expect(ada.now).to_contain_text("Ada draws: A windfall")

        give(Command(country="fr", revalue={"percent": -40, "seconds": 600}))
        press(ada.card("Notices").get_by_role("group").filter(has_text="will devalue"), "Got it")
        expect(ada.card("Notices").get_by_role("group").filter(has_text="will devalue")).to_have_count(0)
        expect(ada.card("Notices").get_by_role("timer")).to_be_visible()

        give(Command(player=ids["Cy"], country="de", reseat={}))
        give(Command(player=ids["Di"], country="fr", reseat={}))
        press(france.now, "Start again")
        america.hand_to("Bo", "Passport")
        passport = america.card("Passport of Bo")
        expect(passport).to_contain_text("United States")
        expect(passport).not_to_contain_text("France")
        expect(passport).not_to_contain_text("Stamps")


def test_no_sum_breaks_in_the_middle_on_a_small_table_screen(devices, tmp_path):
    with hosted(tmp_path, "dice=screen", countries="fr,us") as host:
        facilitator = facilitator_of(host)
        france = Table(devices.open(facilitator.look().viewer.table_urls["fr"], OLD_TABLET))
        seat(facilitator, fr="Bartholomew Cy", us="Di")
        start_as_listed(facilitator)
        facilitator.throw("fr", 1, 2)
        facilitator.give(facilitator.offered("fr", "decline"))
        facilitator.give(Command(country="fr", call_ballot={}))
        expect(france.now).to_contain_text("Bid F 10,000")
        expect(france.now).to_contain_text("say yes")
        assert france.page.evaluate(BROKEN_SUMS) == []
