"""A replay is projected, so with `approval` it shows only what a shared screen may."""

from collections.abc import Mapping

from coordinator import approvals
from coordinator.state import WorldState
from protos.ledger_pb2 import Paper


def fit_to_show(papers: Mapping[str, Paper], ever_enrolled: set[str], last: WorldState) -> dict[str, Paper]:
    """Only the latest wording of a paper is kept, so the last state decides for the whole game."""
    fit = dict(papers)
    for player in ever_enrolled if last.settings.approval else ():
        # Someone may have been struck off because of their name.
        if player not in last.players or approvals.is_withheld(last, approvals.NAME, player):
            fit[player] = Paper(name=f"#{player.removeprefix('p')}")
    for paper, country in last.unapproved:
        if paper == approvals.ANTHEM and approvals.is_withheld(last, paper, country):
            fit.pop(f"anthem/{country}", None)
    return fit
