"""Everybody at once: picks among all that any player or the facilitator is offered."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from client.routes import ROUTES, kind_of
from protos.views_pb2 import Action

# How often each kind of action is picked, against USUAL for any other. What ends a game is rare.
USUAL = 10
CRAZE = 15
WEIGHTS = {
    "throw_dice": 150, "buy": 80, "decline": 30, "pass_bid": 50, "stay": 40, "settle": 25, "build": 40,
    "accept_offer": 40, "resume": 300, "rejoin": 40, "set_deed": 6, "undo": 6, "mortgage": 3, "exchange": 3,
    "sell": 3, "resign": 0.15, "ring_bell": 0.03, "pause": 0.5, "enrol": 0.3, "propose": 1,
    "set_rate": 1, "appoint": 1, "add_card": 1, "sign_passport": 1, "choose_anthem": 1, "set_stamps": 2,
    "set_cash": 6, "place_token": 3, "reject_offer": 3, "call_ballot": 0.5,
    "hurry": 3, "reseat": 2, "remove": 0.1, "revalue": 1, "call_off_revaluation": 1, "close_ballot": 2,
    "announce": 0.3, "set_bookmark": 0.3, "rename": 0.3, "erase": 0.3, "revoke_key": 0.3, "lock_room": 0.3,
    "reopen_names": 0.3, "enrol_roster": 0.1, "fill_tables": 0.05, "plan_cues": 0.3, "take_cue": 1,
    "hand_to_bot": 0.3, "give_warning": 0.06, "add_time": 2, "name_card": 80, "tick_off_deeds": 2,
    "join": 0.5, "spread_seats": 1, "start": 1, "approve": 2, "sing": 3,
}  # fmt: skip
# An action of these kinds leaves something open, which is filled in at random; or it is a guess.
_MAY_BE_REFUSED = {
    "make_offer", "accept_offer", "exchange", "undo", "place_token", "set_cash", "set_deed",
    "put_card_on_top", "add_card", "appoint", "set_stamps", "claim_rent",
    "reseat", "remove", "hand_to_bot", "revoke_key", "take_cue", "enter_sale", "revalue", "hurry",
    "erase", "rename",
}  # fmt: skip


class RandomPlayer:
    def __init__(self, random: Random) -> None:
        self._random = random
        self._weights = {kind: WEIGHTS.get(kind, USUAL) for kind in ROUTES}

    def change_mood(self) -> None:
        """A few kinds of action become a craze, so that rare things meet each other."""
        crazes = self._random.sample(list(ROUTES), len(ROUTES) // 6)
        self._weights = {kind: WEIGHTS.get(kind, USUAL) * (CRAZE if kind in crazes else 1) for kind in ROUTES}

    def pick(self, offered: Sequence[Action]) -> Action:
        """Twenty ways to do one thing make it likelier, but not twenty times."""
        kinds = [kind_of(action.command) for action in offered]
        each = {kind: self._weights[kind] / ways**0.7 for kind, ways in Counter(kinds).items()}
        return self._random.choices(offered, [each[kind] for kind in kinds])[0]


def is_promised(action: Action) -> bool:
    """Whether the ledger that offers it must accept it, however it has been filled in."""
    return kind_of(action.command) not in _MAY_BE_REFUSED and not action.opens_ms
