"""A file's changes to the board that it is based on. A list replaces; a table changes what it names."""

from board_node.editions.data import Data, over, renamed
from imonopoly.setup.boards.shape import MOST_CARDS, BoardError, check_not_misplaced, numbering, quotes_hint


def changed(base: Data, own: Data) -> Data:
    data = over(base, own)
    if isinstance(own.get("squares"), dict):
        data["squares"] = _squares(list(base["squares"]), own["squares"])
    if isinstance(own.get("cards"), dict):
        data["cards"] = _cards(list(base["cards"]), own["cards"])
    if isinstance(own.get("house_rules"), dict):
        data["house_rules"] = base.get("house_rules", {}) | own["house_rules"]
    return data


def _squares(squares: list[Data], changes: Data) -> list[Data]:
    for key, change in changes.items():
        check_not_misplaced("squares", key)
        if key not in map(str, range(len(squares))):
            raise BoardError(f'there is no square "{key}"; {numbering(len(squares))}', "squares", key)
        if not isinstance(change, dict):
            cause = f"write the heading [squares.{key}], and under it lines such as price = 100"
            raise BoardError(cause, "squares", key)
        square = renamed(squares[int(key)], change.get("name", squares[int(key)]["name"]))
        squares[int(key)] = _altered(square, change, "kind", kept=("name", "reading"))
    return squares


def _cards(cards: list[Data], decks: Data) -> list[Data]:
    for deck, changes in decks.items():
        check_not_misplaced("cards", deck)
        if not (isinstance(changes, dict) and all(isinstance(change, dict) for change in changes.values())):
            raise BoardError(
                "a card is headed by its deck and its id, as in [cards.chance.fine]", "cards", deck
            )
        for id, change in changes.items():
            _change_card(cards, deck, id, change)
    return cards


def _change_card(cards: list[Data], deck: str, id: str, change: Data) -> None:
    """Copies of a card change together. An id that the deck does not have makes a new card."""
    twins = [at for at, card in enumerate(cards) if (card["deck"], card["id"]) == (deck, id)]
    copies = change.get("copies", len(twins) or 1)
    if type(copies) is not int or not 0 <= copies <= MOST_CARDS:
        cause = f"copies takes a whole number from 0 to {MOST_CARDS}{quotes_hint(copies)}"
        raise BoardError(cause, "cards", deck, id, "copies")
    if not twins and "effect" not in change:
        ids = ", ".join(dict.fromkeys(card["id"] for card in cards if card["deck"] == deck))
        others = f"; the {deck} deck has {ids}" if ids else ""
        raise BoardError(f'effect is missing, which the new card "{id}" needs{others}', "cards", deck, id)
    figures = {key: value for key, value in change.items() if key != "copies"}
    card = _altered(cards[twins[0]] if twins else {}, figures, "effect") | {"deck": deck, "id": id}
    place = twins[0] if twins else len(cards)
    for at in reversed(twins):
        del cards[at]
    cards[place:place] = [card] * copies


def _altered(before: Data, change: Data, sort: str, kept: tuple[str, ...] = ()) -> Data:
    """A square or card that changes its kind loses the figures that it had."""
    if change.get(sort, before.get(sort)) == before.get(sort):
        return before | change
    return {key: before[key] for key in kept if key in before} | change
