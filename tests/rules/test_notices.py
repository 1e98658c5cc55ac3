"""Everybody is told what has happened to them."""

from collections import Counter

import pytest

from imonopoly.gateway.room_state.notices import NoticeStore
from imonopoly.room import boards, cash_of
from ledger import news
from ledger.notices import notices
from protos.cluster_pb2 import ObserveResponse
from protos.commands_pb2 import Command
from protos.views_pb2 import News, Notice
from tests.support.games import TWO_TABLES, history, scripted, why
from tests.support.random_games import RandomGame

FILLS = "fills"  # a screen makes their notice from the market account
# The sentences by which each kind of change may be told. A correction is told as its event is.
TELLS_OF = {
    "cash": (
        *("MoneyMoved", "Withdrawn", "Arrived.latecomer", "AuctionClosed", "PlayerLeft", "PlayerRemoved"),
        *("OrderReturned", "CashCarried", "LoanTaken", "LoanRepaid", FILLS),
    ),
    "deeds": ("DeedTransferred", "BuildingsChanged", "MortgageChanged", "MoneyMoved", "AuctionClosed"),
    "seat": ("Arrived", "PlayerLeft", "PlayerRemoved"),
    "citizenships": ("CitizenshipGranted", "Arrived.latecomer", "PlayerLeft", "PlayerRemoved"),
}


def holdings(game):
    """Of those who play."""
    views = list(boards(game))
    return {
        player.id: {
            "cash": [cash_of(board, player.id) for board in views],
            "deeds": [
                (board.country, deed.square, deed.houses, deed.mortgaged)
                for board in views
                for deed in board.deeds
                if deed.owner == player.id
            ],
            FILLS: game.market_account(player.id).fixing,
            "seat": player.country,
            "citizenships": list(player.citizenships),
        }
        for player in game.world().players
    }


def notices_in(commits):
    return [notice for commit in commits for notice in notices(commit, (n for n, _ in news.told(commit)))]


def listening(game):
    commits = []
    for ledger in game.ledgers.values():
        ledger.listeners.append(commits.append)
    return commits


def test_every_change_of_cash_deeds_seat_or_citizenship_has_a_notice():
    changes = Counter()
    for seed in range(10):
        random_game = RandomGame(seed)
        random_game.lag, game = 0, random_game.game
        for country in game.countries:
            game.submit(Command(player="p1", country=country, set_stamps={"stamps": 4}))
        commits, before = listening(game), holdings(game)
        for step in range(200):
            commits.clear()
            if step == 100:  # which random play seldom comes to
                game.submit(Command(player="p1", country=list(game.countries)[-1], sing={}))
            random_game.play(1)
            after, told = holdings(game), notices_in(commits)
            out = {player.id for player in game.world().players if player.status != "playing"}
            # An undo is announced to its whole table, and whoever gave a command sees what comes of it.
            is_undo = any(type(event).__name__ == "Undone" for commit in commits for event in commit.events)
            for player in () if is_undo else before.keys() & after.keys() - {c.actor for c in commits}:
                keys = [n.news.sentence.key.removeprefix("event.") for n in told if n.player == player]
                keys += [FILLS] if before[player][FILLS] != after[player][FILLS] else []
                for what, kinds in TELLS_OF.items():
                    if before[player][what] != after[player][what]:
                        changes[what] += 1
                        kinds = TELLS_OF["seat"] if player in out else kinds
                        is_long_gone = player in out and not before[player]["seat"]
                        assert is_long_gone or any(key.startswith(kinds) for key in keys), (seed, what, keys)
            before = after
    assert changes.keys() == TELLS_OF.keys()


def lasting(steps, setting):
    """What each player must acknowledge after the last of these steps."""
    *earlier, last = steps.split("; ")
    script = scripted(TWO_TABLES.replace("player A", f"{setting}\nplayer A") + "\n".join(earlier))
    commits, translator = listening(script.game), script.game.translator()
    script.play(last)
    told = {}
    for notice in notices_in(commits):
        if notice.lasting or notice.lasting_afar:
            name = next(name for name, id in script.players.items() if id == notice.player)
            told.setdefault(name, []).append(translator.say(notice.news.sentence))
    return told


@pytest.mark.parametrize(
    ("steps", "setting", "whom", "said"),
    [
        ("deed C us 39; A propose us; B vote us yes", "", "C", "Nationalized: Boardwalk goes from C"),
        ("A propose us; B vote us no", "", "A", "United States does not nationalize."),
        ("A propose us; wait 61", "set silence yes", "B", "No vote came in time from B."),
        ("deed A de 39; A resign de de", "", "CD", "takes over Schlossallee from A"),
        ("deed C us 3; A throw 1 2", "", "C", "A pays C $4 in rent for Baltic Avenue."),
        (
            "A throw 1 2; A decline; A bid 10; B bid 20; A pass",
            "",
            "A",
            "B wins the auction at Baltic Avenue",
        ),
        ("A throw 1 2; A decline; B bid 20; A pass", "", "B", "B wins the auction at Baltic Avenue"),
        ("A offer C give 100us; C accept", "", "A", "A and C have made a trade."),
        ("wait 21", "set decision_seconds 20", "A", "A did not throw in time"),
        ("deed C us 3; cash A us 0; A throw 1 2; A settle", "", "A", "A is bankrupt."),
    ],
)
def test_what_a_player_did_not_do_themselves_waits_to_be_read(steps, setting, whom, said):
    told = lasting(steps, setting)
    assert [line for name in whom for line in told.get(name, ()) if said in line], told


def test_a_trades_cash_and_a_failed_ballot_are_in_the_history():
    game = scripted(TWO_TABLES + "A offer B give 100us\nB accept\nA propose us\nB vote us no").game

    def lines(player):
        told = (each for ledger in game.ledgers.values() for each in history(ledger, player))
        return {game.translator().say(each.news.sentence) for each in told}

    assert {"A puts $100 into a trade.", "United States does not nationalize."} <= lines("p1")
    assert {"B gets $100 out of a trade.", "United States does not nationalize."} <= lines("p2")


def test_a_notice_comes_once_and_goes_with_an_undo():
    def rent(position):
        told = News(ledger="us", position=position, commit=position)
        return Notice(player="p1", news=told, lasting_afar=True)

    store = NoticeStore()
    store.take("us", ObserveResponse(notices=[rent(5)]), 6, lambda player: "us")
    store.take("us", ObserveResponse(notices=[rent(5), rent(7)]), 8, lambda player: "de")
    assert [(n.news.position, n.lasting) for n in store.of(["p1"], brief=True)] == [(5, False), (7, True)]
    assert store.take("us", ObserveResponse(undone=[7]), 9, lambda player: "de") == {"p1"}
    assert not store.of(["p1"], brief=False)


def test_an_officer_does_not_confirm_their_own_singing():
    game = scripted(TWO_TABLES.replace("player A", "set anthem heard\nplayer A") + "stamps A de 1").game
    for command in ({"reseat": {}}, {"appoint": {"office": "officer"}}, {"sing": {}}):
        assert why(game.submit(Command(player="p1", country="de", **command))) == ""
    assert not game.actions("coordinator", "p1", "hear_anthem")
    assert why(game.submit(Command(player="p1", country="de", hear_anthem={"singer": "p1"}))) == "own_singing"
    assert why(game.submit(Command(country="de", hear_anthem={"singer": "p1"}))) == ""
