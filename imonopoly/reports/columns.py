"""The exported tables and their columns. One may be added at the end, and none is ever moved or renamed."""

from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

# A Decimal is a time in seconds or an answer, a Fraction a rate, and "" an empty cell.
Cell = str | int | Decimal | Fraction
Cells = list[Cell]


class Column(NamedTuple):
    name: str
    meaning: str
    holds_player: bool = False


class ExportTable:
    def __init__(self, rows_are: str, *columns: Column) -> None:
        self.rows_are = rows_are
        self.columns = columns


def _player(name: str, meaning: str) -> Column:
    return Column(name, meaning, holds_player=True)


_SEQ = Column("seq", "The event's number in the merged log, as in the replay and in events.jsonl.")
_TIME = Column("time", "Game time in seconds. It stands still during a pause.")
_TABLE = Column("country", "The table at which it happened.")
_PLAYER = _player("player", "The player's id.")
_HOME = Column("home", "The country in which the player started.")
_SQUARE = "The square's number, counted from 0."
_RATE = "units of this currency for one of the first country's"
_OLD_RATE = Column("old_rate", f"The rate before: {_RATE}.")
_NEW_RATE = Column("new_rate", "The rate afterwards.")
_WORTH = "in the first country's currency, rounded down"
_STEADY_WORTH = Column(
    "steady_worth", "Net worth as the screens show it: in that currency as it was at the start."
)
_LIST_ID = Column("list_id", "The id, username or address that the class list gave; empty if anonymous.")
_QUESTION = Column("question", "The question's id.")
GAME = Column(
    "game", "Only in an export of several games: the folder's name, or game-1, game-2 if anonymous."
)

