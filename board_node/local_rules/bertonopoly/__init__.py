"""Bertonopoly (L4): fourteen changes to standard play, numbered as their author numbers them."""

from dataclasses import replace

from board_node.local_rules.bertonopoly import (
    chance,
    chest,
    decks,
    hotels,
    moving,
    selling_back,
    taxes,
    turn,
)
from board_node.local_rules.official import OFFICIAL
from board_node.rules import distances, journeys
from ledger.money import POT
from protos.board_events_pb2 import MoneyMoved

BERTONOPOLY = replace(
    OFFICIAL,
    dealt_deeds=2,  # 1
    deal_is_free=True,
    ending=hotels.ending,  # 2
    valuation=hotels.valuation,
    pieces=hotels.pieces,
    hotels=0,  # 3
    after_throw=("last_turn", "sum_or_half"),  # 4
    is_double=lambda dice: False,  # 5
    fees_to=POT,  # 6, 7
    upkeep=taxes.upkeep,
    board=decks.face_down,  # 9, 10
    kept_effects=decks.EFFECTS,
    extra_cards={"one": "none", "full": "none"},
    plays={**chance.PLAYS, **chest.PLAYS},
    trader=turn.trader,  # 11
    why_not_build=turn.why_not_build,
    jail_holds=False,  # 12
    mortgaging=selling_back.MORTGAGING,  # 13
    after_decline=(),  # 14
    passings={"go": ("salary", "hotel"), "tax": ("tax",)},
    landings={**OFFICIAL.landings, "tax": (), "railroad": ("deed", "journey")},
    steps={
        **OFFICIAL.steps,
        "hotel": hotels.place,
        "last_turn": hotels.note_last_turn,
        "sum_or_half": moving.sum_or_half,
        "journey": moving.offer_jump,
        "tax": taxes.pay,
        "card": decks.draw,
        "pot": chest.win_bequests,
        "ask_chance_throw": chance.ask_throw,
        "chance_hit": chance.hit,
    },
    questions={
        **OFFICIAL.questions,
        distances.DISTANCE: distances.QUESTION,
        journeys.JOURNEY: moving.JUMP_QUESTION,
        chance.THROW: chance.QUESTION,
    },
    after_event={**turn.SEQUELS, MoneyMoved: chest.note_bequest},
    forecasts={
        **OFFICIAL.forecasts,
        "tax": lambda state, step: -taxes.due(state, step),
        "card": decks.forecast,
        "pot": lambda state, step: chest.bequests(state),
    },
)
