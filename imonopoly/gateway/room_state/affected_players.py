"""Whom a ledger's change concerns, and who must therefore see it at once."""

from collections.abc import Mapping

from protos.views_pb2 import BoardView, WorldView

Offers = Mapping[str, object]  # by player


def of_board(before: BoardView, after: BoardView, was_offered: Offers, is_offered: Offers) -> set[str]:
    """Names players by their ids, and a table's screen by its country."""
    return {
        after.country,
        *(seat.player for view in (before, after) for seat in view.seats),
        *(holder for holder, _ in _holdings(before) ^ _holdings(after) if holder),
        *_whose_actions_differ(was_offered, is_offered),
    }


def of_world(before: WorldView, after: WorldView, was_offered: Offers, is_offered: Offers) -> set[str] | None:
    """Gives None if the change concerns everybody."""
    if _for_all(before) != _for_all(after):
        return None
    players, acting = {p.id: p for p in before.players}, _whose_actions_differ(was_offered, is_offered)
    changed = [player for player in after.players if player.id in acting or player != players.get(player.id)]
    gone = players.keys() - {player.id for player in after.players}
    return {*gone, *(name for player in changed for name in (player.id, player.country))}


def _holdings(board: BoardView) -> set[tuple[str, bytes]]:
    return {
        *((account.player, account.SerializeToString()) for account in board.accounts),
        *((deed.owner, deed.SerializeToString()) for deed in board.deeds),
        *((card.holder, card.SerializeToString()) for card in board.cards),
        *((piece.player, piece.SerializeToString()) for piece in board.pieces),
    }


def _for_all(world: WorldView) -> tuple[object, ...]:
    money = [(nation.rate, nation.revaluation) for nation in world.nations]
    access = dict(world.key_generations), world.closed
    time = world.phase, world.paused, world.clock.halted, world.bell_ms
    return time, list(world.announcements), money, access, world.market


def _whose_actions_differ(before: Offers, after: Offers) -> set[str]:
    return {player for player in before.keys() | after.keys() if before.get(player) != after.get(player)}
