"""What the speed die and Newopoly ask of the parts around the rules. The rules are in tests/cases."""

from collections import Counter

import pytest

from board_node import editions
from board_node.local_rules import RULE_SETS
from imonopoly import export, simulate, verify
from imonopoly.players.bots.bot_pool import BotPool
from imonopoly.setup.settings import SETTINGS
from ledger import news
from ledger.dice_faces import BUS, OR, TYCOON
from protos.board_events_pb2 import DeckShuffled
from tests.support.exports import events as exported_events
from tests.support.exports import table
from tests.support.games import events, scripted, stored

SPEED_DIE = """
game classic us:speed-die
{}
player A us
player B us
start
place A 39
A throw 5 6
B throw 4 6
"""
NEWOPOLY = """
game classic us:newopoly
{}
player A us
player B us
start
"""
reconstruct = RULE_SETS["newopoly"].board


def names(edition, squares):
    return [edition.squares[square].name for square in squares]


def let_bots_answer(game):
    bot_pool = BotPool("seed")
    while command := bot_pool.respond(game, "us"):
        game.submit(command, command.player)


@pytest.mark.parametrize("code", editions.codes())
def test_newopoly_is_reconstructed_from_any_edition(code):
    printed = editions.load(code)
    edition = reconstruct(printed)
    assert printed == editions.load(code)
    assert [square.line for square in edition.squares] == [True] + 35 * [False]
    assert Counter(square.kind for square in edition.squares[1:]) == Counter(
        street=22, railroad=4, utility=4, tax=2, jail=1, free_parking=1, go_to_jail=1
    )
    assert [edition.squares[square].price for square in (6, 32)] == 2 * [150 * printed.scale]
    assert (len(edition.cards), {card.deck for card in edition.cards}) == (32, {"chance"})
    old, new = ([card.target for card in e.cards if card.effect == "advance_to"] for e in (printed, edition))
    assert names(edition, new) == names(printed, old)
    assert "caveat.reconstruction" in [caveat.key for caveat in edition.caveats]


def test_a_card_whose_square_has_gone_leads_to_the_next():
    printed = editions.load("us")
    printed.cards[0].target = 17
    edition = reconstruct(printed)
    assert names(edition, [edition.cards[0].target]) == ["Tennessee Avenue"]


def test_newopoly_needs_two_chance_squares():
    printed = editions.load("us")
    printed.squares[7].kind = printed.squares[22].kind = "chest"
    with pytest.raises(ValueError, match="this board has 1"):
        reconstruct(printed)


def test_newopoly_takes_one_summons_however_many_countries_there_are():
    game = scripted("game faithful us:newopoly uk de\nplayer A us\nplayer B uk\nstart").game
    [deck] = events(game, "us", DeckShuffled)
    extra = [card.id for card in deck.cards if card.effect in ("return", "summons")]
    assert sorted(extra) == ["deport", "return"]


def test_real_dice_are_offered_with_their_faces():
    [throw] = scripted(SPEED_DIE.format("set dice real")).game.actions("us", "p1", "throw_dice")
    assert [set(die.faces) for die in throw.dice] == [{*range(1, 7)}, {*range(1, 7)}, {1, 2, 3, BUS, TYCOON}]
    script = scripted(NEWOPOLY.format("set dice real"))
    [draw] = script.game.actions("us", "p1", "throw_dice")
    assert (script.game.translator().say(draw.label), draw.typed_dice) == ("Draw a card", 0)
    script.play("top us chance collect-50\nA draw")
    [throw] = script.game.actions("us", "p1", "throw_dice")
    assert (throw.HasField("label"), set(throw.dice[2].faces)) == (False, {1, 2, 3, OR, TYCOON})


def test_a_choice_of_distance_says_where_each_leads():
    game = scripted(NEWOPOLY.format("") + "place A 33\ntop us chance collect-50\nA throw 2 3 or").game
    choices = [(game.translator().say(a.label), *a.squares) for a in game.actions("us", "p1", "choose")]
    assert choices == [("2: to Boardwalk", 35), ("3: to Mediterranean Avenue", 1)]


def test_the_news_names_the_pictures():
    game = scripted(SPEED_DIE.format("") + "A throw 4 6 tycoon").game
    *_, last = game.ledgers["us"].log.commits()
    assert [game.translator().say(item.sentence) for item in news.news(last)] == [
        "A throws 4 + 6 + tycoon.",
        "A lands on Free Parking.",
        "The tycoon takes A to Kentucky Avenue.",
    ]


def test_the_view_shows_no_rent_while_its_owner_is_in_newopolys_jail():
    script, rents = scripted(NEWOPOLY.format("") + "deed A us 35"), []
    for line in ("place A 0", "place A jail", "A fine"):
        rents += [deed.rent for deed in script.play(line).board("us").deeds]
    assert rents == [50, 0, 50]


