"""The debrief in the exported page, and statements on a phone, for the game that is worked out by hand."""

# ruff: noqa: RUF001  (the page writes true minus signs)

import re

from playwright.sync_api import Page, ViewportSize, expect

from imonopoly.gateway.identity import Identity, Role
from imonopoly.gateway.keys import Keys
from imonopoly.reports.debrief import debrief
from imonopoly.reports.page import page as one_page
from imonopoly.storage.folder import GameFolder
from imonopoly.storage.reading import read_game
from tests.browser.axe import assert_accessible
from tests.browser.devices import PHONE, TABLET
from tests.browser.games import Game
from tests.browser.printing import page_count, printed
from tests.browser.screens import press
from tests.browser.shared_screens import assert_accessible_by_day_and_night
from tests.support.debriefs import ADA, SMALL_GAME
from tests.support.games import stored
from tests.support.hosts import Host

SMALL_PROJECTOR = ViewportSize(width=1280, height=720)
KEEP_WHAT_IS_PRINTED = """addEventListener("beforeprint", () => {
    window.paper = document.querySelector(".printout").textContent;
})"""


def opened(devices, tmp_path, script):
    record = read_game(stored(tmp_path / "game", script))
    (tmp_path / "game.html").write_text(one_page(record), encoding="utf-8")
    address = f"{(tmp_path / 'game.html').as_uri()}?face=debrief"
    return devices.open(address, SMALL_PROJECTOR, script=KEEP_WHAT_IS_PRINTED), debrief(record)


def print_out(page: Page, label: str) -> tuple[int, str]:
    pages = page_count(printed(page, page.get_by_role("button", name=label)))
    return pages, page.evaluate("paper")


def comes_back_from(page: Page, seq: int) -> None:
    expect(page).to_have_url(re.compile(rf"\?at={seq}$"))
    press(page, "Debrief")
    expect(page).to_have_url(re.compile("face=debrief"))


