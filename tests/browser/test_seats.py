"""Starting without absentees, a full table among the departures, evening the tables, and latecomers."""

from playwright.sync_api import expect

from tests.browser.rosters import class_list, enrol, preview_text
from tests.browser.screens import press
from tests.browser.shared_screens import assert_accessible_by_day_and_night

GUESTS = (
    "Name,Company\nBo Berg,Acme\nCy Cole,Acme\nDi Dunn,Acme\nEd Eng,Zenith\nFay Fox,Zenith\nGil Gray,Zenith"
)


def test_numbered_tables_stay_tables_from_the_start_to_the_latecomers(hosted):
    game = hosted("seats=2", "head_count=12", "table_numbers=yes", countries="us,uk,de")
    console = game.open_console().page
    preview_text(console, GUESTS)
    class_list(console).get_by_label("Column 2").select_option(label="Seat these apart")
    expect(class_list(console).locator("th[data-role=mix]")).to_be_visible()
    enrol(console)
    enrolled = game.look(lambda picture: picture.world.players).world.players
    tables = {player.name: player.country for player in enrolled}
    assert {tables[name] for name in ("Bo Berg", "Cy Cole", "Di Dunn")} == {"us", "uk", "de"}

    ada = game.join("Ada", "United States")
    press(console, "Start the game")
    missing = console.get_by_role("dialog", name="Not here yet: 6")
    for name in (name for name, country in tables.items() if country == "uk"):
        missing.get_by_label(name).check()
    next(missing.get_by_label(name) for name, country in tables.items() if country == "de").check()
    assert_accessible_by_day_and_night(console)
    press(missing, "Drop 3")
    world = game.look(lambda picture: picture.world.phase == "playing").world
    assert sorted(player.country for player in world.players) == ["de", "uk", "uk", "us"]

    ada.throw(2, 3)
    press(ada.now, "Buy for")
    departures = ada.now.get_by_role("group", name="Departures")
    expect(departures).to_contain_text("Table 2 · United Kingdom Full Players there: 2 of 2")
    expect(departures).to_contain_text("You own 1 deed ($200).")
    expect(departures).to_contain_text("1 of 2 A lap brings ≈ $161 28 for sale, from $60 Stamps 0/1")
    expect(departures.get_by_role("button", name="United Kingdom")).to_have_count(0)
    assert_accessible_by_day_and_night(ada.page)
    press(departures, "Germany")
    press(departures, "Hauptbahnhof")
    expect(ada.now).to_contain_text("Table 3")

    attention = console.get_by_role("region", name="Needs attention")
    expect(attention).to_contain_text("Nobody sits at United States (table 1).")
    press(attention, "Even the tables")
    expect(attention).not_to_contain_text("Nobody sits")

    game.seat(us="Hal Ida")
    press(attention, "Admit all 2")
    game.look(lambda picture: [p.status for p in picture.world.players] == ["playing"] * 6)
