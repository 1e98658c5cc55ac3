"""What screens, notices and exports make of a table where everybody moves at once."""

import json
import re

from board_node.local_rules import MOVE_TOGETHER
from board_node.observing import BoardObserver
from imonopoly.reports.event_lines import event_lines
from imonopoly.reports.event_tables import EventTables
from imonopoly.reports.replay import recording
from ledger import news
from ledger.slices import at_once
from protos.commands_pb2 import Command
from tests.rules.test_notices import listening, notices_in
from tests.support.games import TWO_TABLES, last_steps, scripted
from tests.support.hosts import ROOT
from tests.support.recordings import record_of


def together(steps, *settings):
    chosen = "".join(f"set {setting}\n" for setting in ("pace together", *settings))
    return scripted(TWO_TABLES.replace("player A", f"{chosen}player A") + steps.replace("; ", "\n"))


def all_that_is_sent(answer):
    """To anybody but the bidder, whose own offers show what they have left to spend."""
    game = together("A throw 1 2; A decline").game
    commits = listening(game)
    [action] = game.actions("us", "p2", "pass_bid")
    action.command.MergeFrom(Command(**answer))
    assert not game.submit(action.command).HasField("refusal")
    record, observed = record_of(game), at_once(BoardObserver(game.boards["us"]).whole())
    return {
        "view": observed.board,
        "actions": [action for action in observed.actions if action.command.player != "p2"],
        "news": [item for commit in commits for item, _ in news.told(commit)],
        "last steps": last_steps(game.boards["us"]),
        "replay": recording(record),
        "events": [json.loads(line)["data"] for line in event_lines(record)],
    }


def test_nothing_tells_a_sealed_bid_from_another_or_from_a_pass():
    passed = all_that_is_sent({"pass_bid": {}})
    assert passed["last steps"].steps[0].news[0].sentence.key == "event.BidSealed"
    for amount in (1, 777):
        assert all_that_is_sent({"bid": {"amount": amount}}) == passed


def test_the_events_of_an_ended_game_have_its_bids():
    game = together("A throw 1 2; A decline; A bid 7; B bid 77; end").game
    lines = map(json.loads, event_lines(record_of(game)))
    assert [line["data"]["amount"] for line in lines if line["type"] == "BidSealed"] == [7, 77]


def test_each_bidder_hears_the_result_and_need_not_acknowledge_it_at_that_table():
    script = together("A throw 1 2; A decline; A bid 7")
    commits = listening(script.game)
    script.play("B bid 77")
    told = [notice for notice in notices_in(commits) if notice.news.sentence.key == "event.AuctionClosed.won"]
    assert {(n.player, n.lasting, n.lasting_afar) for n in told} == {("p1", False, True), ("p2", False, True)}


def test_one_who_is_played_for_need_not_acknowledge_each_move():
    script = together("cash A us 99999; wait 61", "decision_seconds 20", "move_gap_seconds 20")
    assert script.game.board("us").seats[0].absent
    commits = listening(script.game)
    script.play("wait 100")
    told = [notice for notice in notices_in(commits) if notice.player == "p1"]
    assert told
    assert not [n for n in told if n.lasting and n.news.sentence.key.startswith(("event.Dea", "event.Money"))]


def test_one_without_the_cash_is_shown_why_they_cannot_bid():
    game = together("cash B us 0; A throw 1 2; A decline").game
    barred = at_once(BoardObserver(game.boards["us"]).whole()).barred
    assert [(a.command.player, a.amount, a.why_not.key) for a in barred if a.command.HasField("bid")] == [
        ("p2", 1, "refusal.not_enough_cash")
    ]


def test_a_card_that_is_named_after_a_neighbours_throw_ends_the_right_move():
    script = together("A throw 3 4 cards; B throw 4 6; A draw jail", "dice real")
    moves = [row[-4:] for row in EventTables(record_of(script.game)).moves]
    assert moves == [["p1", "3+4", 10, 1], ["p2", "4+6", 10, 0]]


def test_the_browser_knows_which_rule_sets_move_together():
    source = (ROOT / "client/src/room/rounds.ts").read_text(encoding="utf-8")
    assert tuple(json.loads(re.search(r"MOVE_TOGETHER = (\[.*\])", source)[1])) == MOVE_TOGETHER
