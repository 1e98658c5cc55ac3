"""A whole game on PostgreSQL, with every part a process of its own, over TLS, and with things going wrong."""

import json
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from random import Random

from imonopoly import join
from imonopoly.server.parts.new_credentials import write_credentials
from imonopoly.storage.reading import read_game
from protos.coordinator_events_pb2 import GameEnded
from protos.reports_pb2 import Departed
from tests.support.gateway_api import api_of
from tests.support.hosts import WebServer, imonopoly
from tests.support.monitors import events, eventually, metric
from tests.support.parts import Part
from tests.support.ports import free_ports

COUNTRIES = ("us", "uk", "de")
PREFERENCES = ("settle", "travel", "stay", "buy", "decline", "pass_bid", "reject_offer", "throw_dice")
THINKING_SECONDS = 0.1  # so that the game does not race ahead while a part restarts
THROWS_BETWEEN_FAULTS = 4


class Person:
    def __init__(self, seat):
        self.seat = seat
        self.accepted = Counter()
        self._random = Random(seat.player)

    def play(self):
        for options in self.seat.turns():
            time.sleep(THINKING_SECONDS)
            self._random.shuffle(options)  # so that they travel to every table
            option = next((each for kind in PREFERENCES for each in options if each.kind == kind), None)
            if option and self.seat.take(option):
                self.accepted[option.kind] += 1


def cluster(store, credentials):
    """Nothing is launched yet. A gateway has only the coordinator's address and the gateways' key."""
    port, *monitors = free_ports(1 + len(COUNTRIES))
    tls, there = ("--tls", credentials), ("--coordinator", f"127.0.0.1:{port}")
    writer_options = (*tls, "--cluster-key-file", credentials / "cluster-key", "--json-logs")
    gateway_key = ("--cluster-key-file", credentials / "gateway-key")
    gateway = (*there, *tls, *gateway_key, "--bot-delay", THINKING_SECONDS)
    game = ("--preset", "plain", "--countries", ",".join(COUNTRIES), "--bots", 6, "--seed", 8)
    settings = ("--set", "start_cash=50000")  # nobody goes bankrupt, however long it takes
    gateways = [WebServer("gateway", *gateway, "--bind", "127.0.0.1", "--port", 0) for _ in range(2)]
    nodes = {
        country: Part("", "node", store, country, *there, *writer_options, "--monitor-port", monitor)
        for country, monitor in zip(COUNTRIES, monitors, strict=True)
    }
    coordinator = Part("", "coordinator", store, "--port", port, *writer_options, *game, *settings)
    return gateways, nodes, coordinator, dict(zip(COUNTRIES, monitors, strict=True))


def test_a_game_is_played_to_its_end_through_a_killed_node_and_a_crashed_database(tmp_path, postgres):
    write_credentials(tmp_path, days=1)
    gateways, nodes, coordinator, monitors = cluster(store := postgres.new_url(), tmp_path)
    writers = [*nodes.values(), coordinator]
    every = [*gateways, *writers]

    def waits_for_the_database(part):
        return sum("database" in event or "postgresql://" in event for event in events(part))

    with ThreadPoolExecutor(len(COUNTRIES)) as threads, ExitStack() as stack:
        postgres.stop()  # the worst order: each part starts before what it needs
        for part in every:
            part.launch()
            stack.callback(part.stop)
        eventually(lambda: all(map(waits_for_the_database, writers)), *every)
        postgres.start()
        for gateway in gateways:
            gateway.wait_until_ready()
        apis = [stack.enter_context(api_of(gateway)) for gateway in gateways]
        people = [
            Person(
                stack.enter_context(join(gateways[number % 2].join_url, f"Person {number}", country=country))
            )
            for number, country in enumerate(COUNTRIES)
        ]
        assert apis[0].order(start={}) == ""
        playing = [threads.submit(person.play) for person in people]

        def play_on():
            """Until everybody has thrown again, and every node has taken more commands."""
            for person, before in [(person, person.accepted["throw_dice"]) for person in people]:
                goal = before + THROWS_BETWEEN_FAULTS
                eventually(lambda of=person, goal=goal: of.accepted["throw_dice"] >= goal, *every)
            for node, before in [(node, events(node).count("decided")) for node in nodes.values()]:
                eventually(lambda of=node, before=before: events(of).count("decided") > before, *every)

        play_on()
        nodes["de"].kill()
        nodes["de"].launch()
        play_on()
        waits = sum(map(waits_for_the_database, nodes.values()))
        postgres.stop(crash=True)
        eventually(lambda: sum(map(waits_for_the_database, nodes.values())) > waits, *every)
        postgres.start()
        play_on()
        assert apis[1].order(ring_bell={}) == ""
        eventually(lambda: all(future.done() for future in playing), *every)
        assert [future.result() for future in playing] == [None] * len(people)
        shown = [api.picture(api.code, lambda picture: picture.world.phase == "ended").world for api in apis]
        for country, monitor in monitors.items():
            assert metric(monitor, "imonopoly_commands_total", ledger=country, outcome="accepted") > 0
            assert metric(monitor, "imonopoly_follower_lag_seconds_count", ledger=country) > 0
    assert [part.process.returncode for part in every] == [0] * len(every)

    verified = imonopoly("verify", store, "--json")
    assert (verified.returncode, json.loads(verified.stdout)["ok"]) == (0, True), verified.stdout
    commits = [commit for log in read_game(store).logs.values() for commit in log]
    happened = [event for commit in commits for event in commit.events]
    [ended] = [event for event in happened if isinstance(event, GameEnded)]
    assert shown[0].standings == shown[1].standings
    for row in shown[0].standings.players:
        row.steady_worth = 0  # which is worked out for the screens, and not stored
    for row in shown[0].standings.countries:
        row.mean_steady_worth = 0
    assert shown[0].standings == ended.standings
    assert any(isinstance(event, Departed) for event in happened)
    for person in people:  # nothing that was answered has been lost
        assert sum(commit.actor == person.seat.player for commit in commits) >= person.accepted.total()
