"""The console shows a class list as a grid, asks what is unclear, and takes each correction in one tap."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from protos.roster_pb2 import EnrolListRequest
from tests.browser import rosters
from tests.browser.axe import assert_accessible
from tests.browser.devices import LAPTOP, PHONE
from tests.browser.screens import choose, press
from tests.support.hosts import Host

SAVED = Path(__file__).parent.parent / "data/rosters"
CLASS = ["Maya Okonkwo", "Tobias Lindqvist", "Inés Carrasco", "Wen Zhao"]


@pytest.fixture
def page(tmp_path, devices):
    with Host(tmp_path / "game", "--preset", "plain", "--countries", "us,de") as host:
        yield devices.open(host.console_url, LAPTOP)


def people(page):
    return expect(rosters.class_list(page).locator("bdi"))


def button(page):
    return expect(rosters.class_list(page).get_by_role("button", name="Put them on the roster"))


def test_a_column_a_row_the_separator_and_the_encoding_each_change_with_one_tap(page):
    grid = rosters.class_list(page)
    rosters.preview_file(page, SAVED / "canvas-gradebook.csv")
    people(page).to_have_text(CLASS)
    expect(grid.get_by_label("Column 1")).to_have_value("name")
    expect(grid.get_by_label("Column 5")).to_have_value("detail")
    expect(grid.get_by_role("checkbox", checked=True)).to_have_count(4)
    assert_accessible(page)
    grid.get_by_role("checkbox", name="Row 5").uncheck()
    grid.get_by_role("checkbox", name="Row 8").check()
    people(page).to_have_text(["Maya Okonkwo", "Inés Carrasco", "Wen Zhao", "Test Student"])
    expect(grid.get_by_role("checkbox", name="Row 8")).to_be_focused()
    choose(grid.get_by_label("Column 4"), "Whole name")
    people(page).to_have_text(["okonkwo", "carrasco", "zhao", "9f3ab27c"])

    rosters.preview_file(page, SAVED / "excel-turkish.csv")
    expect(grid.locator("bdi").last).to_have_text("Elif Şahin")
    choose(grid.get_by_label("Spelling of accents"), "cp1252")
    expect(grid.locator("bdi").last).to_have_text("Elif Þahin")
    press(grid, "Cancel")

    rosters.preview_text(page, "Ada de\nBo us")
    choose(grid.get_by_label("Columns are split at"), "Spaces")
    expect(grid.get_by_label("Column 2")).to_have_value("table")
    choose(grid.get_by_label("Column 2"), "Last name")
    people(page).to_have_text(["Ada de", "Bo us"])
    choose(grid.get_by_label("Column 2"), "Asks for a table")
    people(page).to_have_text(["Ada", "Bo"])
    rosters.enrol(page)
    expect(rosters.table(page, "Germany").locator("bdi")).to_have_text(["Ada"])


def test_nobody_is_enrolled_until_each_question_is_answered(page, tmp_path):
    grid = rosters.class_list(page)
    (saved := tmp_path / "list.csv").write_bytes("Zoë Müller\r\nRené Groß\r\nMaría Núñez".encode("cp1252"))
    rosters.preview_file(page, saved)
    button(page).to_be_disabled()
    press(grid, "Núñez")
    people(page).to_have_text(["Zoë Müller", "René Groß", "María Núñez"])
    button(page).to_be_enabled()

    rosters.preview_file(page, SAVED / "chinese-header.csv")
    expect(grid.get_by_role("alert")).to_contain_text("which columns hold the names?")
    button(page).to_be_disabled()
    page.set_viewport_size(PHONE)
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.set_viewport_size(LAPTOP)
    press(grid, "It is right as marked")
    button(page).to_be_enabled()
    people(page).to_have_text(["王小明", "李思雨", "陈浩然", "欧阳静"])
    press(grid, "Cancel")

    rosters.preview_text(page, "Name,Current country\nAda Li,Germany\nBo & Cy,Germany\nDi Wu,Germany")
    expect(grid.get_by_role("alert")).to_contain_text("ask for tables, or say where people are from?")
    press(grid, "It asks for no table")
    expect(grid.get_by_role("alert")).to_contain_text('Row 3: "Bo & Cy" may be more than one person')
    button(page).to_be_disabled()
    press(grid, "Keep (1)")
    people(page).to_have_text(["Ada Li", "Bo & Cy", "Di Wu"])
    rosters.enrol(page)
    expect(rosters.table(page, "United States").locator("bdi")).to_have_count(2)


def test_a_thousand_people_are_enrolled_with_their_short_names_and_other_columns(page, tmp_path):
    grid, sent = rosters.class_list(page), []
    page.on("request", lambda request: request.url.endswith("/EnrolList") and sent.append(request))
    lines = [f"Pupil{number},Okoro,S{number},{'Faculty of Trade ' * 11}" for number in range(1000)]
    (saved := tmp_path / "all.csv").write_text("\n".join(["First,Last,ID,Section", *lines]), encoding="utf-8")
    grid.locator("input[type=file]").set_input_files(saved)
    press(grid, "Later rows")
    expect(grid.locator("bdi").first).to_have_text("Pupil99 Okoro")
    rosters.enrol(page)
    expect(rosters.seating(page)).to_contain_text("Players: 1,000")
    last = EnrolListRequest.FromString(sent[0].post_data_buffer).roster.lines[-1]
    assert (last.short_name, last.details[0].heading, last.details[0].value) == ("Pupil999 O.", "ID", "S999")
