"""The console undoes a seating, corrects a step once and asks before it cuts a game short. Phones wait."""

from playwright.sync_api import ViewportSize, expect

from tests.browser.devices import LAPTOP
from tests.browser.games import Game
from tests.browser.rosters import paste_roster, reseat, seat, seating, table
from tests.browser.screens import Console, Phone, choose, press
from tests.support.lobbies import host_in

GAME = ("--preset", "plain", "--countries", "6", "--set", "dice=real", "--set", "minutes=25")
OVERLAPS = """() => {
    const boxes = [...document.querySelectorAll(".countdown, .scoreboard, .ticker")].map(
        part => [part.className, part.getBoundingClientRect()]);
    return boxes.flatMap(([name, one], place) => boxes.slice(place + 1)
        .filter(([, other]) => Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1)
        .filter(([, other]) => Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1)
        .map(([other]) => `${name} and ${other}`));
}"""


def test_a_teachers_slips_cost_nothing_and_phones_wait_for_their_game(devices, tmp_path):
    with host_in(tmp_path, "games/monday", *GAME) as host:
        game = Game(devices, host)
        console = game.open_console()
        page, names = console.page, ["Ada", "Bo", "Cy", "Di", "Eve", "Flo"]
        paste_roster(page, "\n".join(names))
        ids = {player.name: player.id for player in game.look().world.players}
        homes = {player.name: player.home for player in game.look().world.players}
        mover = "Ada" if homes["Ada"] != "us" else "Bo"
        reseat(page, mover, "United States")
        press(seating(page), "Seat at random")
        press(seating(page), "Put them back")
        expect(table(page, "United States").get_by_role("listitem")).to_have_count(2)
        paste_roster(page, "\n".join([*names, "Gus"]))
        expect(seat(table(page, "United States"), mover)).to_be_visible()
        phone = Phone(devices.open(host.join_url, LAPTOP), mover).tap_name()
        game.start_as_listed()

        buyer = game.throw("us", 1, 2)
        game.give(game.offered("us", "buy"))
        later_owner = next(name for name in names if ids[name] != buyer)
        game.send(player=ids[later_owner], country="us", set_deed={"square": 3})
        for amount in range(1, 8):
            game.send(player=ids[later_owner], country="us", set_cash={"amount": amount})
        console.find("United States")
        press(console.card("Last steps"), "Earlier")
        purchase = console.card("Last steps").get_by_role("listitem").filter(has_text="buys Baltic")
        press(purchase, "Correct…")
        expect(page.get_by_role("main")).to_contain_text(f"It is taken from {later_owner}, who has it now.")
        press(page, "Make these corrections")
        expect(purchase).to_contain_text("Corrected")
        page.reload()
        console.find("United States")
        choose(page.get_by_label("Whose steps"), next(name for name in names if ids[name] == buyer))
        expect(purchase).to_contain_text("Corrected")
        expect(purchase.get_by_role("button")).to_have_count(0)

        press(page, "Two-minute warning")
        press(page.get_by_role("alertdialog"), "Cancel")
        assert game.look().world.bell_ms == 25 * 60_000

        projector = game.open_projector(ViewportSize(width=1280, height=720)).page
        for country in ("fr", "de"):
            game.send(country=country, revalue={"percent": -40, "seconds": 600})
        expect(projector.locator(".countdown").get_by_role("timer").filter(has_text="9:")).to_have_count(2)
        assert projector.evaluate(OVERLAPS) == []
        host.kill()

    with host_in(tmp_path, "--bot-delay=1", port=host.port) as host:  # with no folder
        expect(phone.page.get_by_role("alert")).to_contain_text("Your game is not open just now.")
        expect(projector.get_by_text("open this screen again from the console")).to_be_visible()
        phone.page.get_by_text("Your statement").click()
        expect(phone.page.get_by_role("main")).to_contain_text("$1,500")
        console = Console.open(devices, host.console_url)
        expect(console.page.get_by_text("The game monday was under way.")).to_be_visible()
        press(console.page, "Go on with it")
        expect(phone.now).to_be_visible()

        game = Game(devices, host)
        game.send(player=ids["Flo"], remove={})
        game.send(reopen_names={})
        expect(console.concern("Yet to tap their name again: 6")).to_be_visible()
        expect(projector.get_by_text("Scan the code, and tap your own name.")).to_be_visible()
        game.send(resume={})
        game.send(ring_bell={})
        expect(console.page.get_by_role("main").get_by_text("Removed")).to_be_visible()
        with console.page.context.expect_page() as replay:
            press(console.page, "Replay and debrief")
        replay.value.get_by_role("slider", name="Timeline").press("End")
        choose(replay.value.get_by_label("Follow a player"), "Flo")
        expect(replay.value.locator(".replay-whereabouts")).to_contain_text("Removed")
