"""Plays for everybody: it picks at random among all that any player or the facilitator is offered."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from ledger.commands import COMMANDS, kind_of
from protos.views_pb2 import Action

# How often each kind of action is picked, against USUAL for any other. What ends a game is rare.
USUAL = 10.0
BOOST = 15
_KINDS_BY_WEIGHT = {
    300: "throw_dice resume",
    80: "buy choose name_card pass_bid stay rejoin",
    30: "decline settle build accept_offer claim_rent",
    6: "undo set_cash set_deed make_offer place_order",
    3: "turn_away mortgage exchange sell place_token reject_offer hurry start",
    1: "put_card_on_top reseat propose close_ballot approve sing take_cue tick_off_deeds spread_seats",
    2: "plead change_vote play_remotely tick_off_token even_tables revalue call_off_revaluation",
    0.5: "choose_token pause set_rate add_card set_stamps call_ballot add_time",
    2.5: "borrow bet_against repay",
    0.2: "resign join enrol appoint sign_passport choose_anthem announce set_bookmark rename erase",
    0.1: "revoke_key lock_room reopen_names enrol_roster plan_cues hand_to_bot remove",
    0.3: "plan_polls ask_poll close_poll show_poll open_worksheet set_regime set_policy",
    0.7: "vote_policy send_news",
    4: "answer_poll approve_answers withdraw_order call_off_news",
    0.05: "set_latecomers mute_room replace_key add_assistant dismiss_assistant",
    0.02: "fill_tables give_warning ring_bell",
}
WEIGHTS = dict.fromkeys(COMMANDS, USUAL) | {
    kind: weight for weight, kinds in _KINDS_BY_WEIGHT.items() for kind in kinds.split()
}
# An action of these kinds leaves something open, which is filled in at random; or it is a guess.
_MAY_BE_REFUSED = {
    "make_offer", "accept_offer", "exchange", "undo", "place_token", "set_cash", "set_deed",
    "put_card_on_top", "add_card", "appoint", "set_stamps", "claim_rent",
    "reseat", "remove", "hand_to_bot", "revoke_key", "take_cue", "enter_sale", "revalue", "hurry",
    "erase", "rename", "even_tables", "approve_answers", "ask_poll", "plan_polls", "place_order", "borrow",
    "bet_against",
}  # fmt: skip


class RandomPlayer:
    def __init__(self, random: Random) -> None:
        self._random = random
        self._weights = WEIGHTS

    def redraw_weights(self) -> None:
        """Makes a few kinds of action much likelier, so that rare things happen together."""
        boosted = self._random.sample(list(COMMANDS), len(COMMANDS) // 6)
        self._weights = WEIGHTS | {kind: WEIGHTS[kind] * BOOST for kind in boosted}

    def pick(self, offered: Sequence[Action]) -> Action:
        """Twenty ways to do one thing make it likelier, but not twenty times."""
        kinds = [kind_of(action.command) for action in offered]
        each = {kind: self._weights[kind] / ways**0.7 for kind, ways in Counter(kinds).items()}
        return self._random.choices(offered, [each[kind] for kind in kinds])[0]


def is_promised(action: Action) -> bool:
    """Whether the ledger that offers it must accept it, however it has been filled in."""
    return kind_of(action.command) not in _MAY_BE_REFUSED and not action.opens_ms