def test_moves_are_exported_with_their_pictures_and_without_turns_that_a_card_took(tmp_path):
    lines = [
        *("top us chance jail", "A draw"),
        *("top us chance collect-50", "B throw 2 3 tycoon", "B buy"),
        *("A fine", "top us chance illinois", "A draw", "A buy"),
        *("top us chance collect-10", "B throw 1 4 or", "B move 4", "B buy"),
    ]
    export(stored(tmp_path / "game", NEWOPOLY.format("") + "\n".join(lines)), out=tmp_path)
    rows = [(row["player"], row["dice"], row["square"]) for row in table(tmp_path, "moves")]
    assert rows == [("p2", "2+3+tycoon", "1"), ("p2", "1+4+or", "5")]


def test_an_anonymous_export_keeps_the_reconstructed_names(tmp_path):
    export(stored(tmp_path / "game", NEWOPOLY.format("")), out=tmp_path, anonymous=True)
    deeds = {row["square"]: row["name"] for row in table(tmp_path, "deeds")}
    assert (len(deeds), deeds["6"], deeds["35"]) == (30, "Gas Company", "Boardwalk")


@pytest.mark.parametrize(
    ("position", "square"),
    [
        ("deed B us 13 houses 5\ndeed B us 11 houses 5\ndeed B us 14 houses 5\nA throw 1 4 bus", 15),
        ("deed A us 37\nA throw 2 2 2", 39),
    ],
    ids=["the bus past hotels", "a triple to the street that completes a group"],
)
def test_a_bot_chooses_its_distance_well(position, square):
    game = scripted(SPEED_DIE.format("") + f"{position}\nbot A").game
    let_bots_answer(game)
    assert game.boards["us"].state.deeds[square].owner == "p1"


def test_under_silent_rent_bots_notice_every_toll():
    position = "player C us\nstart\ndeed B us 4\ndeed C us 14\nbot B\nbot C\ntop us chance collect-50"
    script = scripted(NEWOPOLY.format("set rent silent").replace("start", position) + "A throw 6 6 3")
    let_bots_answer(script.game)
    script.play("expect cash B us 1525\nexpect cash C us 1525")


def test_under_silent_rent_a_bot_notices_where_the_tycoons_passenger_stopped():
    script = scripted(SPEED_DIE.format("set rent silent") + "deed B us 13\nbot B\nA throw 1 2 tycoon")
    let_bots_answer(script.game)
    script.play("expect cash B us 2510")


@pytest.mark.parametrize(("rules", "last", "leaves"), [("official", 39, False), ("newopoly", 35, True)])
def test_a_bot_sits_out_a_dangerous_board_only_in_a_jail_where_it_collects_rent(rules, last, leaves):
    squares = RULE_SETS[rules].board(editions.load("us")).squares
    deeds = [f"deed B us {number}" for number, square in enumerate(squares) if square.group]
    position = [*deeds, f"deed B us {last} houses 5", "deed A us 1", "place A jail", "bot A"]
    game = scripted(NEWOPOLY.format("").replace("newopoly", rules) + "\n".join(position)).game
    bot_pool = BotPool("seed")
    bot_pool.throwers(game, "us")
    while (command := bot_pool.take_turn(game, "us", "p1")).HasField("make_offer"):
        pass
    assert command.HasField("pay_fine") is leaves


@pytest.mark.parametrize("ending", SETTINGS["ending"].words)
def test_bots_play_newopoly_to_each_ending(ending, tmp_path):
    settings = {"ending": ending, "start_cash": {"fortune": 9900, "deck": 1500}.get(ending, 50)}
    tally = simulate(
        preset="classic", countries=["de:newopoly"], settings=settings, players=3, seed=1, out=tmp_path / "g"
    )
    assert (tally.finished, tally.problems) == (1, ())
    assert verify(tmp_path / "g").ok
    export(tmp_path / "g", out=tmp_path)
    [closing] = [e for e in exported_events(tmp_path) if e["type"] == "ClosingBegun"]
    assert closing["data"]["reason"] == ending


@pytest.mark.parametrize("preset", ["faithful", "cardboard"])
def test_the_three_share_a_room_with_and_without_faults(preset):
    room = {"preset": preset, "countries": ["de:newopoly", "us:speed-die", "uk:lithuanian"], "seed": 1}
    tally = simulate(**room, settings={"rounds": 20}, audit_every_commit=True)
    assert (tally.finished, tally.problems, tally.journeys > 0) == (1, (), True)
    assert simulate(**room, faults=True).problems == ()
