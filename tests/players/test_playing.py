"""The typed client and the terminal, against a real host."""

import re
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from imonopoly import BadInput, ConnectionLost, join
from imonopoly.catalogue import catalogue
from imonopoly.players import scripts
from imonopoly.players.typed_client.connection import GatewayConnection
from imonopoly.players.typed_client.joining import read_address
from imonopoly.players.typed_client.options import _ALSO_AWAITED
from imonopoly.players.typed_client.typed_steps import USAGE
from ledger.commands import AWAITED
from protos.gateway_pb2 import ShowAnswersRequest
from tests.project.test_docs import example
from tests.support.gateway_api import api_of
from tests.support.hosts import TIMEOUT, Host, Program, imonopoly, python
from tests.support.monitors import eventually

REAL_DICE = ("--preset", "plain", "--countries", "us,de", "--set", "dice=real")


class Terminal(Program):
    stdin = subprocess.PIPE

    def __init__(self, *arguments, language="en", command="play"):
        super().__init__(command, *arguments, env={"LANGUAGE": language, "PYTHONUTF8": "1"})

    def types(self, line):
        print(line, file=self.process.stdin, flush=True)

    def has_seen(self, pattern):
        """Waits for a line that another ledger causes, which may come before or after the last one seen."""
        eventually(lambda: any(re.search(pattern, line) for line in list(self.lines)), self)

    def converse(self, *exchanges):
        """Each exchange is a line to type, and the patterns that must then be seen."""
        for line, *replies in exchanges:
            self.types(line)
            for reply in replies:
                self.sees(reply)


@pytest.mark.parametrize("setting", ["rent=silent", "dice=real", "move_gap_seconds=1", "passports=required"])
def test_the_bot_of_the_docs_plays_a_game_to_its_end(tmp_path, setting):
    bot = example("develop/api.md", "python", "## A bot")
    assert len(bot.splitlines()) <= 20
    options = ("--preset", "plain", "--bots", 3, "--bot-delay", 0, "--set", "rounds=4", "--set", setting)
    with Host(tmp_path, *options) as host, api_of(host) as api, ThreadPoolExecutor() as threads:
        playing = threads.submit(python, "-c", bot, host.join_url, timeout=TIMEOUT)
        ready = "passport_valid" if setting == "passports=required" else "joined"
        api.picture(api.code, lambda picture: sum(getattr(p, ready) for p in picture.world.players) == 4)
        api.order(start={})
        assert re.fullmatch(r"Rank [1-4], worth \d+\n", playing.result().stdout), playing.result().stderr


def test_a_program_buys_bids_trades_and_is_told_why_not(tmp_path):
    with Host(tmp_path, *REAL_DICE) as host, api_of(host) as api:
        api.order(country="us", enrol={"name": "On the Roster"})
        with join(host.join_url, "on the roster") as one, join(host.join_url, "Two", country="us") as two:
            api.order(start={"as_listed": True})
            assert one.player == "p1"
            assert [option.kind for option in next(one.turns())].count("throw_dice") == 1
            refused = two.do("throw 1 2")
            assert not refused
            assert refused.reason == "not_your_turn"
            assert refused.message == "On the Roster throws next."
            assert one.do("fly").reason == "malformed"
            luck = {"kind": "choice", "sentence": "choice-or-luck", "choices": [""] * 4}
            assert api.order(ask_poll={"poll": luck | {"sentence": "for-Two"}}) == "malformed"
            api.order(ask_poll={"poll": luck})
            assert one.answer(eventually(one.polls)[0], "Luck")
            assert one.polls() == []
            keys = (api.facilitator, api.issue_key("p1").player_key, api.issue_key("p2").player_key)
            shown = [api.stub.ShowAnswers(ShowAnswersRequest(key=key)).answers for key in keys]
            assert [[(a.player, a.choice) for a in each] for each in shown] == [[("p1", 3)], [("p1", 3)], []]
            assert one.do("throw 1 2")
            buy = next(option for option in one.options() if option.kind == "buy")
            assert (buy.country, buy.square, buy.amount) == ("us", 3, 60)
            assert one.do("decline")
            bid = next(option for option in next(two.turns()) if option.kind == "bid")
            assert two.take(bid, amount=25)
            assert one.do("pass")
            assert two.do('offer "on the roster" give us:3 get 100us')
            accept = next(o for options in one.turns() for o in options if o.kind == "accept_offer")
            assert one.take(accept)
            api.picture(api.code, lambda picture: picture.net_worth["p2"] == 1575)
            api.order(ring_bell={})
            assert list(one.turns()) == []
            assert (one.rank, one.cash(), one.net_worth) == (2, 1400, 1460)


def test_a_command_sent_while_the_host_is_down_acts_once_when_it_is_back(tmp_path):
    with Host(tmp_path, *REAL_DICE) as host, api_of(host) as api, join(host.join_url, "One") as seat:
        api.join("Two")
        api.order(start={"as_listed": True})
        next(seat.turns())
        host.kill()
        with ThreadPoolExecutor() as threads:
            signing = threads.submit(seat.do, "sign")
            with Host(tmp_path, port=host.port) as again, api_of(again) as api:
                assert signing.result(TIMEOUT)
                api.order(resume={})
                api.until_tables_run()
                next(seat.turns())
                assert seat.do("exchange us de 100")
                with join(seat.link) as same:
                    assert (same.player, same.cash("us")) == (seat.player, 1400)


