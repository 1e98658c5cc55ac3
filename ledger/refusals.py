"""Why a command is refused. The message catalogue has a sentence for each reason."""

from enum import StrEnum, auto

from protos.game_pb2 import Sentence


class Why(StrEnum):
    # Any command
    MALFORMED = auto()
    WRONG_KEY = auto()
    NOT_ALLOWED = auto()
    NOT_ADMITTED = auto()
    NOT_PRIVATE = auto()
    UNREACHABLE = auto()
    NOT_STORED = auto()
    BAD_SET_UP = auto()
    BAD_INPUT = auto()
    TOO_LARGE = auto()
    MESSAGE_TOO_LARGE = auto()
    NOT_SERVED = auto()
    TOO_FAST = auto()
    TOO_MANY_TRIES = auto()
    TOO_MANY_SCREENS = auto()
    NOT_STARTED = auto()
    ALREADY_STARTED = auto()
    PAUSED = auto()
    ALREADY_PAUSED = auto()
    NOT_PAUSED = auto()
    GAME_OVER = auto()
    NO_SUCH_PLAYER = auto()
    NO_SUCH_COUNTRY = auto()
    NO_SUCH_SQUARE = auto()
    NOT_PLAYING = auto()
    NOT_INTERNATIONAL = auto()
    BAD_AMOUNT = auto()
    NOTHING_DUE = auto()
    NOTHING_TO_UNDO = auto()
    UNDO_CROSSES_BORDER = auto()
    NOTHING_TO_HURRY = auto()

    # Moves
    NOT_SEATED = auto()
    NOT_ASKED = auto()
    OTHER_QUESTION = auto()
    NOT_YOUR_TURN = auto()
    TABLE_BUSY = auto()
    STALE = auto()
    NO_BATON = auto()
    TOO_SOON = auto()
    DICE_NEEDED = auto()
    DICE_NOT_TYPED = auto()
    BAD_DICE = auto()
    NO_SUCH_OPTION = auto()
    IN_JAIL = auto()
    NOT_IN_JAIL = auto()
    NO_JAIL = auto()
    NO_JAIL_CARD = auto()
    NO_RETURN_CARD = auto()
    NO_SUCH_CARD = auto()
    BAD_CARD = auto()
    MUST_LEAVE = auto()
    NO_SUCH_JOURNEY = auto()
    NOT_CARDBOARD = auto()
    LEADER_KNOWN = auto()
    NOT_LAST_ENTRY = auto()
    ONLY_BEFORE_THROW = auto()
    TOO_LATE_IN_TURN = auto()
    NO_CARD_TO_SPEND = auto()

    # Money and property
    NOT_ENOUGH_CASH = auto()
    IN_DEBT = auto()
    NO_DEBT = auto()
    ALREADY_SETTLING = auto()
    DEFAULTED = auto()
    BUYS_NOTHING = auto()
    SAME_CURRENCY = auto()
    NO_CLAIM = auto()
    NO_AUCTION = auto()
    NOT_BIDDING = auto()
    BID_TOO_LOW = auto()
    LEADER_CANNOT_PASS = auto()
    AUCTION_OPEN = auto()
    NOT_A_DEED = auto()
    NOT_A_STREET = auto()
    NOT_OWNER = auto()
    IN_A_TRADE = auto()
    BEING_SOLD = auto()
    GROUP_INCOMPLETE = auto()
    GROUP_MORTGAGED = auto()
    GROUP_BUILT = auto()
    BUILD_EVENLY = auto()
    SELL_EVENLY = auto()
    FULLY_BUILT = auto()
    NOTHING_BUILT = auto()
    NO_BUILDINGS_LEFT = auto()
    BAD_BUILDINGS = auto()
    ALREADY_MORTGAGED = auto()
    NOT_MORTGAGED = auto()

    # Trades
    EMPTY_OFFER = auto()
    OFFER_TO_SELF = auto()
    LISTED_TWICE = auto()
    CARD_NOT_HELD = auto()
    NO_SUCH_OFFER = auto()
    OFFER_LAPSED = auto()
    DEBTOR_LOSES = auto()
    CREDITOR_LOSES = auto()
    RETURNER_LOSES = auto()
    BEING_ASSESSED = auto()
    NOT_TIME_TO_TRADE = auto()
    NOT_START_OF_MOVE = auto()
    ALREADY_WEARS_HAT = auto()
    TOO_FEW_COINS = auto()
    BUILDINGS_ARE_PERMANENT = auto()

    # The room
    BAD_NAME = auto()
    TEXT_TOO_LONG = auto()
    ROOM_FULL = auto()
    SEAT_TAKEN = auto()
    ONE_SEAT = auto()
    TOO_MANY_WAITING = auto()
    TOO_MANY_DETAILS = auto()
    TOO_FEW_PLAYERS = auto()
    PASSPORTS_MISSING = auto()
    BAD_DRAWING = auto()
    PASSPORT_UNSIGNED = auto()
    PASSPORT_ALREADY_VALID = auto()
    NOT_OFFICER = auto()
    NO_SUCH_OFFICE = auto()
    NOTHING_TO_APPROVE = auto()
    NOT_WAITING = auto()
    NO_REJOINING = auto()
    ALREADY_CITIZEN = auto()
    TOO_FEW_STAMPS = auto()
    BAD_STAMPS = auto()
    ALREADY_SUNG = auto()
    NOT_SUNG = auto()
    OWN_SINGING = auto()
    NOT_CITIZEN = auto()
    NO_CITIZENS = auto()
    BALLOT_OPEN = auto()
    NO_BALLOT = auto()
    ALREADY_VOTED = auto()
    BALLOTS_NOT_YET = auto()
    BALLOT_TOO_SOON = auto()
    NO_MORE_NATIONALIZATIONS = auto()
    RATES_FIXED = auto()
    BAD_RATE = auto()
    FIRST_RATE = auto()

    # The facilitator
    ROOM_LOCKED = auto()
    ALREADY_THERE = auto()
    LAST_PLAYER = auto()
    ALREADY_BOT = auto()
    NO_STAND_IN = auto()
    NOTHING_TO_ERASE = auto()
    EMPTY_TEXT = auto()
    NO_BELL = auto()
    BAD_TIME = auto()
    BAD_PERCENT = auto()
    REVALUATION_PENDING = auto()
    NO_REVALUATION = auto()
    BAD_CUE = auto()
    NO_SUCH_CUE = auto()
    TOO_MANY_ASSISTANTS = auto()
    NO_SUCH_ASSISTANT = auto()
    IN_REHEARSAL = auto()

    # The host, its games and their set-up
    HOST_FAILED = auto()
    NO_ACCESS_TO_FILES = auto()
    NO_DATABASE = auto()
    WORK_ENDED = auto()
    NO_SUCH_GAME = auto()
    GAME_DAMAGED = auto()
    GAME_IN_USE = auto()
    GAME_TOO_NEW = auto()
    ORDER_NOT_ERASED = auto()
    ADDRESS_GONE = auto()
    FORK_BEFORE_START = auto()
    FORK_AFTER_CLOSE = auto()
    BAD_NUMBER = auto()
    BAD_BOX_TEXT = auto()
    TOO_MANY_BOTS = auto()
    BAD_TABLE_COUNT = auto()
    TOO_MUCH_CASH = auto()
    SALARIES_TOO_FAR_APART = auto()
    ENDING_UNFIT = auto()
    BOARD_UNFIT = auto()


class Refusal(Exception):
    """A reason and its facts. Checks return one as a value; deciding raises it."""

    def __init__(self, why: Why, **facts: str | int) -> None:
        self.why = why
        self.facts = facts

    def __str__(self) -> str:
        return f"{self.why} {self.facts}"

    def sentence(self, **context: str) -> Sentence:
        facts = {name: str(fact) for name, fact in self.facts.items()}
        return Sentence(key=f"refusal.{self.why}", facts=context | facts)

    @classmethod
    def of(cls, sentence: Sentence) -> "Refusal":
        return cls(Why(sentence.key.removeprefix("refusal.")), **sentence.facts)


def require(refusal: Refusal | None) -> None:
    if refusal:
        raise refusal
