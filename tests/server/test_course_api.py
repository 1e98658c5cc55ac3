"""Sections and playing again, through a host's HTTP API."""

import tomllib

import pytest

from tests.support.gateway_api import api_of
from tests.support.lobbies import Refused, ask, host_in


def section(title, *names):
    return {"title": title, "lines": [{"name": name} for name in names]}


def titles(host):
    return {game.title: (game.course, game.players) for game in ask(host, "ListGames").games}


def test_sections_are_made_all_or_none_and_a_game_is_played_again_as_it_began(tmp_path):
    with (
        host_in(tmp_path, "first", "--preset", "classroom", "--countries", "us,fr") as host,
        api_of(host) as api,
    ):
        good = [section("7a", "Ada", "Bo"), section("../con", "Cy")]
        for bad, reason in (([section("7c", " ")], "bad_name"), (good[:1], "section_exists")):
            with pytest.raises(Refused, match=reason):
                ask(host, "MakeSections", course="Économie", sections=[*good, *bad])
        assert titles(host) == {"": ("", 0)}
        ask(host, "MakeSections", course="Économie", sections=good)
        assert titles(host) == {"7a": ("Économie", 2), "../con": ("Économie", 1)}
        assert [path.name for path in (tmp_path / "games").iterdir()] == ["section-economie-con"]
        with pytest.raises(Refused, match="not_started"):
            ask(host, "PlayRematches")

        cue = {"minute": 3, "kind": "revalue", "country": "fr", "percent": -10}
        assert not api.order(plan_cues={"cues": [cue]})
        at_the_start = ask(host, "SaveSetUp").toml
        assert not api.order(start={})
        assert not api.give(api.facilitator, take_cue=api.action(api.facilitator, "take_cue").take_cue)
        assert "rate" in tomllib.loads(ask(host, "SaveSetUp").toml)["settings"]
        ask(host, "PlayAgain")
        assert ask(host, "SaveSetUp").toml == at_the_start
        (again,) = (game for game in ask(host, "ListGames").games if game.current)
        assert (again.title, again.course, again.phase, again.players) == ("7a", "Économie", "lobby", 0)
