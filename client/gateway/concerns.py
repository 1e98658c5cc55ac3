"""Whom a ledger's change concerns, and who must therefore see it at once."""

from collections.abc import Mapping, Sequence

from protos.views_pb2 import Action, BoardView, WorldView

Offered = Mapping[str, Sequence[Action]]


def of_board(before: BoardView, after: BoardView, was_offered: Offered, is_offered: Offered) -> set[str]:
    """Players by their ids, and a table's screen by its country."""
    accounts = {account.player: account for account in before.accounts}
    return {
        after.country,
        *(seat.player for view in (before, after) for seat in view.seats),
        *(account.player for account in after.accounts if account != accounts.get(account.player)),
        *_whose_actions_differ(was_offered, is_offered),
    }


def of_world(
    before: WorldView, after: WorldView, was_offered: Offered, is_offered: Offered
) -> set[str] | None:
    """None for everybody."""
    if _for_all(before) != _for_all(after):
        return None
    players, acting = {p.id: p for p in before.players}, _whose_actions_differ(was_offered, is_offered)
    changed = [player for player in after.players if player.id in acting or player != players.get(player.id)]
    gone = players.keys() - {player.id for player in after.players}
    return {*gone, *(name for player in changed for name in (player.id, player.country))}


def _for_all(world: WorldView) -> tuple[object, ...]:
    money = [(nation.rate, nation.revaluation) for nation in world.nations]
    return world.phase, world.paused, world.clock.halted, world.bell_ms, list(world.announcements), money


def _whose_actions_differ(before: Offered, after: Offered) -> set[str]:
    return {player for player in before.keys() | after.keys() if before.get(player) != after.get(player)}
