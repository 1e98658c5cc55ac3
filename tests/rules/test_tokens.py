"""No two players who can meet have tokens that look alike."""

import re
from random import Random

import pytest

from coordinator.features import tokens
from coordinator.features.tokens import COLOURS, FIGURES, OUTLINES, SHAPES
from imonopoly.catalogue import catalogue, dotted
from imonopoly.storage.anonymizing import anonymized
from imonopoly.storage.reading import read_game
from imonopoly.storage.record import Replay
from ledger.core import COORDINATOR
from tests.support.games import TWO_TABLES, do, lobby, started, stored_script
from tests.support.hosts import ROOT


def choose(game, player, figure):
    return do(game, player=player, choose_token={"figure": figure})


def tokens_in(game):
    return {player.id: player.token for player in game.world().players}


def assert_distinct(game):
    players = game.world().players
    assert len({(one.token.figure, one.token.outline) for one in players}) == len(players)
    assert len({(one.country, one.token.colour) for one in players}) == len(players)


def test_a_class_that_chooses_nothing_has_a_figure_each():
    game = started("classroom", "us uk de fr nl it", 40)
    assert len({token.figure for token in tokens_in(game).values()}) == 40
    assert_distinct(game)


@pytest.mark.parametrize(("tables", "players"), [(2, 12), (6, 36), (50, 300)])
def test_tokens_stay_distinct_while_players_choose_leave_come_and_travel(tables, players):
    random, game = Random(players), lobby("plain", " ".join(["us"] * tables), players)

    def shuffle():
        for _ in range(15):
            world = game.world()
            anyone, figure = random.choice(world.players), random.choice(FIGURES[:4])
            is_taken = figure in world.taken_figures and figure != anyone.token.figure
            assert choose(game, anyone.id, figure) == ("figure_taken" if is_taken else "")
            assert is_taken or tokens_in(game)[anyone.id].figure == figure
            roomy = [id for id in game.countries if sum(p.country == id for p in world.players) < COLOURS]
            do(game, player=anyone.id, country=random.choice(roomy), reseat={})
            assert_distinct(game)

    shuffle()
    assert do(game, player="p2", remove={}) + do(game, enrol={"name": "Late"}) + do(game, start={}) == ""
    tables_at_first = [player.country for player in game.world().players]
    shuffle()
    assert [player.country for player in game.world().players] != tables_at_first


def test_a_traveller_keeps_their_colour_unless_it_is_worn_at_the_new_table():
    game = started("plain", "us de fr uk", 20)
    changed = []
    for traveller in [player for player in game.world().players if player.country == "us"]:
        worn = {player.token.colour for player in game.world().players if player.country == "de"}
        assert do(game, player=traveller.id, country="de", reseat={}) == ""
        now = next(player for player in game.world().players if player.id == traveller.id)
        if now.country == "de":
            changed.append(now.token.colour != traveller.token.colour)
            assert changed[-1] == (traveller.token.colour in worn)
    assert set(changed) == {True, False}


def test_a_figure_runs_out_with_its_outlines_and_only_the_lobby_takes_one_that_was_handed_out():
    game = lobby("plain", "us de", 9)
    (rabbit,) = (id for id, token in tokens_in(game).items() if token.figure == "rabbit")
    *seven, eighth = (id for id in tokens_in(game) if id != rabbit)
    for player in seven:
        assert tokens_in(game)[rabbit].figure == "rabbit"
        assert choose(game, player, "rabbit") == ""
    assert tokens_in(game)[rabbit].figure != "rabbit"
    assert (choose(game, eighth, "rabbit"), game.world().taken_figures) == ("figure_taken", ["rabbit"])

    do(game, start={})
    figure = tokens_in(game)[eighth].figure
    assert [choose(game, player, figure) for player in seven] == [""] * 6 + ["figure_taken"]


def test_a_room_with_more_players_than_shapes_still_gives_everybody_a_token():
    game = lobby("plain", " ".join(["us"] * 50), len(SHAPES) + 5)
    assert {(token.figure, token.outline) for token in tokens_in(game).values()} == set(SHAPES)


def test_an_unknown_figure_is_refused():
    assert choose(lobby("plain", "us", 2), "p1", "<top hat>") == "no_such_figure"


def test_a_game_without_names_does_not_tell_who_chose_what(tmp_path):
    game = stored_script(tmp_path / "game", TWO_TABLES).game
    assert choose(game, "p1", "ghost") == ""
    game.close()

    def figures(record):
        world = Replay.of(record.logs[COORDINATOR]).world
        return {tokens.token_of(world, player).figure for player in world.players}

    assert "ghost" in figures(record := read_game(tmp_path / "game"))
    assert figures(anonymized(record)) == set(FIGURES[:4])


def test_the_screens_can_draw_and_name_every_token():
    def listed(file):
        return re.findall(
            r"^  (\w+)[,:]", (ROOT / "client/src/tokens" / file).read_text("utf-8"), re.MULTILINE
        )

    assert (listed("figures.ts"), listed("outlines.ts")) == (FIGURES, list(OUTLINES))
    assert (ROOT / "client/src/tokens/token.css").read_text("utf-8").count("  --token-") == COLOURS
    assert all(dotted(f"ui.figure.{figure}") in catalogue() for figure in FIGURES)
