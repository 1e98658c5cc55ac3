"""A national board in the format of board_node/editions, checked so that a game can be played on it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from board_node import editions
from board_node.local_rules import RULE_SETS
from board_node.rules.jail import JAIL_CARD
from imonopoly.bad_input import BadInput, unknown
from imonopoly.setup.text_files import read_text
from imonopoly.setup.toml_files import line_of, parse_toml
from protos.game_pb2 import Edition

MOST = 1_000_000  # of an amount, and of the scale that multiplies it
COLOURS = ("brown", "light_blue", "pink", "orange", "red", "yellow", "green", "dark_blue")

_SQUARE_NEEDS = {
    "street": ("group", "price", "house_cost", "rents"),
    "railroad": ("price", "rents"),
    "utility": ("price", "rents"),
    "tax": ("tax",),
}
_CARD_NEEDS = {
    "advance_to": ("target",),
    "repairs": ("amount", "amount2"),
    **dict.fromkeys(("nearest_railroad", "nearest_utility", "move_back", "collect", "pay"), ("amount",)),
    **dict.fromkeys(("pay_each_player", "collect_from_each_player"), ("amount",)),
}
_STREET_RENTS = 6
_TEXT = 'text of 1 to 80 characters, in "quotes"'

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80)]
Amount = Annotated[int, Field(ge=0, le=MOST)]
Price = Annotated[int, Field(ge=1, le=MOST)]
Place = tuple[str | int, ...]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class _Square(_Strict):
    name: Text
    kind: Text
    group: Text = ""
    price: Price = 0
    house_cost: Price = 0
    rents: list[Amount] = Field([], min_length=1)
    tax: Amount = 0


class _Card(_Strict):
    deck: Text
    id: Text
    effect: Text
    target: Amount = 0
    amount: Amount = 0
    amount2: Amount = 0


class _Board(_Strict):
    based_on: Text = ""
    name: Text
    flag: Text
    currency: Text
    symbol: Text
    scale: Price
    salary: Price
    jail_fine: Amount
    journey_rent: Amount
    squares: list[_Square] = Field(min_length=4, max_length=200)
    cards: list[_Card]
    names: dict[str, Text] = {}


KEYS = frozenset(_Board.model_fields)
_TAKES = {
    **dict.fromkeys(("jail_fine", "journey_rent", "tax"), f"a whole number from 0 to {MOST}"),
    **dict.fromkeys(("target", "amount", "amount2"), f"a whole number from 0 to {MOST}"),
    **dict.fromkeys(("scale", "salary", "price", "house_cost"), f"a whole number from 1 to {MOST}"),
    "rents": "a list of whole numbers, such as [25, 50, 100, 200]",
    "squares": 'a list of 4 to 200 squares, each like { name = "GO", kind = "go" }',
    "cards": 'a list of cards, each like { deck = "chance", id = "jail", effect = "go_to_jail" }',
    "names": 'a table of names by square, such as 39 = "Schlossallee"',
}


class _Fault(Exception):
    def __init__(self, cause: object, *place: str | int) -> None:
        super().__init__(cause)
        self.place = place


def read_board(path: Path) -> Edition:
    """Its code is the file's name."""
    text = read_text(path)
    try:
        board = _shaped(_with_its_base(parse_toml(text, str(path))))
        _check_squares(board)
        _check_cards(board)
    except _Fault as fault:
        line = line_of(text, *fault.place)
        raise BadInput(f"{path}{f':{line}' if line else ''}: {_subject(fault.place)}{fault}") from None
    return editions.build(path.stem.lower(), board.model_dump(exclude_unset=True))


def _subject(place: Place) -> str:
    match place:
        case ("squares", int(number), *_):
            return f"square {number}: "
        case ("cards", int(index), *_):
            return f"card {index + 1}: "
    return ""


def _with_its_base(data: dict[str, Any]) -> dict[str, Any]:
    if "based_on" not in data:
        return data
    _check_known("edition", str(data["based_on"]), editions.codes(), "based_on")
    base = editions.read(data["based_on"])
    return {key: value for key, value in base.items() if key != "name"} | data  # a country has its own


