"""The currency market: a peg that has broken, a telegram, an order, a bet, a vote, and a run."""

import tempfile
from contextlib import closing
from random import Random

from playwright.sync_api import expect

from imonopoly.room import cash_of
from tests.browser.games import Game
from tests.browser.screens import Console, Screen, choose, fill_in, press, tap
from tests.browser.speakers import RECORDING_SPEAKER
from tests.browser.tables import Table
from tests.gallery.scenes.projector import Projector
from tests.gallery.studio import CONSOLES, PHONES, PROJECTORS, STILL, TABLES, TABLETS
from tests.support.games import do, stored_script
from tests.support.hosts import Host

# No fixing falls due while the pictures are taken.
SECONDS = 590
SETTINGS = (
    *STILL,
    *(f"fixing_seconds={SECONDS}", f"news_lead_seconds={SECONDS}", "news_items=0"),
    *("reserves_percent=15", "depth_percent=100", "loan_limit=6000", "minutes=none"),
)
NOTICES_ARE_OFF_CENTRE = """() => {
  const box = (selector) => document.querySelector(selector).getBoundingClientRect();
  const [notices, middle] = [box(".table-messages"), box(".four-sides")];
  return Math.abs(notices.top + notices.bottom - middle.top - middle.bottom) > 4;
}"""
SHOWN = (*PROJECTORS, "upright-tablet")


def _store_until_a_peg_breaks(folder):
    lines = [f"game market {' '.join(TABLES)}", *(f"set {each.replace('=', ' ')}" for each in SETTINGS)]
    lines += [f"player {name} {table}" for table, names in TABLES.items() for name in names.split()]
    script = stored_script(folder, "\n".join([*lines, "start", "regime nl peg"]))
    game, ids, random = script.game, script.players, Random(3)

    def sell(name, country, to_country, share):
        if amount := int(cash_of(game.board(country), ids[name]) * share):
            order = {"to_country": to_country, "amount": amount}
            assert do(game, player=ids[name], country=country, place_order=order) == ""

    for fixing in range(12):
        if fixing in (3, 7):
            script.play("news fr -15" if fixing == 3 else "news de 12")
        for _ in range(4):
            table, other = random.sample(["de", "fr", "it"], 2)
            sell(random.choice(TABLES[table].split()), table, other, 0.5)
        game.wait(SECONDS * 1000)
    for name in TABLES["nl"].split():
        sell(name, "nl", "us", 1)
    sell("Tom", "uk", "us", 0.8)
    sell("Zofia", "uk", "de", 0.2)
    script.play(f"Priya bet nl 500\nreseat Kenji de\nwait {SECONDS}")
    game.close()
    return ids


def draw_a_run_on_a_peg(studio):
    with tempfile.TemporaryDirectory() as folder:
        ids = _store_until_a_peg_breaks(folder)
        with Host(folder) as host, closing(Game(studio.devices, host)) as game:
            try:
                _draw(studio, game, ids)
            finally:
                studio.devices.switch_off()