TABLES = {
    "transactions": ExportTable(
        "A payment. Every change of a balance is one.",
        _SEQ,
        _TIME,
        Column("country", "The table at which it was paid, and so the currency."),
        _player("from", "Who paid: a player's id, or bank, pot, escrow or exchange."),
        _player("to", "Who was paid, named in the same way."),
        Column("amount", "Whole units of that country's currency."),
        Column("reason", "What it was for, such as salary, purchase, rent, tax, trade or exchange."),
        Column("ref", "What it is a part of. Both halves of an exchange share one."),
        Column("square", "The square that it concerns, if any."),
    ),
    "moves": ExportTable(
        "A throw of a move.",
        _SEQ,
        _TIME,
        _TABLE,
        _PLAYER,
        Column(
            "dice", "What each die showed, such as 3+4. A third die may show a word: 3+4+bus, +or, +tycoon."
        ),
        Column("square", "Where the token rests once cards have acted, and before any journey."),
        Column("in_jail", "1 if the token is then in jail, else 0."),
    ),
    "accounts": ExportTable(
        "A player's cash in one currency, at the end of the log.",
        _PLAYER,
        Column("country", "Whose currency it is."),
        Column("cash", "Whole units of that currency."),
    ),
    "deeds": ExportTable(
        "A deed, at the end of the log.",
        Column("country", "The board that it is on."),
        Column("square", _SQUARE),
        Column("name", "The name as printed on the board."),
        _player("owner", "A player's id; empty for the bank."),
        Column("price", "The printed price, in that country's currency."),
        Column("house_cost", "What one house costs there; 0 where none can be built."),
        Column("houses", "How many stand on it. 5 is a hotel."),
        Column("mortgaged", "1 if it is mortgaged, else 0."),
    ),
    "rates": ExportTable(
        "A currency, at the end of the log.",
        Column("country", "Whose currency it is."),
        Column("currency", "Its code, such as USD."),
        Column("rate", f"The rate as a fraction: {_RATE}."),
    ),
    "revaluations": ExportTable(
        "What one change of a rate did to one player.",
        _SEQ,
        _TIME,
        Column("country", "Whose currency was changed."),
        _OLD_RATE,
        _NEW_RATE,
        _PLAYER,
        Column("worth_before", f"Net worth at the old rates, {_WORTH}."),
        Column("worth_after", "The same holdings at the new rates."),
    ),
    "standings": ExportTable(
        "A player's result. An unfinished game is ranked as it stands.",
        Column("rank", "1 is the richest. Equals share a rank."),
        Column("player", "The id by which the other tables name this player."),
        Column("name", "The player's name, or in an anonymous export a pseudonym."),
        _HOME,
        Column("status", "playing, bankrupt or resigned."),
        Column("net_worth", f"Cash, deeds and buildings in all countries, {_WORTH}."),
        Column("citizenships", "The countries of which the player is a citizen, with spaces between."),
        _STEADY_WORTH,
        Column("pseudonym", "The player's name in every anonymous export of this game."),
        _LIST_ID,
        Column("played_by_bot", "1 if the seat is a bot's, or a bot has stood in for the player, else 0."),
    ),
    "participation": ExportTable(
        "A person who was on the class list at the start, or came later. Bots have no row.",
        Column("player", "The player's id. Somebody who was dropped at the start is in no other table."),
        Column("name", "The person's name, or in an anonymous export a pseudonym."),
        _LIST_ID,
        Column("came", "1 if they took their seat, were ticked as present or made a move, else 0."),
        Column(
            "came_time", "The game time in seconds at which they did: 0 before the start, empty if never."
        ),
        Column("own_moves", "Moves that they began on a phone or a table's screen, or with real dice."),
        Column("deadline_moves", "Moves that a deadline or the facilitator began for them."),
        Column("bot_moves", "Moves that a bot made for them."),
        Column("questions_answered", "How many of the facilitator's questions they answered."),
    ),
    "details": ExportTable(
        "What the class list said of a player beside the name. An anonymous export has none.",
        _PLAYER,
        Column("heading", "The heading of the list's column."),
        Column("value", "The value as it stood in the list."),
    ),
    "journeys": ExportTable(
        "A journey, also one by railroad within a country.",
        _SEQ,
        _TIME,
        _PLAYER,
        Column("from_country", "The table that the player left."),
        Column("to_country", "The table that they set out for."),
        Column("reason", "go, railroad, summons, return, or reseating by the facilitator."),
        Column("carried", "The cash that they took along, in the currency of the country that they left."),
        Column("arrived_seq", "The seq of the arrival; empty if the log has none."),
        Column("square", "Where they arrived."),
    ),
    "ballots": ExportTable(
        "A ballot on nationalizing a country's deeds.",
        _SEQ,
        _TIME,
        Column("country", "The country whose citizens voted."),
        _player("proposer", "A player's id; empty if the facilitator called it."),
        Column("outcome", "passed, failed, or open."),
        Column("closed_seq", "The seq at which it closed; empty if it is open."),
        Column("yes", "Who voted yes, the proposer too: ids with spaces between."),
        Column(
            "no", "Who voted no. A changed vote counts as it stood last, and silence is in neither column."
        ),
    ),
    "rate_changes": ExportTable(
        "A change of one rate. Revaluing the first country's currency changes all the others.",
        _SEQ,
        _TIME,
        Column("country", "Whose rate changed."),
        _OLD_RATE,
        _NEW_RATE,
        Column("revalued", "The country whose currency was revalued; empty if a rate was typed."),
        Column("percent", "What that currency gained in value, or below 0 what it lost."),
    ),
    "net_worth": ExportTable(
        "A player's net worth at one of about 200 moments, and around devaluations and nationalizations.",
        _SEQ,
        _TIME,
        _PLAYER,
        _HOME,
        Column("net_worth", f"Cash, deeds and buildings in all countries, {_WORTH}."),
        _STEADY_WORTH,
    ),
    "notes": ExportTable(
        "An announcement, a bookmark, or the reason for a correction.",
        _SEQ,
        _TIME,
        Column("kind", "announcement, bookmark or reason."),
        Column("country", "The table that it concerns; empty for the whole room."),
        Column("text", "What the facilitator typed; empty if it is erased or the export is anonymous."),
    ),
    "questions": ExportTable(
        "A question that the room was asked.",
        _SEQ,
        _TIME,
        _QUESTION,
        Column("kind", "choice, number or text."),
        Column("when", "before, play, after, any or worksheet."),
        Column(
            "text", "Its wording, in English if it is a shipped one. What was typed is empty if anonymous."
        ),
        Column("choices", "The answers to choose from, with | between them."),
        Column("figure", "What it predicts, if anything, such as poorer_half."),
        Column("country", "The country that a prediction is about, if only one."),
        Column("outcome", "What that figure came to."),
        Column("answers", "How many people answered."),
    ),
    "answers": ExportTable(
        "A person's last answer to a question.",
        _SEQ,
        _TIME,
        _QUESTION,
        _PLAYER,
        Column("choice", "The number of the choice, counted from 1."),
        Column("number", "The number that was given."),
        Column("text", "The text or the choice's words. What was typed is empty if erased or anonymous."),
        Column("approved", "1 if the facilitator let the room see the text, and otherwise 0."),
    ),
    "market_prices": ExportTable(
        "A currency at the start, and after each fixing and each change of a value or regime.",
        _SEQ,
        _TIME,
        Column("country", "Whose currency it is."),
        Column("regime", "fixed, peg or float."),
        Column("value", "What the standings count one unit for, in steady money."),
        Column("price", "What one unit trades at, in steady money."),
        Column("reserves", "What a peg's central bank has left, in steady money."),
    ),
    "market_orders": ExportTable(
        "An order at its fixing, or a traveller's cash that was changed on the market.",
        _SEQ,
        _TIME,
        _PLAYER,
        Column("kind", "order, bet or carry."),
        Column("from_country", "Whose currency was sold."),
        Column("to_country", "Whose currency was bought."),
        Column("offered", "What was set aside, in the currency that was sold."),
        Column("paid", "How much of that was sold."),
        Column("fee", "How much of it was the fee."),
        Column("bought", "What the player got, in the currency that was bought."),
    ),
    "market_events": ExportTable(
        "News that has become public, the end of a peg, or a new policy or regime.",
        _SEQ,
        _TIME,
        Column("country", "Whose currency it concerns."),
        Column("kind", "news, broken, let_go, or the name of the policy or regime."),
        Column("percent", "By how much the value changed."),
        Column("heard", "For news, the game time in seconds at which its table heard it."),
    ),
}


# The fields of each line of events.jsonl.
EVENT_FIELDS = (
    _SEQ,
    Column("ledger", "Whose log holds the event: a country's, or the coordinator's."),
    Column("position", "The event's number in that log."),
    _TIME,
    Column("type", "The name of the event's message in the protos."),
    Column("data", "The event's fields. Decks, sealed bids and telegrams are withheld until the end."),
    Column("undone", "Whether a later undo took the event back."),
    Column("wall_ms", "The time of day in milliseconds since 1970; 0 in an anonymous or erased game."),
    Column("actor", "Who or what gave the command."),
    Column("command_id", "The id that the command's sender chose."),
    Column("cause", "The ledger and position of the event that this reacts to, if any."),
)
WORKBOOK_REMARKS = (
    "Steps that were undone are left out. Money is whole units, in the currency that the column names.",
    "A rate is a decimal number in the workbook, and an exact fraction in the CSV files.",
    "A sum of more than 15 digits is stored as text, because a spreadsheet would round it. SUM skips text.",
    "A table too long for one sheet goes on in sheets of its name with a number.",
    "Each column of player ids has a column of names at the right, such as from_name.",
)


def seconds(ms: int) -> Decimal:
    return Decimal(ms).scaleb(-3)