def _shaped(data: dict[str, Any]) -> _Board:
    try:
        return _Board.model_validate(data)
    except ValidationError as error:
        # A misspelt key also leaves the right one missing, and is the better thing to name.
        first = min(error.errors(), key=lambda found: found["type"] != "extra_forbidden")
    place = first["loc"]
    key = next(step for step in reversed(place) if isinstance(step, str))
    if first["type"] == "extra_forbidden":
        model = _Board if len(place) == 1 else _Square if place[0] == "squares" else _Card
        raise _Fault(unknown("key", key, model.model_fields), *place)
    if first["type"] == "missing":
        hint = (
            '; give it, or begin the file with based_on = "us"'
            if len(place) == 1 and "based_on" not in data
            else ""
        )
        raise _Fault(f"{key} is missing{hint}", *place)
    if place[0] == "names" and key in KEYS - {"names"}:
        raise _below_names(key)
    raise _Fault(f"{key} takes {_TAKES.get(key, _TEXT)}", *place)


def _below_names(key: str) -> _Fault:
    return _Fault(f"{key} must stand above the line [names]", "names", key)


def _check_squares(board: _Board) -> None:
    kinds = {"go", "jail"}.union(*(rules.landings for rules in RULE_SETS.values()))
    groups = Counter(square.group for square in board.squares)
    for number, square in enumerate(board.squares):
        place = ("squares", number)
        _check_known("kind", square.kind, sorted(kinds), *place, "kind")
        if square.kind in _SQUARE_NEEDS:
            _check_keys(square, f"a {square.kind}", _SQUARE_NEEDS, square.kind, place)
        elif square.price or square.group or square.rents:
            raise _Fault(f"a square of the kind {square.kind} has no price, group or rents", *place)
        if square.kind == "street":
            if groups[square.group] == 1:  # alone in a group of its own name, it is a slip of the pen
                _check_known("group", square.group, COLOURS, *place, "group")
            if len(square.rents) != _STREET_RENTS:
                cause = f"a street has {_STREET_RENTS} rents: bare, with one to four houses, and with a hotel"
                raise _Fault(f"{cause}; this has {len(square.rents)}", *place, "rents")
    for kind in ("go", "jail"):
        numbers = [number for number, square in enumerate(board.squares) if square.kind == kind]
        if not numbers:
            raise _Fault(f'the board has no {kind}: one square must have kind = "{kind}"', "squares")
        if len(numbers) > 1:
            raise _Fault(f"square {numbers[0]} is the {kind} already", "squares", numbers[1])
    for key in board.names:
        if key in KEYS:
            raise _below_names(key)
        if key not in map(str, range(len(board.squares))):
            raise _Fault(f'names: there is no square "{key}"; {_numbering(board)}', "names", key)


def _check_cards(board: _Board) -> None:
    kinds = {square.kind for square in board.squares}
    decks = {
        kind for rules in RULE_SETS.values() for kind, steps in rules.landings.items() if "card" in steps
    }
    effects = {JAIL_CARD}.union(*(rules.effects for rules in RULE_SETS.values()))
    for index, card in enumerate(board.cards):
        place = ("cards", index)
        _check_known("deck", card.deck, sorted(decks), *place, "deck")
        _check_known("effect", card.effect, sorted(effects), *place, "effect")
        _check_keys(card, card.effect, _CARD_NEEDS, card.effect, place)
        if card.target >= len(board.squares):
            cause = f'"{card.id}" leads to square {card.target}, which is not there; {_numbering(board)}'
            raise _Fault(cause, *place, "target")
        if card.effect.startswith("nearest_") and (kind := card.effect.removeprefix("nearest_")) not in kinds:
            raise _Fault(f'"{card.id}" leads to the nearest {kind}, and the board has none', *place)
    if empty := sorted(decks & kinds - {card.deck for card in board.cards}):
        raise _Fault(f"the board has a {empty[0]} square, and no card of that deck", "cards")


def _check_keys(
    model: BaseModel, what: str, needs: Mapping[str, Sequence[str]], kind: str, place: Place
) -> None:
    own = needs.get(kind, ())
    if missing := [key for key in own if key not in model.model_fields_set]:
        raise _Fault(f"{missing[0]} is missing, which {what} needs", *place)
    others = {key for keys in needs.values() for key in keys}.difference(own)
    if strays := sorted(others & model.model_fields_set):
        raise _Fault(f"{what} takes no {strays[0]}", *place, strays[0])


def _check_known(what: str, given: str, known: Iterable[str], *place: str | int) -> None:
    if given not in known:
        raise _Fault(unknown(what, given, known), *place)


def _numbering(board: _Board) -> str:
    return f"the squares are numbered from 0 to {len(board.squares) - 1}"
