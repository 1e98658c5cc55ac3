"""The exported tables. Columns may be added at the end, and none is ever moved or renamed."""

from collections.abc import Iterator

from google.protobuf.message import Message

from board_node.rules.holdings import worth_by_player
from coordinator import ending
from coordinator.view import names
from imonopoly.history.record import Record, Replay, core_of
from ledger import undo
from ledger.log import Commit
from ledger.money import net_worth, read_rates, shown
from ledger.reasons import Cause
from protos.board_events_pb2 import DiceThrown, Jailed, MoneyMoved, TokenMoved
from protos.orders_pb2 import RatesChanged

Row = list[str | int]

COLUMNS = {
    "transactions": "seq time country from to amount reason ref square",
    "moves": "seq time country player dice square in_jail",
    "accounts": "player country cash",
    "deeds": "country square name owner price house_cost houses mortgaged",
    "rates": "country currency rate",
    "revaluations": "seq time country old_rate new_rate player worth_before worth_after",
    "standings": "rank player name home status net_worth citizenships",
}
_BY_THE_THROW = (Cause.THROW, Cause.CARD, Cause.SQUARE, Cause.DOUBLES)


def seconds(ms: int) -> str:
    return f"{ms // 1000}.{ms % 1000:03}"


def tables(record: Record) -> dict[str, list[Row]]:
    history = _History(record)
    replay = history.replay
    world = replay.world
    return {
        "transactions": history.transactions,
        "moves": history.moves,
        "accounts": [
            [id, country, board.cash(id)] for id in world.players for country, board in replay.boards.items()
        ],
        "deeds": list(_deeds(replay)),
        "rates": [
            [c, world.nations[c].country.edition.currency, str(rate)] for c, rate in world.rates.items()
        ],
        "revaluations": history.revaluations,
        "standings": list(_standings(replay, names(world, record.papers))),
    }


class _History:
    """The tables that follow the merged replay, without the steps that were undone."""

    def __init__(self, record: Record) -> None:
        self.replay = Replay()
        self.transactions: list[Row] = []
        self.moves: list[Row] = []
        self.revaluations: list[Row] = []
        self._last_throw: dict[str, Row] = {}  # by country
        undone = {ledger: undo.undone_commits(log) for ledger, log in record.logs.items()}
        seq = 1
        for commit in record.merged():
            for position, event in undo.standing_events(
                core_of(commit.ledger), commit, undone[commit.ledger]
            ):
                self._note(seq + position - commit.first, commit, event)
            self.replay.apply(commit)
            seq += len(commit.events)

    def _note(self, seq: int, commit: Commit, event: Message) -> None:
        country, time = commit.ledger, seconds(commit.game_ms)
        match event:
            case MoneyMoved():
                square = event.square if event.HasField("square") else ""
                row: Row = [
                    seq,
                    time,
                    country,
                    event.payer,
                    event.payee,
                    event.amount,
                    event.reason,
                    event.ref,
                    square,
                ]
                self.transactions.append(row)
            case DiceThrown():
                token = self.replay.boards[country].tokens[event.player]
                row = [
                    seq,
                    time,
                    country,
                    event.player,
                    "+".join(map(str, event.dice)),
                    token.square,
                    int(token.in_jail),
                ]
                self.moves.append(row)
                self._last_throw[country] = row
            case TokenMoved() | Jailed() if event.reason in _BY_THE_THROW:
                self._last_throw[country][-2:] = [event.square, int(isinstance(event, Jailed))]
            case RatesChanged():
                self._revalue(seq, time, event)

    def _revalue(self, seq: int, time: str, event: RatesChanged) -> None:
        """What each player is worth at the old rates and at the new: who gained and who lost."""
        old, new = self.replay.world.rates, read_rates(event.rates)
        held = {country: worth_by_player(board) for country, board in self.replay.boards.items()}
        for player in self.replay.world.playing() if held else ():
            worths = [net_worth(player.id, held, rates) for rates in (old, new)]
            currency = event.currency_of
            self.revaluations.append(
                [seq, time, currency, str(old[currency]), event.rate, player.id, *map(shown, worths)]
            )


def _deeds(replay: Replay) -> Iterator[Row]:
    for country, board in replay.boards.items():
        for number, deed in board.deeds.items():
            square = board.squares[number]
            yield [
                country,
                number,
                square.name,
                deed.owner,
                square.price,
                square.house_cost,
                deed.houses,
                int(deed.mortgaged),
            ]


def _standings(replay: Replay, named: dict[str, str]) -> Iterator[Row]:
    """An unfinished game is ranked as it stands."""
    world = replay.world
    standings = world.standings or ending.standings(
        world, {c: worth_by_player(b) for c, b in replay.boards.items()}
    )
    for row in standings.players:
        player = world.players[row.player]
        yield [
            row.rank,
            player.id,
            named[player.id],
            player.home,
            player.status,
            row.net_worth,
            " ".join(player.citizenships),
        ]
