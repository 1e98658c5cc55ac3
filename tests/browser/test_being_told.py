"""What has happened to a player reaches their phone, or their table's screen, and waits to be read."""

from playwright.sync_api import ViewportSize, expect

from tests.browser.devices import PHONE
from tests.browser.games import Game
from tests.browser.screens import press
from tests.browser.shared_screens import assert_usable
from tests.support.games import TWO_TABLES, stored
from tests.support.hosts import Host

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


def test_a_phone_and_a_table_are_told_and_a_reload_loses_nothing(hosted):
    settings = ("rejoin=yes", "vote_seconds=600", "stamps_needed=2")
    game = hosted(*settings, countries="fr,us,de:newopoly")
    france, america = (game.open_table(country, OLD_TABLET) for country in ("fr", "us"))
    france.sit_down("Bo")
    ada = game.join("Ada", "United States")
    ids = game.seat(fr="Cy", us="Di")
    game.start_as_listed()
    assert ids["Bo"] not in [absence.player for absence in game.look().console.absences]
    told = ada.card("Notices").get_by_role("group", name="What has happened")

    def answer(player, country, **kind):
        question = game.look().world.nations[0 if country == "fr" else 1].ballot.id
        game.send(player=ids[player], country=country, question=question, **kind)

    # Bo, who has no phone, owes Ada more rent than he can pay.
    game.send(player=ids["Ada"], country="fr", set_deed={"square": 3})
    game.send(player=ids["Bo"], country="fr", set_cash={"amount": 100})
    game.throw("fr", 1, 2)
    expect(france.now).to_contain_text("Settle the debt")
    game.give(game.offered("fr", "settle"))
    expect(france.card("Notices")).to_contain_text("Bo is bankrupt.")
    expect(told).to_contain_text("You take over F 100 from Bo")
    expect(france.now.get_by_role("button", name="Start again")).to_be_visible()
    expect(america.now.get_by_role("button", name="Start again")).to_have_count(0)

    game.send(pause={})
    game.send(country="us", call_ballot={})
    expect(ada.card("Notices")).to_contain_text("calls a ballot on nationalizing United States")
    game.send(resume={})
    answer("Di", "us", vote={"yes": False})
    game.send(country="fr", call_ballot={})
    answer("Cy", "fr", vote={"yes": True})
    game.send(player=ids["Ada"], country="de", reseat={})
    for _ in range(2):
        expect(told).to_contain_text("United States does not nationalize.")
        expect(told).to_contain_text("you lose Rue Lecourbe to Cy")
        expect(ada.now).to_contain_text("Walk to your new table: Germany The facilitator moves you")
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
    game.send(country="de", put_card_on_top={"deck": "chance", "card": "collect-50"})
    game.give(game.offered("de", "throw_dice"))
    expect(ada.now).to_contain_text("You draw: A windfall")

    game.send(country="fr", revalue={"percent": -40, "seconds": 600})
    press(ada.card("Notices").get_by_role("group").filter(has_text="will devalue"), "Got it")
    expect(ada.card("Notices").get_by_role("group").filter(has_text="will devalue")).to_have_count(0)
    expect(ada.card("Notices").get_by_role("timer")).to_be_visible()

    game.send(player=ids["Cy"], country="de", reseat={})
    game.send(player=ids["Di"], country="fr", reseat={})
    # Bo starts again at the smallest table, which is the American one only once Di has left it.
    game.look(lambda picture: all(player.country != "us" for player in picture.world.players))
    press(france.now, "Start again")
    america.hand_to("Bo", "Passport")
    passport = america.card("Passport of Bo")
    expect(passport).to_contain_text("United States")
    expect(passport).not_to_contain_text("France")
    expect(passport).not_to_contain_text("Stamps")


def test_no_sum_breaks_in_the_middle_on_a_small_table_screen(hosted):
    game = hosted("dice=screen", countries="fr,us")
    france = game.open_table("fr", OLD_TABLET)
    game.seat(fr="Bartholomew Cy", us="Di")
    game.start_as_listed()
    game.throw("fr", 1, 2)
    game.give(game.offered("fr", "decline"))
    game.send(country="fr", call_ballot={})
    expect(france.now).to_contain_text("Bid F 10,000")
    expect(france.now).to_contain_text("say yes")
    assert france.page.evaluate(BROKEN_SUMS) == []


def test_a_small_rent_waits_for_a_phone_that_was_away(devices, tmp_path):
    script = TWO_TABLES + "deed B us 3\nA throw 1 2\nwait 100\nB throw 4 6"
    with Host(stored(tmp_path / "game", script)) as host:
        game = Game(devices, host)
        game.send(resume={})
        expect(devices.open(game.seat_url("p2"), PHONE).locator(".notice.brief")).to_contain_text("$4")