def test_a_game_in_the_terminal(tmp_path):
    with Host(tmp_path, *REAL_DICE) as host, api_of(host) as api, Terminal(host.join_url) as player:
        player.types("Zoë [b]")
        link = player.sees(r'Welcome, Zoë \[b\]\..*"(http.*)"')[1]
        player.sees("Your table: United States")
        api.join("Two")
        api.order(start={"as_listed": True})
        player.sees("throw DIE DIE")
        api.order(ask_poll={"poll": {"kind": "choice", "text": "Tea?", "choices": ["Yes", "No"]}})
        player.sees("answer b +No")
        player.converse(
            ("answer b", "Your answer is in"),
            ("fly", "not a word of this game"),
            ("travel de", "Type it like this: travel CC SQ"),
            ("buy", "waiting for something else"),
            ("throw 2 3", r"buy +buy Reading Railroad for \$200"),
            ("buy", "travel de 35 +go to Hauptbahnhof, Germany"),
            ("travel de 35", "buy Hauptbahnhof for DM\u00a04,000"),
        )
        player.has_seen("Your table: Germany")  # or the next step would go to the table that was left
        player.converse(
            ("BUY", "buys Hauptbahnhof"),
            ("look", r"35 Hauptbahnhof +Zoë \[b\]: rent DM\u00a0500 +<- Zoë"),
            ("wallet", r"Net worth: \$1,500"),
            ("history", "buys Reading Railroad"),
            ("help", "exchange CC CC AMOUNT"),
        )
        with Terminal(link, language="de_DE") as german:
            table = catalogue("de")["terminal.table"].replace("{ COUNTRY($country) }", "Deutschland")
            german.sees(re.escape(table))
            german.types("quit")
            assert german.process.wait(TIMEOUT) == 0
        api.order(ring_bell={})
        player.sees(r"1  Zoë \[b\] +\$1,500")
        assert player.process.wait(TIMEOUT) == 0


def test_the_terminal_takes_the_offer_that_is_meant_and_can_be_left_while_the_host_is_down(tmp_path):
    with (
        Host(tmp_path, *REAL_DICE) as host,
        api_of(host) as api,
        Terminal(host.join_url, "--name", "One") as player,
    ):
        player.sees("Your table")
        with join(host.join_url, "Kind") as kind, join(host.join_url, "Greedy") as greedy:
            api.order(start={"as_listed": True})
            player.sees("throw DIE DIE")
            next(kind.turns())
            assert kind.do("offer One give 2000de")
            accept = player.sees(r"(accept \d+) +accept the offer of Kind")[1]
            assert greedy.do("offer One get 1400us")
        player.sees("offer of Greedy")
        player.converse(("accept", "several offers are open"), (accept, "Kind and One have made a trade"))
        host.kill()
        player.sees("The connection is lost")
        player.types("throw 1 2")
        player.types("quit")
        assert player.process.wait(TIMEOUT) == 0


def test_a_reply_is_read_against_the_room_that_was_just_printed(tmp_path):
    connections, is_current = [], []

    def printing(room):
        is_current.extend(connection.room is room for connection in connections)

    with Host(tmp_path) as host, api_of(host) as api:
        with closing(
            GatewayConnection(read_address(host.join_url).socket, host.room_code, printing)
        ) as guest:
            connections.append(guest)
            api.join("Ada")
            guest.wait(lambda room: room.world().players, TIMEOUT)
        assert set(is_current) == {True}


def test_the_terminal_has_words_for_every_step_and_a_sentence_for_every_prompt():
    assert set(scripts.PLAYER_WORDS) <= set(USAGE)
    assert all(f"terminal.can.{kind}" in catalogue() for kind in {*AWAITED, *_ALSO_AWAITED})


def test_what_leads_to_no_seat_is_bad_input(tmp_path):
    with Host(tmp_path) as host, socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        for url, name, said in [
            ("not an address", "One", "Join:"),
            (host.console_url, "One", "Join:"),
            (f"{host.url}/play#{host.facilitator_key}", "", "not a player's"),
            (f"{host.url}/join/WRONG", "One", "not for this game"),
            (host.join_url, " ", "Give a name"),
        ]:
            with pytest.raises(BadInput, match=said):
                join(url, name)
        nowhere = f"127.0.0.1:{closed.getsockname()[1]}/join/BCDFG"
        with pytest.raises(ConnectionLost, match="cannot reach the game"):
            join(nowhere, "One")
        for arguments in ([host.join_url, "--language", "xx"], [nowhere]):
            done = imonopoly("play", *arguments, "--name", "One")
            assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)


def test_in_a_terminal_a_sealed_bid_names_its_deed(tmp_path):
    room = (*REAL_DICE, "--set", "pace=together", "--set", "auction_seconds=300")
    with (
        Host(tmp_path, *room) as host,
        api_of(host) as api,
        Terminal(host.join_url, "--name", "Ada") as player,
    ):
        player.sees("Your table")
        with join(api.issue_key(api.join("Bo", "us")[0]).url) as bo:
            api.join("Cy", "de")
            api.order(start={"as_listed": True})
            player.sees("At this table everybody moves at once.")
            player.converse(("throw 1 2", "decline"), ("decline", "bid 30 3 +bid in secret for Baltic"))
            next(bo.turns())
            assert bo.do("throw 2 4")
            assert bo.do("decline")
            player.sees("pass 6")
            assert bo.do("pass 5").reason == "malformed"
            assert bo.do("pass 6")
            player.converse(("bid 12 6", r"Ada wins Oriental Avenue at auction for \$12"))
            assert eventually(lambda: [auction.square for auction in bo.board().sealed_auctions] == [3], host)
