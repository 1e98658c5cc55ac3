"""The organizers' changes to standard play."""

from dataclasses import replace

from board_node.local_rules.official import OFFICIAL
from board_node.rules import estates
from ledger.money import POT

IMOC = replace(
    OFFICIAL,
    fees_to=POT,  # M1
    houses=None,  # M2
    hotels=None,
    interest_percent=0,  # M3
    trades_buildings=True,  # M4
    estate_to_bank=estates.to_pot_and_citizens,  # M5
    card_after_last_jail_throw=False,  # M6
)
