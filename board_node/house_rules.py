"""What a facilitator's own edition may change in whichever rule set it is played by."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from board_node.rule_set import RuleSet
from board_node.rules import movement
from board_node.table import Table
from ledger.money import BANK, POT
from protos.board_events_pb2 import Step

_YES_OR_NO = ("yes", "no")


@dataclass(frozen=True)
class HouseRule:
    change: Callable[[RuleSet, str], RuleSet]
    words: tuple[str, ...] = ()
    numbers: range | None = None


def with_house_rules(rules: RuleSet, house_rules: Mapping[str, str]) -> RuleSet:
    for name, rule in HOUSE_RULES.items():
        if name in house_rules:
            rules = rule.change(rules, house_rules[name])
    return rules


def _pot(rules: RuleSet, wanted: str) -> RuleSet:
    if wanted == "no":
        return replace(rules, fees_to=BANK)
    others = (step for step in rules.landings.get("free_parking", ()) if step != "pot")
    landings = {**rules.landings, "free_parking": ("pot", *others)}
    return replace(rules, fees_to=POT, landings=landings, steps={"pot": movement.win_pot, **rules.steps})


def _double_salary(rules: RuleSet, wanted: str) -> RuleSet:
    if wanted == "no":
        return rules
    return replace(
        rules,
        landings={**rules.landings, "go": ("second_salary", *rules.landings.get("go", ()))},
        steps={**rules.steps, "second_salary": movement.pay_salary},
    )


def _auctions(rules: RuleSet, wanted: str) -> RuleSet:
    if wanted == "yes":
        return rules
    return replace(rules, steps={**rules.steps, "auction": _hold_no_auction})


def _hold_no_auction(table: Table, step: Step) -> None:
    """The deed stays with the bank."""


def _limit(typed: str) -> int | None:
    return None if typed == "unlimited" else int(typed)


HOUSE_RULES = {
    "start_cash": HouseRule(lambda rules, n: replace(rules, start_cash=int(n)), numbers=range(1_000_001)),
    "free_parking_pot": HouseRule(_pot, _YES_OR_NO),
    "double_salary_on_go": HouseRule(_double_salary, _YES_OR_NO),
    "auctions": HouseRule(_auctions, _YES_OR_NO),
    "houses": HouseRule(lambda rules, n: replace(rules, houses=_limit(n)), ("unlimited",), range(1001)),
    "hotels": HouseRule(lambda rules, n: replace(rules, hotels=_limit(n)), ("unlimited",), range(1001)),
    "interest_percent": HouseRule(
        lambda rules, n: replace(rules, interest_percent=int(n)), numbers=range(101)
    ),
    "trade_buildings": HouseRule(
        lambda rules, word: replace(rules, trades_buildings=word == "yes"), _YES_OR_NO
    ),
}
