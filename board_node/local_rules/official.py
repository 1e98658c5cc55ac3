"""Standard play (S1 to S13)."""

from board_node.rule_set import RuleSet
from board_node.rules import (
    buildings,
    buying,
    cardboard,
    cards,
    estates,
    jail,
    movement,
    questions,
    rent,
    throwing,
)
from ledger.money import BANK

OFFICIAL = RuleSet(
    start_cash=1500,
    dice=throwing.two_dice,
    is_double=throwing.is_double,
    earns_throw=throwing.earns_throw,
    after_throw=("follow_throw",),
    passings={"go": ("salary",)},
    landings={
        "street": ("deed",),
        "railroad": ("deed",),
        "utility": ("deed",),
        "chance": ("card",),
        "chest": ("card",),
        "tax": ("tax",),
        "go_to_jail": ("go_to_jail",),
        "free_parking": ("pot",),  # which only a resignation fills under these rules
    },
    steps={
        "follow_throw": movement.follow_throw,
        "move": movement.move_by_throw,
        "salary": movement.pay_salary,
        "tax": movement.pay_tax,
        "pot": movement.win_pot,
        "go_to_jail": jail.go_to_jail,
        "card": cards.draw,
        "deed": buying.visit,
        "deed_with_fresh_throw": buying.visit_with_fresh_throw,
        "auction": buying.auction_deed,
    },
    effects=cards.EFFECTS,
    questions={
        questions.THROW: jail.ASKING_TO_THROW,
        throwing.UTILITY_THROW: throwing.ASKING,
        jail.JAIL_EXIT: jail.ASKING_TO_LEAVE,
        buying.BUY: buying.ASKING,
        cards.CARD: cardboard.ASKING_FOR_CARD,
    },
    lots={buying.DEED: buying.LOT, "house": buildings.LOT, "hotel": buildings.LOT},
    rent=rent.rent,
    claim_moves=2,
    fees_to=BANK,
    houses=32,
    hotels=12,
    houses_to_a_hotel=4,
    interest_percent=10,
    trades_buildings=False,
    card_after_last_jail_throw=True,
    estate_to_bank=estates.auctioned,
)
