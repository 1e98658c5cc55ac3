"""What a board needs so that a game can be played on it to the end."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from pydantic import BaseModel

from board_node.editions.data import AMOUNTS, CARD_NEEDS, CAVEAT, MONEY_EFFECTS, SQUARE_NEEDS
from board_node.local_rules import RULE_SETS
from board_node.local_rules.official import OFFICIAL
from board_node.rules.jail import JAIL_CARD
from board_node.rules.new_cards import MOST_TIMES
from imonopoly.catalogue import catalogue
from imonopoly.setup.boards.shape import (
    BY_SQUARE,
    BoardError,
    BoardShape,
    CardShape,
    KeyPath,
    SquareShape,
    check_known,
    check_not_misplaced,
    numbering,
)
from ledger.money import LARGEST_RATE_TERM

COLOURS = ("brown", "light_blue", "pink", "orange", "red", "yellow", "green", "dark_blue")
OUTLINES = ("circle", "card", "octagon", "shield", "hexagon", "arch", "ticket")

# A board is written in the terms of standard play, which every rule set knows how to take.
_KINDS = sorted({"go", "jail", *OFFICIAL.landings})
_DECKS = sorted(kind for kind, steps in OFFICIAL.landings.items() if "card" in steps)
_EFFECTS = sorted({JAIL_CARD, *OFFICIAL.effects})
_STREET_RENTS = 6
_LARGEST_AMOUNT = LARGEST_RATE_TERM  # two salaries make a rate
_EXTRA_CARDS = ("return", "deport", "added")


def check_board(board: BoardShape) -> None:
    groups = Counter(square.group for square in board.squares)
    for number, square in enumerate(board.squares):
        _check_square(square, groups, ("squares", number))
    _check_corners(board)
    _check_names(board)
    for index, card in enumerate(board.cards):
        _check_card(card, board, ("cards", index))
    _check_twins(board)
    _check_decks(board)
    _check_amounts(board)
    _check_choices(board)


def _check_square(square: SquareShape, groups: Counter[str], path: KeyPath) -> None:
    check_known("kind", square.kind, _KINDS, *path, "kind")
    if square.kind in SQUARE_NEEDS:
        _check_keys(square, f"a {square.kind}", SQUARE_NEEDS, square.kind, path)
    elif square.price or square.group or square.rents or square.house_cost or square.tax:
        raise BoardError(f"a square of the kind {square.kind} has no price, group, rents or tax", *path)
    if square.kind != "street":
        return
    # A street that is alone in a group of an unknown name is taken for a misspelling.
    if groups[square.group] == 1 or square.group in SQUARE_NEEDS:
        check_known("group", square.group, COLOURS, *path, "group")
    if len(square.rents) != _STREET_RENTS:
        cause = f"a street has {_STREET_RENTS} rents: bare, with one to four houses, and with a hotel"
        raise BoardError(f"{cause}; this has {len(square.rents)}", *path, "rents")


def _check_corners(board: BoardShape) -> None:
    for kind in ("go", "jail"):
        numbers = [number for number, square in enumerate(board.squares) if square.kind == kind]
        if not numbers:
            raise BoardError(f'the board has no {kind}: one square must have kind = "{kind}"', "squares")
        if len(numbers) > 1:
            raise BoardError(f"square {numbers[0]} is the {kind} already", "squares", numbers[1])


def _check_names(board: BoardShape) -> None:
    for table, key in ((name, key) for name in BY_SQUARE for key in getattr(board, name)):
        check_not_misplaced(table, key)
        if key not in map(str, range(len(board.squares))):
            cause = f'{table}: there is no square "{key}"; {numbering(len(board.squares))}'
            raise BoardError(cause, table, key)


def _check_card(card: CardShape, board: BoardShape, path: KeyPath) -> None:
    check_known("deck", card.deck, _DECKS, *path, "deck")
    check_known("effect", card.effect, _EFFECTS, *path, "effect")
    _check_keys(card, card.effect, CARD_NEEDS, card.effect, path)
    size, sought = len(board.squares), card.effect.removeprefix("nearest_")
    if card.id.partition("-")[0] in _EXTRA_CARDS:
        raise BoardError(f'the id "{card.id}" is kept for the cards that a game adds', *path, "id")
    if card.target >= size:
        cause = f'"{card.id}" leads to square {card.target}, which is not there; {numbering(size)}'
        raise BoardError(cause, *path, "target")
    if sought != card.effect and all(square.kind != sought for square in board.squares):
        raise BoardError(f'"{card.id}" leads to the nearest {sought}, and the board has none', *path)
    most = {"move_back": size - 1, "nearest_railroad": MOST_TIMES}.get(card.effect)
    if most and not 1 <= card.amount <= most:
        raise BoardError(f"{card.effect} takes an amount from 1 to {most}", *path, "amount")


def _check_twins(board: BoardShape) -> None:
    """A game tells cards apart by their deck and id alone."""
    firsts: dict[tuple[str, str], CardShape] = {}
    for index, card in enumerate(board.cards):
        if firsts.setdefault((card.deck, card.id), card).model_dump() != card.model_dump():
            raise BoardError(
                f'another {card.deck} card has the id "{card.id}", and differs', "cards", index, "id"
            )


def _check_decks(board: BoardShape) -> None:
    decks = {square.kind for square in board.squares}.intersection(_DECKS)
    if empty := sorted(decks - {card.deck for card in board.cards}):
        raise BoardError(f"the board has a {empty[0]} square, and no card of that deck", "cards")
    # A deck comes round, so one card that cannot lead to another draw is enough to end a move.
    while ending := {deck for deck in decks if not _may_go_on(deck, decks, board)}:
        decks -= ending
    if decks:
        raise BoardError(f"every {min(decks)} card leads to another card, so a move might never end", "cards")


def _may_go_on(deck: str, decks: set[str], board: BoardShape) -> bool:
    kinds = [square.kind for square in board.squares]

    def leads_on(card: CardShape) -> bool:
        if card.effect == "move_back":
            return any(kinds[at - card.amount] in decks for at, kind in enumerate(kinds) if kind == deck)
        return card.effect == "advance_to" and kinds[card.target] in decks

    circling = [card for card in board.cards if card.deck == deck and card.effect != JAIL_CARD]
    return bool(circling) and all(map(leads_on, circling))


def _check_amounts(board: BoardShape) -> None:
    for amount, path in _amounts(board):
        if amount * board.scale > _LARGEST_AMOUNT:
            cause = f"{amount} times the scale of {board.scale} is more than {_LARGEST_AMOUNT}"
            raise BoardError(f"{cause}; amounts are written before scaling", *path)


def _amounts(board: BoardShape) -> Iterator[tuple[int, KeyPath]]:
    yield from ((getattr(board, key), (key,)) for key in AMOUNTS)
    for number, square in enumerate(board.squares):
        yield from (
            (getattr(square, key), ("squares", number, key)) for key in ("price", "house_cost", "tax")
        )
        yield from ((rent, ("squares", number, "rents")) for rent in square.rents)
    for index, card in enumerate(board.cards):
        if card.effect in MONEY_EFFECTS:
            yield from ((getattr(card, key), ("cards", index, key)) for key in ("amount", "amount2"))


def _check_choices(board: BoardShape) -> None:
    if board.rules:
        check_known("rule set", board.rules, RULE_SETS, "rules")
    if board.stamp:
        check_known("outline", board.stamp.outline, OUTLINES, "stamp", "outline")
    for caveat in board.caveats:
        known = [key.removeprefix(CAVEAT) for key in catalogue() if key.startswith(CAVEAT)]
        check_known("caveat", caveat, known, "caveats")


def _check_keys(
    model: BaseModel, what: str, needs: Mapping[str, Sequence[str]], kind: str, path: KeyPath
) -> None:
    own = needs.get(kind, ())
    if missing := [key for key in own if key not in model.model_fields_set]:
        raise BoardError(f"{missing[0]} is missing, which {what} needs", *path)
    others = {key for keys in needs.values() for key in keys}.difference(own)
    if strays := sorted(others & model.model_fields_set):
        raise BoardError(f"{what} takes no {strays[0]}", *path, strays[0])
