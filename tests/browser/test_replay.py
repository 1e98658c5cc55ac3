"""The replay in a browser: from an exported file with no server, from the command, and from the console."""

import random
import re
import subprocess
import sys

from google.protobuf.json_format import Parse
from playwright.sync_api import Page, expect

from imonopoly import verify
from imonopoly.reports.page import page as one_file
from imonopoly.storage.reading import read_game
from protos.board_events_pb2 import DiceThrown
from protos.gateway_pb2 import Picture
from tests.browser.axe import assert_accessible
from tests.browser.devices import LAPTOP
from tests.browser.screens import choose, press, tap
from tests.support.games import stored
from tests.support.gateway_api import api_of
from tests.support.hosts import ROOT, Host
from tests.support.recordings import comparable, watched_random_game

MARKUP = "</script><i>Bo"
LESSON = f"""
game plain us de
player Zoë us
player {MARKUP} us
player Cem de
player Dana de
start
deed Zoë de 3
Cem throw 1 2
Zoë throw 1 3
undo us
wait 60
Zoë throw 2 3
Zoë buy
Zoë travel de 15
Zoë buy
bookmark Why did she leave?
wait 60
Cem propose de
Dana vote de yes
"""


def caption(page: Page):
    return page.locator(".replay-caption")


def rows(page: Page):
    return page.get_by_role("list", name="Events").get_by_role("listitem")


def test_seeking_in_any_order_gives_what_the_live_game_had(devices, tmp_path):
    record, live = watched_random_game(0, 300)
    (file := tmp_path / "replay.html").write_text(one_file(record), encoding="utf-8")
    page = devices.open(file.as_uri(), LAPTOP)
    expect(page.get_by_role("slider")).to_have_attribute("max", str(record.length))
    # Each commit by one of its events, and some in a row, as playing asks for them.
    dice = random.Random(0)
    asked = [(dice.choice(s.entries).seq, s.seq) for s in record.steps() if s.seq in live]
    asked = [*dice.sample(asked, len(asked)), *asked[:60]]
    found = page.evaluate(
        "seqs => seqs.map(seq => JSON.stringify(pictureAt(seq)))", [seq for seq, _ in asked]
    )
    for (seq, last), picture in zip(asked, found, strict=True):
        assert comparable(Parse(picture, Picture())) == live[last], f"event {seq}"


def test_the_exported_file_is_scrubbed_searched_and_linked_with_no_server(devices, tmp_path):
    record = read_game(stored(tmp_path / "game", LESSON + "end"))
    (file := tmp_path / "replay.html").write_text(one_file(record), encoding="utf-8")
    page = devices.open(file.as_uri(), LAPTOP)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    scrubber = page.get_by_role("slider", name="Timeline")
    leaders = page.get_by_role("region", name="In the lead")
    expect(leaders).to_contain_text(MARKUP)
    assert_accessible(page)

    track = scrubber.bounding_box()
    page.mouse.move(track["x"] + 20, track["y"] + 10)
    page.mouse.down()
    page.mouse.move(track["x"] + track["width"], track["y"] + 10, steps=5)
    page.mouse.up()
    expect(caption(page)).to_contain_text("The game is over.")
    expect(page.get_by_role("region", name="The world")).to_contain_text("Nationalized")

    page.get_by_role("searchbox").fill("zoe TAX")
    expect(rows(page)).to_have_text(
        [re.compile("Zoë lands on Income Tax.*undone"), re.compile("tax.*undone")]
    )
    rows(page).last.get_by_role("link").click()
    choose(page.get_by_label("Follow a player"), "Zoë")
    cash = page.locator(".replay-aside .cash-pocket")
    expect(cash).to_contain_text(re.compile(r"United States\s+\$1,300"), use_inner_text=True)
    page.get_by_role("searchbox").fill("")
    scrubber.press("ArrowRight")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowRight")
    expect(caption(page)).to_have_text("Zoë lands on Reading Railroad.")
    expect(cash).to_contain_text("United States $1,500", use_inner_text=True)
    page.get_by_role("searchbox").fill("zoe leaves")
    rows(page).first.get_by_role("link").click()
    expect(page.locator(".replay-whereabouts")).to_contain_text("Bound for Germany")
    expect(cash).to_contain_text(re.compile(r"United States\s*\$0.*Net worth\$1,564"))
    page.get_by_role("searchbox").fill("")
    scrubber.press("PageDown")
    expect(caption(page)).to_contain_text("Why did she leave?")
    expect(page.get_by_role("region", name="The board of Germany")).to_be_visible()
    assert_accessible(page)

    press(page, "Link to this moment")
    other = devices.open(page.get_by_role("textbox").input_value(), LAPTOP, locale="de")
    expect(caption(other)).to_contain_text(re.compile("Why did she leave.*Spielleitung"))
    expect(other.locator(".replay-whereabouts")).to_contain_text(re.compile("Zoë.*Deutschland"))
    page.keyboard.press("Escape")

    press(page, "Key moments")
    nationalization = page.get_by_role("list", name="Key moments").get_by_role("link", name="Nationalization")
    expect(nationalization).to_contain_text(re.compile(r"Gained: .*Lost: Zoë \$260"))
    page.get_by_label("Speed").select_option("100")
    tap(page.get_by_role("button", name="Play", exact=True))
    expect(scrubber).to_have_value(str(record.length))
    press(page, "Debrief")
    expect(page.locator(".debrief")).to_be_visible()
    assert requests == []


