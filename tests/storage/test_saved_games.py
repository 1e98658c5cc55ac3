"""A game stored by a release opens, whole, in every later one."""

import json
import shutil

import pytest

from imonopoly import export, verify
from imonopoly.storage.stored_game import FORMAT
from tests.saving import SAVED_GAMES
from tests.support.exports import table
from tests.support.gateway_api import api_of
from tests.support.hosts import Host

ARCHIVES = sorted(SAVED_GAMES.glob("*.zip"))
FINISHING = ("settle", "decline", "pass_bid", "stay", "travel", "pay_fine", "throw_dice", "choose")


@pytest.fixture(params=ARCHIVES, ids=lambda archive: archive.stem)
def saved(request, tmp_path):
    shutil.unpack_archive(request.param, tmp_path)
    return tmp_path


def keeps(now, then):
    """Whether `now` has all that `then` had. Columns and fields may be added."""
    if isinstance(then, dict):
        return all(key in now and keeps(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(keeps, now, then))
    return now == then


def test_every_format_has_saved_games():
    assert {int(archive.name.split("-")[1]) for archive in ARCHIVES} == set(range(1, FORMAT + 1))


@pytest.mark.slow
def test_a_saved_game_verifies_and_exports_the_same(saved):
    assert verify(saved / "game").problems == ()
    export(saved / "game", out=saved / "again")
    for path in (saved / "export").glob("*.csv"):
        assert keeps(table(saved / "again", path.stem), table(saved / "export", path.stem)), path.name
    now, then = ((saved / out / "events.jsonl").read_bytes().splitlines() for out in ("again", "export"))
    assert keeps(list(map(json.loads, now)), list(map(json.loads, then)))


def test_a_saved_game_goes_on_to_its_standings(saved):
    def answers(picture):
        return [action for action in picture.actions if action.command.WhichOneof("kind") in FINISHING]

    with Host(saved / "game", "--start") as host, api_of(host) as api:
        api.order(ring_bell={})
        while not (
            picture := api.picture(api.facilitator, lambda p: answers(p) or p.world.standings.players)
        ).world.standings.players:
            action = answers(picture)[0]
            if action.typed_dice:
                action.command.throw_dice.dice.extend([1, 2])
            api.submit(api.facilitator, action.command)
    assert verify(saved / "game").problems == ()
