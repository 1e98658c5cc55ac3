"""`kill -9` at random moments under load. For the long run: python -m tests.kills --kills 100"""

import argparse
import secrets
import tempfile
import threading
import time
from collections import Counter
from contextlib import contextmanager, suppress
from copy import copy
from pathlib import Path
from random import Random

import imonopoly
from imonopoly.players.typed_client.connection import GatewayConnection
from imonopoly.players.typed_client.joining import Address, take_seat
from imonopoly.storage.reading import read_game
from protos.gateway_pb2 import RequestFrame
from tests.support.games import why
from tests.support.gateway_api import api_of
from tests.support.hosts import TIMEOUT, Host
from tests.support.parts import parts
from tests.support.ports import free_ports

COUNTRIES = ("us", "de")
# Rich enough that nobody falls, and with exchanges, which no question guards against taking effect twice.
SET_UP = ("--preset", "plain", "--set", "start_cash=1000000")
PLAYED = {"throw_dice", "buy", "pass_bid", "stay", "travel", "pay_fine", "settle", "exchange"}


class Player(threading.Thread):
    """Plays over a WebSocket as fast as it is answered, and notes each command that was acknowledged."""

    def __init__(self, url, number):
        super().__init__(daemon=True)
        address = Address.read(url)
        self._connection = GatewayConnection(address.socket, take_seat(address, f"Player {number}", ""))
        self.seat = imonopoly.Seat(self._connection, "", "en")
        self.acknowledged = []
        self._random = Random(number)

    def run(self):
        with suppress(imonopoly.ConnectionLost):
            for options in self.seat.turns():
                if commands := [copy(o.action.command) for o in options if o.kind in PLAYED]:
                    self._send(self._random.choice(commands))

    def _send(self, command):
        command.id = secrets.token_hex(8)
        if command.HasField("exchange"):
            command.exchange.to_country = next(c for c in COUNTRIES if c != command.country)
            command.exchange.amount = 100
        frame = RequestFrame(submit={"key": self._connection.key, "command": command})
        while (refusal := why(self._connection.ask(frame).submit.answer)) == "unreachable":
            time.sleep(0.05)
        if not refusal:
            self.acknowledged.append(command.id)


def all_play_on(players):
    """Each has another command acknowledged. Nobody helps them to connect again."""
    before, until = [len(player.acknowledged) for player in players], time.monotonic() + TIMEOUT
    while any(len(player.acknowledged) == count for player, count in zip(players, before, strict=True)):
        assert time.monotonic() < until, "a player has not come back"
        time.sleep(0.02)


@contextmanager
def whole_host(folder):
    (port,) = free_ports(1)
    with Host(folder, *SET_UP, "--countries", ",".join(COUNTRIES), port=port) as host:
        yield {"host": host}


def kill_again_and_again(folder, victims, seed):
    """Gives how many commands were acknowledged. `victims` are all `host`, or else names of parts."""
    random = Random(seed)
    with whole_host(folder) if "host" in victims else parts(folder, COUNTRIES, *SET_UP) as running:
        entrance = running.get("host") or running["gateway"]
        players = [Player(entrance.join_url, number) for number in range(6)]
        try:
            facilitate(entrance, start={})
            for player in players:
                player.start()
            for victim in victims:
                all_play_on(players)
                time.sleep(random.uniform(0, 0.5))
                running[victim].kill()
                running[victim].__enter__()
                if victim == "host":
                    facilitate(entrance, resume={})
            all_play_on(players)
        finally:
            for player in players:
                player.seat.close()
        for part in running.values():
            part.kill()
    acknowledged = [id for player in players for id in player.acknowledged]
    stored = Counter(commit.command_id for commit in read_game(folder).merged() if commit.command_id)
    assert [id for id in acknowledged if stored[id] != 1] == []
    assert max(stored.values()) == 1
    assert imonopoly.verify(folder).problems == ()
    return len(acknowledged)


def facilitate(entrance, **command):
    with api_of(entrance) as api:
        assert api.order(**command) == ""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    wish = parser.parse_args()
    random = Random(wish.seed)
    apart = [
        random.choice(["coordinator", "gateway", random.choice(COUNTRIES)])
        for _ in range(wish.kills * 3 // 4)
    ]
    for victims in (["host"] * (wish.kills - len(apart)), apart):
        with tempfile.TemporaryDirectory() as folder:
            count = kill_again_and_again(Path(folder), victims, wish.seed)
        print(
            f"killed {dict(Counter(victims))}: all {count} acknowledged commands are stored once", flush=True
        )


if __name__ == "__main__":
    main()
