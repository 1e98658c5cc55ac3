"""A replay is projected, so it shows what a shared screen may: short names, and only what is approved."""

from collections.abc import Mapping

from coordinator.features.approvals import NAME, Unapproved, is_withheld
from coordinator.names import public_name
from coordinator.state import WorldState
from protos.ledger_pb2 import Paper


def fit_to_show(personal_data: Mapping[str, Paper], last: WorldState) -> dict[str, Paper]:
    """Only the latest wording of a name or text is kept, so the last state decides for the whole game."""
    withheld = {
        whose if paper == NAME else f"{paper}/{whose}"
        for paper, whose in last.of(Unapproved).since
        if is_withheld(last, paper, whose)
    }
    return {
        key: Paper(name=public_name(paper)) if key in last.players else paper
        for key, paper in personal_data.items()
        if key not in withheld and (key in last.players or not paper.name)  # a dropped absentee has no part
    }
