"""The short game of the Lithuanian rulebook (L2)."""

from dataclasses import replace

from board_node.local_rules.lithuanian import LITHUANIAN
from board_node.rule_set import Ending
from board_node.state import BoardState


def _second_bankruptcy(state: BoardState) -> Ending | None:
    return Ending("second_bankruptcy") if state.bankruptcies >= 2 else None


QUICK = replace(LITHUANIAN, dealt_deeds=2, houses_to_a_hotel=3, ending=_second_bankruptcy)
