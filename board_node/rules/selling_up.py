"""Raising money for a debtor who has asked for it, giving up as little rent as it can (S12)."""

from board_node.rules import buildings, mortgages
from board_node.rules.holdings import bank_would_give
from board_node.state import BoardState
from board_node.table import Table
from protos.value_types import Money, PlayerId


def raisable(state: BoardState, player: PlayerId) -> Money:
    deeds = state.deeds_of(player)
    if state.rules.buildings_are_permanent:  # so their groups can never be mortgaged
        built = {deed.group for deed in deeds if deed.houses}
        deeds = tuple(deed for deed in deeds if deed.group not in built)
    return Money(sum(bank_would_give(state, deed) for deed in deeds))


def raise_cash(table: Table, player: PlayerId, amount: Money) -> None:
    """Mortgages and sells until `amount` more is there, or nothing is left."""
    state = table.state
    target = state.cash(player) + amount
    while state.cash(player) < target:
        deeds = state.deeds_of(player)
        # Houses go before their street, also where the rules would take both at once.
        if bare := [d for d in deeds if not (d.mortgaged or mortgages.why_not_mortgage(state, player, d))]:
            cheapest = min(bare, key=lambda d: (state.has_whole_group(d), state.squares[d.square].price))
            state.rules.mortgaging.take_out(table, cheapest)
        elif built := [d for d in deeds if d.houses and not buildings.why_not_sell(state, player, d)]:
            buildings.sell_one(table, min(built, key=lambda d: (state.has_whole_group(d), d.square)))
        else:
            return