def test_the_command_serves_a_folder_without_its_secrets_and_forks_it_beside(devices, tmp_path):
    folder = stored(tmp_path / "game", LESSON + "end")
    (folder / "secrets.json").unlink()
    before = {path: path.read_bytes() for path in folder.iterdir()}
    command = [sys.executable, "-m", "imonopoly", "replay", str(folder), "--no-browser", "--port", "0"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            url = server.stdout.readline().removeprefix("Replay: ").strip()
            assert url.startswith("http://127.0.0.1:")
            page = devices.open(url, LAPTOP)
            for key, told, way in (
                ("Home", "the game has not started", "Go to the start"),
                ("End", "the game has reached its end", "Go to the last moment of play"),
            ):
                page.keyboard.press("Escape")
                page.get_by_role("slider", name="Timeline").press(key)
                press(page, "Play on from here")
                expect(dialog := page.get_by_role("dialog")).to_contain_text(told)
                expect(dialog.get_by_role("button")).to_have_text(["Close"])
                dialog.get_by_role("link", name=way).click()
                expect(dialog).to_contain_text("What if?")

            away = (ledger := folder / "de.sqlite").rename(tmp_path / "away")
            press(page, "With people")
            expect(dialog.get_by_role("alert")).to_have_text(
                re.compile("^This game's files are damaged[^/]*$")
            )
            away.rename(ledger)
            press(page, "With people")
            expect(page.locator("dialog code")).to_contain_text("imonopoly host")
            (fork,) = set(tmp_path.iterdir()) - {folder}
            expect(page.locator("dialog code")).to_contain_text(fork.name)
            page.goto(page.url.replace("/replay", "/repaly"))
            expect(page.get_by_role("slider", name="Timeline")).to_be_visible()
        finally:
            server.terminate()
    assert verify(fork).ok
    assert not read_game(fork).ended
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_the_console_opens_the_replay_of_a_game_that_goes_on(devices, tmp_path):
    with Host(stored(tmp_path / "games" / "lesson", LESSON), "--games", "games", cwd=tmp_path) as host:
        console = devices.open(host.console_url, LAPTOP)
        with console.context.expect_page() as opened:
            press(console, "Replay and debrief")
        page = opened.value
        expect(caption(page)).to_have_text("The game is paused.")
        assert host.facilitator_key not in page.url

        press(console, "Resume")
        expect(console.get_by_role("button", name="Pause")).to_be_visible()
        press(page, "Load what has happened since")
        expect(rows(page).last).to_contain_text("The game goes on.")

        link = rows(page).last.get_by_role("link")
        assert re.fullmatch(r"\?game=lesson&at=\d+", link.get_attribute("href"))
        with page.context.expect_page() as opened:
            link.click(modifiers=["ControlOrMeta"])
        expect(caption(opened.value)).to_have_text("The game goes on.")

        page.get_by_role("link", name="Bookmark", exact=True).click()
        press(page, "Play on from here")
        press(page, "With bots")
        page.wait_for_url("**/console*")
        (fork,) = (tmp_path / "games").glob("lesson-fork-*")
        assert len(list((tmp_path / "games").iterdir())) == 2
        expect(page.get_by_role("button", name="Pause")).to_be_visible()
        with api_of(host) as api:
            api.picture(api.facilitator, lambda picture: any(board.moves > 1 for board in picture.boards))
    played = read_game(fork)
    later = (entry.event for step in played.steps() if step.seq > played.forked_at for entry in step.entries)
    assert any(isinstance(event, DiceThrown) for event in later)
