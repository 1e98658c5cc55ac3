"""Nothing done in the last fixing improves the standings (X1).

From the fixing before it until the end, money is changed at its value and no player can change a value.
"""

from coordinator.features import bell
from coordinator.features.market.state import Market
from coordinator.state import Phase, WorldState


def begins_at_ms(state: WorldState) -> int | None:
    """The time of the last fixing but one, if a bell is set. The bell comes before a fixing of its time."""
    if not (bell_ms := bell.rings_at_ms(state)):
        return None
    next_ms, period_ms = state.of(Market).next_fixing_ms, state.settings.fixing_seconds * 1000
    return next_ms + ((bell_ms - 1 - next_ms) // period_ms - 1) * period_ms


def has_begun(state: WorldState) -> bool:
    """Debts and journeys are still completed after the bell, also one that was rung without notice."""
    if state.phase is not Phase.PLAYING:
        return state.phase is not Phase.LOBBY
    begins_ms = begins_at_ms(state)
    return begins_ms is not None and begins_ms < state.of(Market).next_fixing_ms
