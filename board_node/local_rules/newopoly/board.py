"""The board and the deck. Neither is published with the rules, so both are a reconstruction."""

from collections.abc import Iterator
from copy import deepcopy
from itertools import accumulate

from board_node.rules.cards import KEPT
from protos.game_pb2 import Card, Edition, Square
from protos.value_types import Money

DECK = "chance"
NEW_UTILITIES = ("Gas Company", "Internet")
UTILITY_PRICE = 150
UTILITY_RENTS = (4, 10, 20, 40)


def reconstruct(printed: Edition) -> Edition:
    """GO becomes a line, two card squares become utilities, and the others go."""
    decks = {card.deck for card in printed.cards}
    sites = _sites_of_new_utilities(printed)
    stays = [number in sites or square.kind not in decks for number, square in enumerate(printed.squares)]
    edition = deepcopy(printed)
    del edition.squares[:], edition.cards[:]
    edition.squares.extend(
        _square(sites.get(number, square), printed.scale)
        for number, square in enumerate(printed.squares)
        if stays[number]
    )
    # A card that named a square which has gone leads to the one after it.
    new_numbers = [before % len(edition.squares) for before in accumulate(stays, initial=0)]
    edition.cards.extend(_one_deck(printed, new_numbers))
    edition.caveats.add(key="caveat.reconstruction")
    return edition


def _sites_of_new_utilities(printed: Edition) -> dict[int, Square]:
    """The first and the last Chance square, which on a classic board are 7 and 36."""
    chances = [number for number, square in enumerate(printed.squares) if square.kind == DECK]
    if len(chances) < len(NEW_UTILITIES):
        raise ValueError(f"it turns two Chance squares into utilities, and this board has {len(chances)}")
    price = UTILITY_PRICE * printed.scale
    return {
        number: Square(name=name, kind="utility", price=price, mortgage=price // 2)
        for number, name in zip((chances[0], chances[-1]), NEW_UTILITIES, strict=True)
    }


def _square(printed: Square, scale: int) -> Square:
    square = deepcopy(printed)
    square.line = square.kind == "go"
    if square.kind == "utility":
        square.group = "utility"
        square.rents[:] = [Money(times * scale) for times in UTILITY_RENTS]
    elif square.kind == "railroad":
        del square.rents[1:]
    return square


def _one_deck(printed: Edition, new_numbers: list[int]) -> Iterator[Card]:
    """Only twins may share an id, and kept cards not even then: the later takes its old deck's name too."""
    by_id: dict[str, Card] = {}
    for old in printed.cards:
        card = deepcopy(old)
        card.deck = DECK
        if card.effect == "advance_to":
            card.target = new_numbers[card.target]
        while card.id in by_id and (by_id[card.id] != card or card.effect in KEPT):
            card.id = f"{old.deck}-{card.id}"
        by_id[card.id] = card
        yield card
