"""Bertonopoly beyond its scripts: the deal, company, how bots choose, and what a whole game leaves behind."""

from collections import Counter

import pytest

from imonopoly import simulate
from imonopoly.bot_games.bot_game import BotRun
from imonopoly.players.bots import BotPool
from imonopoly.reports.debrief import Analysis
from imonopoly.storage.verifying import problems_in
from protos.board_events_pb2 import CardTransferred, TokenMoved
from protos.commands_pb2 import Command, Enrol
from protos.orders_pb2 import ClosingBegun
from tests.support.debriefs import record_of
from tests.support.games import events, lobby, news_of, scripted
from tests.support.hosts import ROOT

ALONE = "game classic us:bertonopoly\nplayer A us\nplayer B us\nstart\n"
REST = "place B 16\nB throw 2 2\nB move 4\n"
CHANCE_CARD = "place A 20\nA throw 1 1\nA move 2\n" + REST
CHEST_CARD = "place A 15\nA throw 1 1\nA move 2\n"
ORANGES = "deed {0} us 16 houses 3\ndeed {0} us 18 houses 3\ndeed {0} us 19 houses 3\n"

# The others meet a journey, the ending or the count of wealth, for which the `L04-abroad` scripts stand.
_ONLY_ALONE = ("change-02", "change-04-the-sum", "change-08-only")
SAME_AMONG_OTHERS = [
    case
    for case in sorted((ROOT / "tests/cases").glob("L04-change-*.game"))
    if not case.name.removeprefix("L04-").startswith(_ONLY_ALONE)
]


def next_command(position):
    """Of a bot that has taken over from A."""
    game, bot_pool = scripted(f"{ALONE}{position}\nbot A").game, BotPool("test")
    return bot_pool.respond(game, "us") or bot_pool.take_turn(game, "us", "p1")


@pytest.mark.parametrize("case", SAME_AMONG_OTHERS, ids=lambda case: case.stem)
def test_a_change_holds_among_other_countries_too(case):
    _, steps = case.read_text(encoding="utf-8").split("\n", 1)
    scripted(f"game plain us:bertonopoly uk\nplayer Z uk\n{steps}")


@pytest.mark.parametrize(
    ("position", "distance"),
    [
        (ORANGES.format("B") + "place A 10\nA throw 4 4", "4"),
        (ORANGES.format("B") + "place A 13\nA throw 4 6", "10"),
        ("deed A us 37\nplace A 33\nA throw 6 6", "6"),  # the street that completes its group
        (ORANGES.format("A") + "deed A us 3\ndeed A us 6\nA throw 3 3", "3"),  # short of Income Tax
    ],
)
def test_a_bot_takes_the_better_distance(position, distance):
    assert next_command(position).choose.option == distance


def test_a_bot_jumps_past_what_it_would_pay_for():
    command = next_command(ORANGES.format("B") + "deed B us 15\nplace A 10\nA throw 2 3\nA move 5")
    assert command.travel.square == 35


def test_a_bot_stays_where_a_jump_would_lose_its_way_to_the_salary():
    assert next_command("deed B us 35\nplace A 30\nA throw 2 3\nA move 5").HasField("stay")


def test_a_bot_spends_a_chance_card_on_its_own_half():
    theirs = "deed B us 37 houses 4\ndeed B us 39 houses 4\n"
    assert next_command(CHANCE_CARD + theirs + "deed A us 12").choose.option == "chance-first"
    assert next_command(CHANCE_CARD + ORANGES.format("B") + "deed A us 28").choose.option == "chance-second"


@pytest.mark.parametrize(("houses", "kind"), [(0, "throw_dice"), (2, "choose")])
def test_a_bot_keeps_a_chest_card_until_the_pot_is_worth_it(houses, kind):
    taxed = f"deed B us 37\ndeed B us 39 houses {houses}\nB throw 5 5\nB move 10"
    assert next_command(CHEST_CARD + taxed).WhichOneof("kind") == kind


@pytest.mark.parametrize(("cash", "kind"), [(1200, "throw_dice"), (2500, "build")])
def test_a_bot_builds_only_what_it_can_pay_the_tax_on(cash, kind):
    position = f"deed A us 37 houses 2\ndeed A us 39 houses 2\ncash A us {cash}"
    assert next_command(position).WhichOneof("kind") == kind


def test_a_bot_trades_before_it_builds_and_waits_a_little_for_the_answer():
    script = scripted(ALONE + "deed A us 1\ndeed A us 3\ndeed A us 37\ndeed B us 39\nbot A")
    game, bot_pool = script.game, BotPool("test")
    assert bot_pool.throwers(game, "us") == {"p1": 0}
    offer = bot_pool.take_turn(game, "us", "p1")
    assert offer.HasField("make_offer")
    game.submit(offer)
    assert bot_pool.take_turn(game, "us", "p1") is None
    script.play("wait 5")
    assert bot_pool.take_turn(game, "us", "p1").HasField("build")


def test_a_game_of_bots_ends_by_its_hotels_and_can_be_told_verified_and_debriefed():
    game = lobby("classic", "us:bertonopoly", 0)
    for number in range(4):
        game.submit(Command(enrol=Enrol(name=f"Bot {number}", bot=True)))
    assert BotRun(game, "test").play().problems == []
    assert [closing.reason for closing in events(game, "coordinator", ClosingBegun)] == ["hotels"]
    assert {card.deck for card in events(game, "us", CardTransferred)} == {"chance", "chest"}
    assert any(moved.reason == "railroad" for moved in events(game, "us", TokenMoved))

    told = news_of(game, "us")
    counted = Counter(sentence.key for sentence in told if sentence.key.startswith("event.CounterSet"))
    assert counted == {"event.CounterSet.hotel": 11, "event.CounterSet.last_hotel": 1}

    record = record_of(game)
    assert problems_in(record) == []
    analysis = Analysis(record)
    for row in game.coordinator.state.standings.players:
        assert analysis.statement(row.player).net_worth == row.net_worth


@pytest.mark.parametrize(
    ("preset", "countries"), [("plain", ["us:bertonopoly"]), ("cardboard", ["de:bertonopoly", "us"])]
)
def test_it_holds_under_faults(preset, countries):
    tally = simulate(preset=preset, countries=countries, players=5, faults=True, seed=1)
    assert (tally.finished, tally.problems) == (1, ())
