"""A cardboard box whose names or money differ from the edition that a table plays."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, field

from board_node.editions.data import rescaled
from board_node.local_rules import RULE_SETS
from coordinator.names import LONGEST_NAME, tidy_name
from imonopoly.bad_input import BadInput
from ledger.refusals import Refusal, Why
from protos.game_pb2 import Edition

LARGEST_SCALE = 100_000
LONGEST_CURRENCY = 20
LONGEST_SYMBOL = 6


@dataclass(frozen=True)
class Box:
    """Whatever is left empty is as in the edition."""

    currency: str = ""
    symbol: str = ""
    scale: int = 0
    names: Mapping[int, str] = field(default_factory=dict)  # by square

    @classmethod
    def of(cls, edition: Edition, printed: Edition, rules: str) -> "Box":
        stock = board_for(printed, rules)
        squares = enumerate(zip(edition.squares, stock.squares, strict=False))
        return cls(
            "" if edition.currency == stock.currency else edition.currency,
            "" if edition.symbol == stock.symbol else edition.symbol,
            0 if edition.scale == stock.scale else edition.scale,
            {number: own.name for number, (own, usual) in squares if own.name != usual.name},
        )

    def edition(self, printed: Edition, rules: str) -> Edition:
        """Names go by the squares of the board that the rule set plays on."""
        if not 0 <= self.scale <= LARGEST_SCALE:
            raise BadInput(
                f"scale takes a whole number from 1 to {LARGEST_SCALE}, not {self.scale}",
                refusal=Refusal(Why.BAD_NUMBER, typed=self.scale, least=1, most=LARGEST_SCALE),
            )
        edition = board_for(rescaled(printed, self.scale) if self.scale else deepcopy(printed), rules)
        edition.currency = _printed("the currency", self.currency, LONGEST_CURRENCY) or edition.currency
        edition.symbol = _printed("the symbol", self.symbol, LONGEST_SYMBOL) or edition.symbol
        for number, name in self.names.items():
            if not 0 <= number < len(edition.squares):
                raise BadInput(f"there is no square {number}; they run from 0 to {len(edition.squares) - 1}")
            square = edition.squares[number]
            own = _printed(f"the name of square {number}", name, LONGEST_NAME)
            if own and own != square.name:
                square.name, square.reading = own, ""
        return edition


def board_for(edition: Edition, rules: str) -> Edition:
    try:
        return RULE_SETS[rules].board(edition)
    except ValueError as why:
        raise BadInput(
            f"{edition.name} cannot be played by the {rules} rules: {why}",
            refusal=Refusal(Why.BOARD_UNFIT, name=edition.name),
        ) from None


def _printed(what: str, typed: str, longest: int) -> str:
    text = tidy_name(typed)
    if typed.strip() and not 0 < len(text) <= longest:
        raise BadInput(
            f"{what} takes at most {longest} characters, and only ones that can be printed",
            refusal=Refusal(Why.BAD_BOX_TEXT, typed=text[:longest], most=longest),
        )
    return text
