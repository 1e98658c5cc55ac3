"""The words that follow `expect` in a script. Each gives what the script expects, and what the game has."""

from collections.abc import Callable
from fractions import Fraction

from imonopoly.players.scripts import Line, Unreadable, market_words
from imonopoly.room import boards, cash_of, find_player, net_worths
from ledger.core import COORDINATOR
from ledger.money import parse_rate, rounded_down
from protos.views_pb2 import BoardView, DeedView, NationView, PlayerView

ExpectedAndFound = tuple[object, object]


def _board(line: Line) -> BoardView:
    if not (board := line.room.board(line.country())):
        raise Unreadable("the game has not started")
    return board


def _player(line: Line) -> PlayerView:
    player = find_player(line.room, line.player())
    assert player is not None
    return player


def _nation(line: Line) -> NationView:
    country = line.country()
    return next(nation for nation in line.room.world().nations if nation.country == country)


def _deed(line: Line) -> DeedView:
    board = _board(line)
    square = line.square(board.country)
    return next((deed for deed in board.deeds if deed.square == square), DeedView())


def _name(line: Line, id: str, nobody: str) -> str:
    return next((name for name, player in line.players.items() if player == id), nobody)


def _names(line: Line) -> list[str]:
    return [_name(line, id, "") for id in line.rest(line.player)]


def _cash(line: Line) -> ExpectedAndFound:
    player, board = line.player(), _board(line)
    return line.amount(), cash_of(board, player)


def _round(line: Line) -> ExpectedAndFound:
    board = _board(line)
    return line.number("the round"), board.round.number


def _absent(line: Line) -> ExpectedAndFound:
    player = line.player()
    return line.yes(), any(
        seat.player == player and seat.absent for b in boards(line.room) for seat in b.seats
    )


def _pot(line: Line) -> ExpectedAndFound:
    board = _board(line)
    return line.amount(), board.pot


def _owes(line: Line) -> ExpectedAndFound:
    player, board = line.player(), _board(line)
    return line.amount(), sum(debt.amount for debt in board.debts if debt.debtor == player)


def _at(line: Line) -> ExpectedAndFound:
    player, country = line.player(), line.country()
    seats = ((board, seat) for board in boards(line.room) for seat in board.seats if seat.player == player)
    found = (f"{board.country} {'jail' if seat.in_jail else seat.square}" for board, seat in seats)
    return f"{country} {'jail' if line.has('jail') else line.square(country)}", next(found, "no table")


def _seats(line: Line) -> ExpectedAndFound:
    board = _board(line)
    seated = [_name(line, seat.player, "") for seat in board.seats]
    return " ".join(_names(line)) or "nobody", " ".join(seated) or "nobody"


def _heads(line: Line) -> ExpectedAndFound:
    board = _board(line)
    return line.number("the number of players"), len(board.seats)


def _full(line: Line) -> ExpectedAndFound:
    board = _board(line)
    most = line.room.world().seat_limits.get(board.country)
    return line.yes(), most is not None and len(board.seats) >= most


def _owner(line: Line) -> ExpectedAndFound:
    deed = _deed(line)
    return "bank" if line.has("bank") else _name(line, line.player(), ""), _name(line, deed.owner, "bank")


def _houses(line: Line) -> ExpectedAndFound:
    deed = _deed(line)
    return line.number("the number of houses"), deed.houses


def _mortgaged(line: Line) -> ExpectedAndFound:
    deed = _deed(line)
    return line.yes(), deed.mortgaged


def _deeds(line: Line) -> ExpectedAndFound:
    player, board = line.player(), _board(line)
    return line.number("the number of deeds"), sum(deed.owner == player for deed in board.deeds)


def _cards(line: Line) -> ExpectedAndFound:
    player, board = line.player(), _board(line)
    return line.number("the number of cards"), sum(card.holder == player for card in board.cards)


def _pieces(line: Line) -> ExpectedAndFound:
    """Counts all the pieces of a kind on that board, or one player's."""
    kind, board = line.word("the kind of piece").lower(), _board(line)
    holder = line.player() if len(line.words) > 1 else None
    pieces = (piece for piece in board.pieces if piece.kind == kind and holder in (None, piece.player))
    return line.number("the number of pieces"), sum(piece.count for piece in pieces)


def _stamps(line: Line) -> ExpectedAndFound:
    player, country = _player(line), line.country()
    return line.number("the number of stamps"), player.stamps.get(country, 0)


def _citizen(line: Line) -> ExpectedAndFound:
    player, country = _player(line), line.country()
    return line.yes(), country in player.citizenships


def _office(line: Line) -> ExpectedAndFound:
    nation, office = _nation(line), line.one_of("banker", "officer")
    holder = _name(line, getattr(nation, office), "none")
    return "none" if line.has("none") else _name(line, line.player(), ""), holder


def _out(line: Line) -> ExpectedAndFound:
    return "out", "out" if _player(line).status in ("bankrupt", "resigned") else "playing"


def _worth(line: Line) -> ExpectedAndFound:
    player = line.player()
    return line.amount(), rounded_down(net_worths(line.room)[player])


def _winner(line: Line) -> ExpectedAndFound:
    rows = line.room.world().standings.players
    winners = sorted(_name(line, row.player, "") for row in rows if row.rank == 1)
    return " ".join(sorted(_names(line))) or "nobody", " ".join(winners) or "nobody"


def _rank(line: Line) -> ExpectedAndFound:
    player = line.player()
    ranks = (row.rank for row in line.room.world().standings.players if row.player == player)
    return line.number("the rank"), next(ranks, "no rank yet")


def _rate(line: Line) -> ExpectedAndFound:
    rate = _nation(line).rate
    return str(parse_rate(line.word("the rate"))), str(Fraction(rate.numerator, rate.denominator))


def _bell(line: Line) -> ExpectedAndFound:
    return line.number("the seconds"), line.room.world().bell_ms // 1000


def _handover(line: Line) -> ExpectedAndFound:
    board = _board(line)
    square = line.square(board.country)
    due = (h for h in board.handovers if h.square == square)
    found = next((f"{_name(line, h.giver, 'bank')} {_name(line, h.taker, 'bank')}" for h in due), "none")
    return line.text(), found


def _token(line: Line) -> ExpectedAndFound:
    player, board = line.player(), _board(line)
    due = next((place for place in board.token_moves if place.player == player), None)
    if due and due.HasField("square"):
        return line.text(), "jail" if due.in_jail else str(due.square)
    return line.text(), "off" if due else "none"


def _answered(line: Line) -> ExpectedAndFound:
    offered = line.room.actions(COORDINATOR, line.player(), "answer_poll")
    return line.number("the number of open questions"), sum(action.answered for action in offered)


EXPECTATIONS: dict[str, Callable[[Line], ExpectedAndFound]] = {
    "cash": _cash,
    "pot": _pot,
    "round": _round,
    "absent": _absent,
    "owes": _owes,
    "at": _at,
    "seats": _seats,
    "heads": _heads,
    "full": _full,
    "owner": _owner,
    "houses": _houses,
    "mortgaged": _mortgaged,
    "deeds": _deeds,
    "cards": _cards,
    "pieces": _pieces,
    "stamps": _stamps,
    "citizen": _citizen,
    "office": _office,
    "out": _out,
    "worth": _worth,
    "winner": _winner,
    "rank": _rank,
    "rate": _rate,
    "bell": _bell,
    "handover": _handover,
    "token": _token,
    "answered": _answered,
    **market_words.EXPECTATIONS,
}