def _draw(studio, game, ids):
    def shoot(page, name, sizes=PHONES, **options):
        studio.shoot(page, f"market-{name}", sizes, **options)

    projector = Projector(studio, game, RECORDING_SPEAKER)
    projector.wait_for("pegBreak")
    expect(projector.page.get_by_role("heading", name="The peg breaks!")).to_be_visible()
    shoot(projector.page, "projector-break", SHOWN)
    phone = Screen(studio.open(game.seat_url(ids["Priya"])))
    page, loans = phone.page, phone.page.locator(".card:has(.rows)").last
    expect(phone.card("Notices")).to_contain_text("You got")
    shoot(page, "phone-result", PHONES[:2])

    game.send(resume={})
    game.api.until_tables_run()
    game.send(player=ids["Idris"], country="uk", place_order={"to_country": "us", "amount": 9000})
    projector.wait_for()
    shoot(projector.page, "projector-prices", SHOWN)
    phone.turn_to("Market")
    shoot(page, "phone-peg")
    press(page, "Bet against")
    expect(phone.card("Your orders")).to_contain_text("Your bet")
    shoot(page, "phone-bet", PHONES[:2])
    press(phone.card("Your orders"), "Withdraw")
    expect(phone.card("Your orders")).to_contain_text("You got")
    press(phone.card("Vote on the peg"), "Defend")
    expect(phone.card("Vote on the peg")).to_contain_text("Votes: 1 of 3.")
    shoot(page, "phone-vote", PHONES[:2], at=loans)
    press(loans, "Buy what is missing")
    shoot(page, "phone-buying-back", PHONES[:2])
    press(page, "Buy at the fixing")
    expect(phone.card("Your orders")).to_contain_text("into NLG")
    phone.turn_to("Wallet")
    shoot(page, "phone-wallet", PHONES[:2], at=loans)
    page.locator(".header-buttons [aria-expanded]").click()
    chapter = page.locator(".rules-page .card").nth(5)
    expect(chapter).to_contain_text("The currency market")
    shoot(page, "phone-help", PHONES[:2], at=chapter)
    page.close()

    console = Console(studio.open(game.host.console_url, "laptop"))
    console.turn_to("Market")
    news = console.card("News for one table")
    for country, when, button in (("France", "In 10 min", "Plan"), ("Germany", "At once", "Send")):
        choose(news.get_by_label("Country"), country)
        choose(news.get_by_label("When"), when)
        press(news, f"{button} the telegram")
        expect(news.get_by_label("Country")).to_have_value("")
    expect(news).to_contain_text("France: a telegram of a fall of 20%")
    shoot(console.page, "console-news", CONSOLES)
    choose(console.card("United Kingdom").get_by_label("Policy", exact=True), "Defend")
    press(console.card("United Kingdom"), "Adopt the policy")
    expect(projector.page.get_by_text("Defending its peg")).to_be_attached()
    shoot(console.page, "console-currencies", CONSOLES, at=console.page.locator(".currency-line").first)
    press(news, "Call it off")
    expect(news.get_by_role("listitem")).to_have_count(0)
    console.turn_to("Run sheet")
    sheet = console.card("Run sheet")
    press(sheet, "Add a line")
    fill_in(sheet, **{"At minute": "500", "Prompt for": "A telegram", "Country": "Italy"})
    shoot(console.page, "console-run-sheet", CONSOLES)
    tap(sheet.locator("[type=submit]"))
    expect(sheet).to_contain_text("Minute 500: send a telegram that ITL (Italy) will lose 20%")
    console.page.close()

    insider = studio.open(game.seat_url(ids["Lena"]))
    expect(insider.get_by_role("group", name="Telegram")).to_contain_text("will lose 20%")
    shoot(insider, "phone-telegram")
    press(insider, "Go to the market")
    shoot(insider, "phone-float")
    press(insider, "Sell")
    shoot(insider, "phone-selling")
    insider.close()

    table = Table(studio.open(game.look().viewer.table_urls["de"], "tablet"))
    expect(table.page.get_by_role("group", name="Telegram")).to_be_visible()
    table.hand_to("Omar", "Market")
    press(table.page.locator(".market-choices"), "Sell")
    press(table.page, "Sell at the fixing")
    expect(table.card("Your orders")).to_contain_text("into USD")
    assert not table.page.evaluate(NOTICES_ARE_OFF_CENTRE)  # or they would cover a sign
    shoot(table.page, "table", TABLETS, at=table.page.locator(".market-panel"))
    table.page.close()

    for name in (*TABLES["us"].split(), *TABLES["fr"].split(), *TABLES["it"].split()):
        game.send(player=ids[name], country="uk", bet_against={})
    projector.wait_for("run")
    shoot(projector.page, "projector-run", SHOWN)

    game.send(give_warning={"seconds": SECONDS + 10})
    projector.wait_for()
    expect(projector.page.get_by_text("This is the last fixing")).to_be_visible()
    shoot(projector.page, "projector-last-fixing", SHOWN)
    late = Screen(studio.open(game.seat_url(ids["Priya"])))
    late.turn_to("Market")
    expect(late.page.get_by_text("This is the last fixing")).to_be_visible()
    shoot(late.page, "phone-last-fixing", PHONES[:2])
    late.page.close()

    # Only a screen with motion waits for the podium.
    studio.devices.moving = True
    waiting = studio.open(game.seat_url(ids["Ada"]))
    studio.devices.moving = False
    Screen(waiting).turn_to("Wallet")
    game.send(ring_bell={})
    expect(waiting.get_by_role("heading", name="The bell has rung")).to_be_visible()
    shoot(waiting, "phone-waiting-for-the-podium", PHONES[:2])


def draw_a_notice_beside_the_buttons(studio):
    lines = ["game market us uk de", *(f"set {each.replace('=', ' ')}" for each in SETTINGS)]
    lines += ["player Ada us", "player Noor us", "player Tom uk", "start", "deed Noor us 3", "Ada throw 1 2"]
    with tempfile.TemporaryDirectory() as folder:
        script = stored_script(folder, "\n".join(lines))
        script.game.close()
        # A stored game opens paused, so the notice stays.
        with Host(folder) as host, closing(Game(studio.devices, host)) as game:
            phone = Screen(studio.open(game.seat_url(script.players["Noor"])))
            press(phone.card("Notices"), "Got it")
            phone.turn_to("Market")
            notice = phone.page.locator(".notice.brief")
            button = phone.page.get_by_role("button", name="Bet against").bounding_box()
            expect(notice).to_contain_text("$4")
            assert notice.bounding_box()["x"] >= button["x"] + button["width"]
            studio.shoot(phone.page, "market-phone-notice", PHONES)
            studio.devices.switch_off()


def draw_departures(studio):
    lines = ["game market us uk de", *(f"set {each.replace('=', ' ')}" for each in SETTINGS)]
    lines += ["player Ada us", "player Tom uk", "player Lena de", "start", "Tom throw 1 4", "Tom buy"]
    with tempfile.TemporaryDirectory() as folder:
        script = stored_script(folder, "\n".join(lines))
        script.game.close()
        with Host(folder) as host, closing(Game(studio.devices, host)) as game:
            game.send(resume={})
            page = studio.open(game.seat_url(script.players["Tom"]))
            expect(page.get_by_role("group", name="Departures")).to_contain_text("changed on the way")
            studio.shoot(page, "market-phone-departures", PHONES[:2])
            studio.devices.switch_off()
