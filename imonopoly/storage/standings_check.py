"""The final standings must be what the boards held, counted as their rule sets count."""

from collections.abc import Mapping

from board_node.rules.holdings import worth_by_player
from board_node.state import BoardState
from coordinator.features.ending import standings
from coordinator.state import WorldState


def why_miscounted(world: WorldState, boards: Mapping[str, BoardState]) -> str | None:
    if world.standings is None:
        return None
    recounted = standings(world, {country: worth_by_player(board) for country, board in boards.items()})
    announced = {row.player: row for row in world.standings.players}
    for row in recounted.players:
        told = announced.get(row.player)
        if not told or (told.rank, told.net_worth) != (row.rank, row.net_worth):
            return f"the standings do not give {row.player} rank {row.rank} and a worth of {row.net_worth}"
    return None
