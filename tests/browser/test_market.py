"""A class of bots and one phone break a peg, and the debrief explains it from their own figures."""

import re
from math import ceil, floor

from playwright.sync_api import expect

from imonopoly.storage.reading import read_game
from ledger.core import COORDINATOR
from protos.coordinator_events_pb2 import FixingHeld, LoanRepaid, PegEnded
from tests.browser.games import Game
from tests.browser.screens import press
from tests.support.hosts import Host

# No deadline plays for Ada, and each bot makes one move.
SETTINGS = (
    "fixing_seconds=3",
    "news_items=0",
    "decision_seconds=none",
    "move_gap_seconds=600",
    "approval=no",
    "news_lead_seconds=3600",
    # The stakes of the lesson "Attack on the peg".
    "loan_limit=6000",
    "depth_percent=100",
    "reserves_percent=20",
)
# One bot is no majority of Britain's citizens, so no policy ends the peg however slow the run is.
BOTS = {"us": 5, "uk": 1, "de": 5, "fr": 5}
MINUS = "\N{MINUS SIGN}"
NOTE_TAKEOVERS = """window.takeovers = new Set();
new MutationObserver(() => takeovers.add(document.querySelector(".takeover h2")?.textContent))
    .observe(document, { childList: true, subtree: true })"""


def test_a_class_of_bots_and_one_phone_break_a_peg_and_the_debrief_explains_it(devices, tmp_path):
    options = ["--preset", "market", "--countries", ",".join(BOTS), "--seed", 1, "--bot-delay", 0]
    with Host(tmp_path / "game", *options, *(f"--set={each}" for each in SETTINGS)) as host:
        game = Game(devices, host)
        for country, count in BOTS.items():
            for number in range(count):
                game.send(country=country, enrol={"name": f"Bot {country} {number}", "bot": True})
        ada = game.join("Ada", "United Kingdom")
        projector = devices.open(
            game.look().viewer.projector_url, {"width": 960, "height": 540}, script=NOTE_TAKEOVERS
        )
        game.send(start={"waive_passports": True})
        expect(projector.get_by_role("region", name="United Kingdom: the peg")).to_contain_text("Reserves")

        ada.turn_to("Market")
        pound = ada.card("United Kingdom")
        expect(pound).to_contain_text("£1,000 costs $1,000")
        press(pound, "Bet against")
        projector.wait_for_function("() => takeovers.has('The peg breaks!')")
        expect(ada.card("Your orders")).to_contain_text("You got $")
        expect(pound.get_by_role("img", name="of the reserves are left")).to_be_hidden()
        # She still has her own pounds, which cover the loan.
        press(ada.card("Your loans"), "Repay")
        expect(ada.card("Your loans")).to_be_hidden()

        game.send(country="uk", send_news={"percent": 20})
        expect(ada.page.get_by_role("group", name="Telegram")).to_contain_text("will gain 20%")

        game.send(ring_bell={})
        world = game.look(lambda shown: shown.world.HasField("standings")).world
        names = {player.id: player.name for player in world.players}
        commits = read_game(tmp_path / "game").logs[COORDINATOR]
        events = [event for commit in commits for event in commit.events]
        (ended,) = (event for event in events if isinstance(event, PegEnded))
        assert (ended.country, ended.reason) == ("uk", "broken")
        fixings = [event for event in events[: events.index(ended)] if isinstance(event, FixingHeld)]
        sales = [[fill for fill in held.fills if fill.order.from_country == "uk"] for held in fixings]
        sellers = {names[fill.order.player] for fill in sales[-1]}
        (bet,) = (fill for fills in sales for fill in fills if names[fill.order.player] == "Ada")
        (repaid,) = (e for e in events if isinstance(e, LoanRepaid) and names[e.player] == "Ada")
        assert sellers - {"Ada"}
        ada.page.get_by_text("Your statement").first.click()
        expect(ada.page.locator(".statement")).to_contain_text(f"Market fees{MINUS}${bet.fee}.00")

        projector.goto(f"{host.url}/replay?face=debrief#{game.api.facilitator}")
        chart = projector.get_by_role("region", name="Who ran, and did the peg hold?")
        # A pound was worth a dollar until the peg broke.
        offered = sum(fill.order.amount for fill in sales[-1])
        who = f"{len(sellers)} players" if len(sellers) > 1 else "one player"
        expect(chart).to_contain_text(f"{who} offered ${offered:,} against reserves of $")
        expect(chart).to_contain_text("The peg broke, and the currency lost 30%.")
        press(projector, "Show the figures")
        for name in {*sellers, "Ada"}:
            expect(chart.get_by_role("table")).to_contain_text(name)

        press(projector.locator(".chart-picker"), "Trading")
        figures = projector.get_by_role("region", name="Who gained by trading?")
        expect(figures).to_contain_text("Selling a peg")
        press(figures, "By player")
        press(projector, "Show the figures")
        gain = bet.bought - 0.7 * repaid.amount
        assert gain > 0
        # The cells of her orders, gain, trading and fees.
        row = rf"1\+\$({floor(gain):,}|{ceil(gain):,})\$0{MINUS}\${bet.fee}{MINUS}?\$"
        expect(figures.get_by_role("table")).to_contain_text(re.compile(row))

        projector.goto(f"{host.url}/replay#{game.api.facilitator}")
        expect(projector.locator(".replay-figures")).to_contain_text("£1,000 =$1,000")
