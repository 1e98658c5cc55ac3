"""The keys of a board file, and what each takes."""

from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from board_node.editions.data import Data
from imonopoly.bad_input import unknown

MOST = 1_000_000  # of an amount, and of the scale that multiplies it
MOST_CARDS = 200

_ON_ONE_LINE = r"^[^\x00-\x1f\x7f-\x9f\u2028\u2029]*$"
_Text = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80, pattern=_ON_ONE_LINE)
]
_Words = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200, pattern=_ON_ONE_LINE)]
_Amount = Annotated[int, Field(ge=0, le=MOST)]
_Price = Annotated[int, Field(ge=1, le=MOST)]
KeyPath = tuple[str | int, ...]


class BoardError(Exception):
    """`path` holds the keys that lead to the value that is wrong."""

    def __init__(self, cause: object, *path: str | int) -> None:
        super().__init__(cause)
        self.path = path


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class SquareShape(_Strict):
    name: _Text
    reading: _Text = ""
    kind: _Text
    group: _Text = ""
    price: _Price = 0
    house_cost: _Price = 0
    rents: list[_Amount] = Field([], min_length=1)
    tax: _Amount = 0


class CardShape(_Strict):
    deck: _Text
    id: _Text
    effect: _Text
    target: _Amount = 0
    amount: _Amount = 0
    amount2: _Amount = 0
    words: _Words = ""


class _StampShape(_Strict):
    outline: _Text
    hue: int = Field(ge=0, le=360)
    emblem: str = Field("", max_length=2000, pattern=r"^([Mm][MmLlHhVvCcSsQqTtAaZz0-9 ,.-]*)?$")


class BoardShape(_Strict):
    based_on: str = ""
    code: _Text = ""
    name: _Text
    flag: _Text
    currency: _Text
    symbol: _Text
    scale: _Price
    salary: _Price
    jail_fine: _Amount
    journey_rent: _Amount
    rules: _Text = ""
    caveats: list[_Text] = []
    stamp: _StampShape | None = None
    house_rules: dict[str, Any] = {}
    squares: list[SquareShape] = Field(min_length=4, max_length=200)
    cards: list[CardShape] = Field(max_length=MOST_CARDS)
    names: dict[str, _Text] = {}
    readings: dict[str, _Text] = {}


BY_SQUARE = ("names", "readings")
BOARD_KEYS = frozenset(BoardShape.model_fields)
_PARTS: dict[object, type[BaseModel]] = {"squares": SquareShape, "cards": CardShape, "stamp": _StampShape}
_TEXT = 'one line of 1 to 80 characters, in "quotes"'
_TAKES = {
    **dict.fromkeys(("jail_fine", "journey_rent", "tax"), f"a whole number from 0 to {MOST}"),
    **dict.fromkeys(("amount", "amount2"), f"a whole number from 0 to {MOST}"),
    **dict.fromkeys(("scale", "salary", "price", "house_cost"), f"a whole number from 1 to {MOST}"),
    "target": "the number of a square, counted from GO = 0",
    "rents": "a list of whole numbers, such as [25, 50, 100, 200]",
    "squares": 'a list of 4 to 200 squares, each like { name = "GO", kind = "go" }',
    "cards": f'up to {MOST_CARDS} cards, each like {{ deck = "chance", id = "jail", effect = "go_to_jail" }}',
    "names": 'a table of names by square, such as 39 = "Schlossallee"',
    "readings": 'a table of readings by square, such as 39 = "Ginza"',
    "words": 'one line of up to 200 characters, in "quotes"',
    "caveats": 'a list such as ["spelling"]',
    "house_rules": "a table, headed [house_rules]",
    "stamp": "a table, headed [stamp]",
    "hue": "a whole number from 0 to 360",
    "emblem": 'an SVG path, such as "M-9 9 0-9 9 9z"',
}


def validated(data: Data) -> BoardShape:
    try:
        return BoardShape.model_validate(data)
    except ValidationError as error:
        # A misspelt key also leaves the right one missing, and is the better thing to name.
        first = min(error.errors(), key=lambda found: found["type"] != "extra_forbidden")
    path = first["loc"]
    key = next(step for step in reversed(path) if isinstance(step, str))
    is_inner = len(path) > 1
    if first["type"] == "extra_forbidden":
        check_not_misplaced(*path)
        raise BoardError(
            unknown("key", key, (_PARTS[path[0]] if is_inner else BoardShape).model_fields), *path
        )
    if first["type"] == "missing":
        hint = "" if is_inner or "based_on" in data else '; give it, or begin the file with based_on = "us"'
        raise BoardError(f"{key} is missing{hint}", *path)
    if path[0] in BY_SQUARE and is_inner:
        check_not_misplaced(*path)
        raise BoardError(f"the {str(path[0]).removesuffix('s')} of square {key} takes {_TEXT}", *path)
    hint = quotes_hint(first["input"]) if first["type"] == "int_type" else ""
    raise BoardError(f"{key} takes {_TAKES.get(key, _TEXT)}{hint}", *path)


def quotes_hint(given: object) -> str:
    return ", without quotes" if isinstance(given, str) else ""


def check_not_misplaced(*path: str | int) -> None:
    """TOML gives a key to the last heading above it, which few people expect."""
    if len(path) > 1 and path[-1] in BOARD_KEYS:
        heading = f"the line [{path[0]}]" if path[0] in BY_SQUARE else "every line in [brackets]"
        raise BoardError(f"{path[-1]} must stand above {heading}", *path)


def check_known(what: str, given: str, known: Iterable[str], *path: str | int) -> None:
    if given not in known:
        raise BoardError(unknown(what, given, known), *path)


def numbering(squares: int) -> str:
    return f"the squares are numbered from 0 to {squares - 1}"
