"""Newopoly: a shorter board, a card every turn, and the Fast Play die (L5)."""

from dataclasses import replace

from board_node.local_rules.newopoly import board, endings, fast_play, passing, prisoners, turn_card
from board_node.local_rules.official import OFFICIAL
from board_node.rules import distances

NEWOPOLY = replace(
    OFFICIAL,
    board=board.reconstruct,
    extra_cards={"full": "one"},
    before_throw=("turn_card",),
    dice=fast_play.dice,
    setting_out=passing.set_out,
    passings={"go": ("cross_go_line",), "railroad": ("toll",)},
    steps={
        **OFFICIAL.steps,
        "turn_card": turn_card.draw,
        "move": fast_play.move,
        "cross_go_line": passing.cross_go_line,
        "toll": passing.pay_toll,
        "auction": prisoners.auction_deed,
        "deed_after_journey": prisoners.visit_after_journey,
    },
    forecasts={
        **OFFICIAL.forecasts,
        "cross_go_line": OFFICIAL.forecasts["salary"],
        "toll": OFFICIAL.forecasts["deed"],
    },
    effects=turn_card.EFFECTS,
    questions={**OFFICIAL.questions, distances.DISTANCE: distances.QUESTION},
    throws_afresh_after_card=True,  # a card comes before the dice, so there is no throw to go by
    rent=prisoners.rent,
    why_not_build=prisoners.why_not_build,
    pieces=endings.pieces,
    most_players=6,
    ending=endings.ending,
    endings=tuple(endings.CONTESTS),
    valuation=endings.valuation,
)
