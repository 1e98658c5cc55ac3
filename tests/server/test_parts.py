"""Coordinator, nodes and gateway as separate processes, with one of them down."""

import json
import shutil

import pytest

from imonopoly import verify
from protos.commands_pb2 import Command
from tests.support.games import TWO_TABLES, stored, why
from tests.support.gateway_api import api_of
from tests.support.hosts import TIMEOUT, Program, imonopoly
from tests.support.parts import Part, parts
from tests.support.ports import free_ports


def seats(picture):
    return {board.country: [seat.player for seat in board.seats] for board in picture.boards}


def troubles(picture):
    return [(trouble.ledger, trouble.kind) for trouble in picture.console.troubles]


def answer(api, country, kind, **filling):
    def offered(picture):
        commands = (action.command for action in picture.actions)
        return [command for command in commands if command.country == country and command.HasField(kind)]

    command = offered(api.picture(api.facilitator, offered))[0]
    command.MergeFrom(Command(**{kind: filling}))
    return why(api.submit(api.facilitator, command).answer)


def test_tables_play_on_while_the_coordinator_or_another_node_is_down(tmp_path):
    stored(tmp_path, TWO_TABLES)
    with parts(tmp_path, ["us", "de"]) as running, api_of(running["gateway"]) as api:
        api.picture(api.facilitator, lambda picture: len(picture.boards) == 2)
        assert imonopoly("host", tmp_path, "--port", 0, "--bind", "127.0.0.1").stderr.endswith(
            "is being served\n"
        )

        running["coordinator"].kill()
        assert answer(api, "us", "throw_dice", dice=[2, 3]) == ""
        assert answer(api, "us", "buy") == ""
        assert answer(api, "us", "travel", to_country="de") == ""
        assert answer(api, "us", "throw_dice", dice=[4, 6]) == ""
        assert answer(api, "de", "throw_dice", dice=[4, 6]) == ""
        assert api.order(pause={}) == "unreachable"
        picture = api.picture(api.facilitator, troubles)
        assert troubles(picture) == [("coordinator", "down")]
        assert seats(picture) == {"us": ["p2"], "de": ["p4", "p3"]}

        running["coordinator"].__enter__()
        picture = api.picture(api.facilitator, lambda picture: "p1" in seats(picture)["de"])
        assert not picture.world.paused

        running["de"].kill()
        api.picture(api.facilitator, lambda picture: troubles(picture) == [("de", "down")])
        assert answer(api, "us", "throw_dice", dice=[4, 6]) == ""
        assert answer(api, "de", "decline") == "unreachable"
        running["de"].__enter__()
        api.picture(api.facilitator, lambda picture: not troubles(picture))
        assert answer(api, "de", "decline") == ""
    assert {part.process.returncode for part in running.values()} == {0}
    assert running["coordinator"].lines[0].endswith("already holds a game, which goes on as it was set up.")
    assert verify(tmp_path).problems == ()


@pytest.mark.parametrize(
    ("country", "has_ledger", "said"),
    [
        ("fr", True, 'no country "fr" in this game; it has us, de'),
        ("us", False, "the ledger of us is damaged: its end is missing"),
    ],
    ids=["another country", "a lost ledger"],
)
def test_a_node_that_does_not_fit_the_game_stops_and_says_why(tmp_path, country, has_ledger, said):
    game = stored(tmp_path / "game", TWO_TABLES + "A exchange us de 5")
    elsewhere = tmp_path / "elsewhere"
    shutil.copytree(game, elsewhere, ignore=None if has_ledger else shutil.ignore_patterns("*.sqlite*"))
    with Part("Coordinator: ", "coordinator", game, "--port", 0) as coordinator:
        node = imonopoly("node", elsewhere, country, "--coordinator", coordinator.address, timeout=TIMEOUT)
    assert (node.returncode, said in node.stderr) == (2, True), node.stderr
    assert coordinator.lines[0].startswith("Coordinator: ")  # it was given no set-up to ignore


def test_a_coordinator_makes_no_game_that_it_cannot_start(tmp_path):
    refused = imonopoly("coordinator", tmp_path / "game", "--start", "--port", 0)
    assert (refused.returncode, "add --bots or --roster" in refused.stderr) == (2, True)
    assert list(tmp_path.iterdir()) == []


def test_one_port_for_two_things_is_named_in_the_log(tmp_path):
    [port] = free_ports(1)
    refused = imonopoly("coordinator", tmp_path, "--port", port, "--monitor-port", port, "--json-logs")
    assert (refused.returncode, refused.stderr) == (2, "")
    assert json.loads(refused.stdout.splitlines()[-1])["event"].startswith(
        f"cannot listen at 127.0.0.1:{port}"
    )


@pytest.mark.parametrize("server", ["host", "coordinator"])
def test_a_doubt_about_the_roster_is_logged_without_the_name(tmp_path, server):
    (roster := tmp_path / "class.csv").write_text("Annabel teaches\nname,country\nBo,us\n")
    options = ("--roster", roster, "--start", "--bind", "127.0.0.1", "--port", 0, "--json-logs")
    refused = imonopoly(server, tmp_path / "game", *options)
    assert [json.loads(line)["level"] for line in refused.stdout.splitlines()] == ["warning", "error"]
    assert "Annabel" not in refused.stdout + refused.stderr


def test_a_wrong_value_from_the_environment_is_named_by_its_variable(tmp_path):
    with Program("coordinator", tmp_path, env={"IMONOPOLY_PORT": "tcp://127.0.0.1:7400"}) as refused:
        assert refused.wait_for("imonopoly: ").startswith("Invalid value for IMONOPOLY_PORT: ")
        assert refused.process.wait(TIMEOUT) == 2
