from codecs import BOM_UTF8

from playwright.sync_api import expect

from imonopoly import verify
from tests.browser.axe import assert_accessible
from tests.browser.screens import Console, press
from tests.support.exports import found, unpacked
from tests.support.hosts import Host
from tests.support.personal_data import ERASABLE, NAMES, personal_game


def test_the_facilitator_takes_a_game_home_and_erases_its_names(devices, tmp_path):
    personal_game(game := tmp_path / "Class 9b").close()
    with Host(game) as host:
        console = Console.open(devices, host.console_url)
        console.turn_to("Room")
        card = console.card("Take it home")

        def download(what):
            with console.page.expect_download() as saved:
                press(card, f"Download the {what}")
            expect(card.get_by_role("status")).to_contain_text(saved.value.suggested_filename)
            return saved.value.suggested_filename, unpacked(saved.value.path().read_bytes())

        expect(card.get_by_role("radio").first).to_be_checked()
        for_excel = b"standings.csv" + BOM_UTF8 + b"rank,"
        for what, suffix, holds in (("report", "html", b"Player 1"), ("tables", "zip", for_excel)):
            name, content = download(what)
            assert name == f"anonymous-person.{suffix}"
            assert holds in content
            assert (b"events.jsonl" in content) == (what == "tables")
            assert b"Wrangel" not in content
        card.get_by_role("radio", name="With names").check()
        name, content = download("workbook")
        assert (name, NAMES[1].encode() in content) == ("Class 9b.xlsx", True)

        card.get_by_text("Erase the names from this game").click()
        expect(card.get_by_role("button", name="Erase for good")).to_be_disabled()
        card.get_by_label("this cannot be undone").check()
        assert_accessible(console.page)
        press(card, "Erase for good")
        expect(card.get_by_role("alert")).to_contain_text("are erased")
        console.turn_to("People")
        expect(console.page.get_by_role("main")).not_to_contain_text("Wrangel")
    assert (found(ERASABLE, game), verify(game).problems) == (set(), ())
