"""The edition for sore losers (L6): bad luck earns coins, and coins buy a top hat that turns luck round."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from board_node.local_rules.official import OFFICIAL
from board_node.local_rules.sore_losers import coins, ending, free_houses, player_flags, top_hat, traps
from board_node.state import BoardState
from board_node.table import Table
from protos import board_events_pb2 as events
from protos.reports_pb2 import Departed
from protos.views_pb2 import Piece

_PICKS = (coins.TO_TAKE, coins.TO_LOSE, traps.THEFT, free_houses.FREE_HOUSE)


def _after_jailing(table: Table, jailed: events.Jailed) -> None:
    traps.slip_away(table, jailed.player)
    coins.after_jailing(table, jailed)


def _after_leaving(table: Table, left: Departed | events.SeatVacated) -> None:
    traps.slip_away(table, left.player)
    top_hat.give_up(table, left.player)
    traps.skip_the_trapped(table)


def _pieces(state: BoardState) -> Iterator[Piece]:
    hands = Counter(kept.holder for kept in state.kept.values() if kept.card.effect == coins.COIN)
    for player in sorted({*state.seats, *hands}):
        yield Piece(kind=coins.COIN, player=player, count=hands[player], most=coins.FULL_HAND)
    wearer = player_flags.wearer(state)
    square = state.tokens[wearer].square if wearer else None
    yield Piece(kind="top_hat", player=wearer, square=square, count=1)
    for player in player_flags.trapped(state):
        yield Piece(kind="trapped", player=player, square=square, count=1)
    for deed in state.deeds.values():
        if deed.houses and not deed.owner:
            yield Piece(kind="unowned_house", square=deed.square, count=deed.houses)


SORE_LOSERS = replace(
    OFFICIAL,
    leading_throw=min,
    after_throw=("free_house", *OFFICIAL.after_throw),
    landings={
        **OFFICIAL.landings,
        **dict.fromkeys(("street", "railroad", "utility"), ("own_deed", "deed")),
        "free_parking": (*OFFICIAL.landings["free_parking"], "free_parking"),
    },
    steps={
        **OFFICIAL.steps,
        **top_hat.STEPS,
        "own_deed": coins.visit_own_deed,
        "deed_after_journey": coins.visit_after_journey,
        "free_parking": coins.visit_free_parking,
        "free_house": free_houses.offer_house,
        "theft": traps.offer_theft,
    },
    effects={**OFFICIAL.effects, **top_hat.EFFECTS},
    forecasts={**OFFICIAL.forecasts, **top_hat.FORECASTS},
    questions={**OFFICIAL.questions, **{pick.kind: pick.question_kind for pick in _PICKS}},
    plays={"hat": top_hat.TAKING},
    pieces=_pieces,
    after_event={
        events.Arrived: coins.after_arrival,
        events.MoneyMoved: coins.after_payment,
        events.CardTransferred: coins.after_handing_over,
        events.Jailed: _after_jailing,
        events.TokenMoved: traps.after_moving,
        events.MoveEnded: lambda table, ended: traps.skip_the_trapped(table),
        events.DeedTransferred: ending.after_purchase,
        events.SeatVacated: _after_leaving,
        Departed: _after_leaving,
    },
    rent=free_houses.rent,
    upkeep=free_houses.exposure,
    settles_rent=top_hat.turn_rent_round,
    trades_buildings=True,
    buildings_sleep=False,
    buildings_are_permanent=True,
    ending=ending.sold_out,
    before_the_count=ending.pay_last_rents,
    valuation=ending.by_last_rent,
)