def test_the_charts_show_the_games_figures_lead_to_their_moments_and_are_printed(devices, tmp_path):
    page, figures = opened(devices, tmp_path, SMALL_GAME + "end")
    opening = page.get_by_role("navigation", name="The three opening charts").get_by_role("button")
    bars = page.locator(".canvas .bars button")
    expect(opening).to_have_text(["1 · Currency", "2 · Nationalization", "3 · Inequality"])
    expect(bars).to_have_text(["United States−$35 (−2%)", "United Kingdom−$10 (−1%)"])
    assert_accessible_by_day_and_night(page)

    opening.nth(1).click()
    expect(bars).to_have_text(["United Kingdom+$40 (+5%)", "United States−$40 (−1%)"])
    press(page, "By player")
    page.reload()
    expect(bars).to_have_text(["Cy+$40 (+5%)", "Ada−$40 (−3%)"])
    bars.last.click()
    expect(page).to_have_url(re.compile(rf"\?at={figures.shocks[1].seq}$"))
    page.go_back()
    expect(bars).to_have_text(["Cy+$40 (+5%)", "Ada−$40 (−3%)"])
    page.go_forward()
    page.reload()
    comes_back_from(page, figures.shocks[1].seq)
    press(page, "Show the figures")
    expect(page.get_by_role("row", name="Cy")).to_have_text("Cy$775$815+$40 (+5%)")

    opening.nth(2).click()
    expect(page.get_by_text("Gini went from 0.13 to 0.12.")).to_be_visible()
    assert_accessible(page)
    gini = page.get_by_role("slider", name="Gini coefficient")
    for key in ("Home", "ArrowRight", "Enter"):
        gini.press(key)
    comes_back_from(page, figures.timeline.seqs[1])
    for shock, part in zip(figures.shocks, ("rect", ".flag"), strict=True):
        gini.locator(f".mark.{shock.kind} {part}").click()
        comes_back_from(page, shock.seq)

    more = page.get_by_label("More charts")
    for chart in ("players", "countries", "rents", "journeys", "ownership", "income", "payments"):
        more.select_option(chart)
        expect(page.locator(".canvas").locator("[role=slider], button").first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollHeight <= innerHeight"), chart
    page.get_by_label("Country", exact=True).select_option("uk")
    expect(
        page.get_by_text("current account +$25, capital account +$50, financial account −$75")
    ).to_be_visible()
    press(page, "Current: rent")
    comes_back_from(page, figures.rents[1].seq)

    pages, paper = print_out(page, "Print the worksheet")
    assert pages == 2
    assert "changed in value by −20%" in paper
    assert "gained got $40 in all, and those who lost gave up $40." in paper
    assert not re.search(r"Ada|Cy\b", paper)

    more.select_option("statements")
    pages, paper = print_out(page, "Print everyone")
    assert (pages, re.findall(r"whole units: (\S+?)\.", paper)) == (3, ["$1,358", "$1,496", "$815"])


def test_a_game_of_one_country_opens_on_charts_that_it_has_figures_for(devices, tmp_path):
    script = "game classic us\nplayer <b>Ada</b> us\nplayer Bo us\nstart\ndeed Bo us 3\n<b>Ada</b> throw 1 2"
    page, _ = opened(devices, tmp_path, script)
    opening = page.get_by_role("navigation", name="The three opening charts").get_by_role("button")
    expect(opening).to_have_text(["1 · Income", "2 · Net worth by player", "3 · Inequality"])
    expect(page.get_by_text("The game has not ended: these are its figures so far.")).to_be_visible()
    opening.nth(1).click()
    expect(page.locator(".drawing .name")).to_have_text(["Bo", "<b>Ada</b>"])
    pages, paper = print_out(page, "Print the worksheet")
    assert pages == 2
    assert "between $1,496 and $1,564" in paper
    assert "Ada" not in paper


def test_numbered_names_sort_by_their_numbers_and_a_short_game_has_a_clock_for_its_axis(devices, tmp_path):
    names = ["Player1", "Player2", "Player10", "Player11"]
    seats = "".join(f"player {name} us\n" for name in sorted(names))
    page, _ = opened(devices, tmp_path, f"game classic us\n{seats}start\nwait 100\nend")
    page.get_by_label("More charts").select_option("statements")
    expect(page.get_by_label("Player", exact=True).locator("option")).to_contain_text(names)
    assert re.findall(r"Statement: (Player\d+)", print_out(page, "Print everyone")[1]) == names
    page.go_back()
    press(page, "Net worth by player")
    page.get_by_label("Language").select_option("de")
    ticks = page.locator(".canvas .axes > text")
    expect(ticks).to_have_text(["0:00", "0:15", "0:30", "0:45", "1:00", "1:15", "1:30", "Spielminuten"])
    expect(page.locator(".canvas .name")).to_have_text(names)
    press(page, "Zahlen")
    expect(page.locator(".canvas tbody th")).to_have_text(names)


def test_a_player_reads_their_statement_on_their_phone_or_on_the_table(devices, tmp_path):
    keys = Keys(GameFolder.open(stored(tmp_path, SMALL_GAME + "pause")).secrets().keys)
    with Host(tmp_path) as host:
        address = f"{host.url}/play#{keys.issue(Identity(Role.PLAYER, ADA))}"
        phone = devices.open(address, PHONE, script=KEEP_WHAT_IS_PRINTED)
        press(phone.get_by_role("navigation", name="Pages"), "Wallet")
        phone.get_by_text("Your statement").click()
        expect(phone.locator(".statement .total")).to_have_text(["Net worth$1,358.60"] * 2)

        Game(devices, host).send(ring_bell={})
        expect(phone.get_by_role("navigation", name="Pages")).to_be_hidden()
        phone.get_by_text("Your statement").click()
        expect(phone.locator(".statement dl").first.locator(".group")).to_have_text(
            [
                "Starting cash$1,500.00",
                "Income+$4.00",
                "Expenses and losses−$75.00",
                "Currency gain or loss−$70.40",
            ]
        )
        phone.get_by_text("Journal of every entry").click()
        expect(phone.get_by_role("row", name="Reading Railroad")).to_contain_text("Cy−$25−$25.00")
        assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert_accessible(phone)
        pages, paper = print_out(phone, "Print this statement")
        assert (pages, paper.startswith("Statement: Ada")) == (1, True)

        table = devices.open(f"{host.url}/table#{keys.issue(Identity(Role.TABLE, 'us'))}", TABLET)
        table.get_by_text("Statements").click()
        table.get_by_label("Player", exact=True).select_option("p3")
        expect(table.get_by_text("whole units: $815.")).to_be_visible()
