"""Random settings and countries, chosen so that a short game gets into debt, trades and travels."""

from random import Random

from board_node import editions
from board_node.local_rules import MOVE_TOGETHER, RULE_SETS
from imonopoly.setup.plan import RATE, Plan
from imonopoly.setup.settings import SETTINGS

_VALUES = {
    "stamps_needed": ("0", "1", "1", "2"),
    "minutes": ("none", "none", "30"),
    "rounds": ("none", "30"),
    "decision_seconds": ("none", "5", "30"),
    "move_gap_seconds": ("0", "5"),
    "start_cash": ("0", "20", "150", "600", "1500"),
    "deal_home": ("0", "3", "9"),
    "deal_abroad": ("0", "2", "6"),
    "vote_gap_seconds": ("0", "60"),
    "latecomers": ("wait", "wait", "wait", "admit"),
    "seats": ("none", "plus_two", "2", "3"),
    "nationalizations": ("none", "1"),
    "market": ("off", "off", "mixed", "mixed", "peg", "float"),
    "fixing_seconds": ("5", "15"),
    "news_items": ("3", "40"),
    "reserves_percent": ("2", "20"),
}
_RATES = ("37/2", "2/3", "7")


def random_plan(random: Random) -> Plan:
    codes = random.sample(editions.codes(), random.choice([1, 2, 2, 3, 3, 4]))
    settings = {key: random.choice(setting.words) for key, setting in SETTINGS.items() if not setting.numbers}
    settings |= {key: random.choice(values) for key, values in _VALUES.items()}
    settings |= {RATE + code: random.choice(_RATES) for code in codes[1:] if random.random() < 0.5}
    rules = [random.choice(list(RULE_SETS)) for _ in codes]
    if settings["pace"] == "together":  # or few such games would have a table that plays so
        rules = [random.choice([*MOVE_TOGETHER, name]) for name in rules]
    if len(rules) > 1 or settings["ending"] not in RULE_SETS[rules[0]].endings:
        del settings["ending"]
    countries = [f"{code}:{name}" for code, name in zip(codes, rules, strict=True)]
    return Plan("plain", countries, settings, bots=random.randint(len(codes) + 1, 3 * len(codes) + 2))
