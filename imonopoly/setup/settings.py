"""The settings, the words and numbers that each takes, and the presets."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from board_node.local_rules import RULE_SETS
from imonopoly.bad_input import BadInput, unknown
from ledger.refusals import Refusal, Why
from protos.game_pb2 import Settings

YES_OR_NO = ("yes", "no")
NONE = ("none",)
A_WEEK = 7 * 24 * 3600
USUAL_ENDING = "last_player"
_OWN_ENDINGS = dict.fromkeys(ending for rules in RULE_SETS.values() for ending in rules.endings)


@dataclass(frozen=True)
class Setting:
    words: tuple[str, ...] = ()
    numbers: range | None = None

    def word(self, key: str, typed: str) -> str:
        """One of its words, or the digits of one of its numbers."""
        word = _SYNONYMS.get(word := typed.strip().lower(), word)
        if word in self.words:
            return word
        if self.numbers and re.fullmatch(r"[0-9]{1,12}", word) and int(word) in self.numbers:
            return str(int(word))
        numbers = [f"a whole number from {self.numbers[0]} to {self.numbers[-1]}"] if self.numbers else []
        error = BadInput(f'{key} cannot be "{typed}"; it takes {" or ".join([*numbers, *self.words])}')
        if self.numbers:
            error.refusal = Refusal(Why.BAD_NUMBER, typed=typed, least=self.numbers[0], most=self.numbers[-1])
        raise error


SETTINGS = {
    "pace": Setting(("free", "baton")),
    "rent": Setting(("automatic", "notify", "silent")),
    "dice": Setting(("screen", "real")),
    "stamps_needed": Setting(numbers=range(101)),
    "extra_cards": Setting(("none", "one", "full")),
    "passports": Setting(("optional", "required")),
    "anthem": Setting(("honour", "heard")),
    "minutes": Setting(NONE, range(1, 100_001)),
    "rounds": Setting(NONE, range(1, 1_000_001)),
    "decision_seconds": Setting(NONE, range(1, A_WEEK + 1)),
    "move_gap_seconds": Setting(numbers=range(A_WEEK + 1)),
    "start_cash": Setting(NONE, range(1_000_000_001)),
    "deal_home": Setting(numbers=range(101)),
    "deal_abroad": Setting(numbers=range(101)),
    "ballots_from_minute": Setting(numbers=range(100_001)),
    "vote_gap_seconds": Setting(numbers=range(A_WEEK + 1)),
    "silence": Setting(YES_OR_NO),
    "nationalizations": Setting(NONE, range(1_000_001)),
    "devaluation": Setting(YES_OR_NO),
    "rejoin": Setting(YES_OR_NO),
    "carry_cash": Setting(YES_OR_NO),
    "approval": Setting(YES_OR_NO),
    "head_count": Setting(NONE, range(1, 1001)),
    "ending": Setting((USUAL_ENDING, *_OWN_ENDINGS)),
    "auction_seconds": Setting(numbers=range(1, A_WEEK + 1)),
    "claim_seconds": Setting(numbers=range(1, A_WEEK + 1)),
    "vote_seconds": Setting(numbers=range(1, A_WEEK + 1)),
}


@dataclass(frozen=True)
class Preset:
    changes: str  # from `plain`
    countries: tuple[str, ...] = ("us", "uk", "de")
    rules: str = "imoc"

    @property
    def settings(self) -> dict[str, str]:
        return dict(pair.split("=") for pair in f"{_PLAIN} {self.changes}".split())


_PLAIN = """
    pace=free rent=automatic dice=screen stamps_needed=1 extra_cards=one passports=optional anthem=honour
    minutes=none rounds=none decision_seconds=none move_gap_seconds=0 start_cash=none
    deal_home=0 deal_abroad=0 ballots_from_minute=0 vote_gap_seconds=0 silence=no nationalizations=none
    devaluation=yes rejoin=no carry_cash=yes auction_seconds=10 claim_seconds=60 vote_seconds=60
    approval=no head_count=none ending=last_player
"""
DEFAULT_PRESET = "party"
PRESETS = {
    "party": Preset("""
        rent=notify stamps_needed=2 anthem=heard minutes=90 decision_seconds=45 move_gap_seconds=20
        start_cash=2500 deal_home=2 deal_abroad=2 ballots_from_minute=20 vote_gap_seconds=300
        nationalizations=1 rejoin=yes
    """),
    "classroom": Preset("""
        stamps_needed=2 extra_cards=none minutes=25 decision_seconds=20 move_gap_seconds=20 start_cash=2500
        deal_home=1 deal_abroad=2 ballots_from_minute=12 vote_gap_seconds=120 silence=yes
        nationalizations=1 rejoin=yes approval=yes
    """),
    "cardboard": Preset("""
        rent=notify dice=real stamps_needed=4 extra_cards=none anthem=heard minutes=180 vote_gap_seconds=300
        devaluation=no rejoin=yes
    """),
    "faithful": Preset("""
        pace=baton rent=silent stamps_needed=4 extra_cards=full passports=required anthem=heard minutes=180
        devaluation=no
    """),
    "plain": Preset(""),
    "classic": Preset("extra_cards=none", countries=("us",), rules="official"),
}
_SYNONYMS = {"true": "yes", "on": "yes", "false": "no", "off": "no", "honor": "honour"}


def preset_named(name: str) -> Preset:
    if name not in PRESETS:
        raise unknown("preset", name, PRESETS)
    return PRESETS[name]


def read_value(key: str, typed: str) -> str | int | bool | None:
    if key not in SETTINGS:
        rate = re.fullmatch(r"[a-z_ ]*rates?[._ -]([a-z]{2}(-[0-9]+)?)", key)
        raise unknown("setting", key, [f"rate.{rate[1]}"] if rate else [*SETTINGS, "rate.CC"])
    setting = SETTINGS[key]
    if (word := setting.word(key, typed)) not in setting.words:
        return int(word)
    return word == "yes" if setting.words == YES_OR_NO else None if setting.numbers else word


def resolve(preset: str, changes: Mapping[str, str]) -> Settings:
    settings = Settings(preset=preset)
    for key, typed in {**_usual(preset, changes.get("minutes")), **changes}.items():
        if (value := read_value(key, typed)) is not None:
            setattr(settings, key, value)
    return settings


def changes_in(settings: Settings) -> dict[str, str]:
    """What differs from its preset, as it would be typed."""
    usual = _usual(settings.preset, _spelled(settings, "minutes"))
    return {key: typed for key in SETTINGS if (typed := _spelled(settings, key)) != usual[key]}


def _usual(preset: str, minutes: str | None) -> Mapping[str, str]:
    """In a game of another length than its preset's, ballots open after the same share of it."""
    usual = preset_named(preset).settings
    wanted, length = (
        read_value("minutes", minutes or usual["minutes"]),
        read_value("minutes", usual["minutes"]),
    )
    if not (wanted and length):
        return usual
    return {
        **usual,
        "ballots_from_minute": str(int(usual["ballots_from_minute"]) * int(wanted) // int(length)),
    }


def _spelled(settings: Settings, key: str) -> str:
    if SETTINGS[key].words == NONE and not settings.HasField(key):  # type: ignore[arg-type]
        return NONE[0]
    value = getattr(settings, key)
    if value == "":  # the game was stored before there was such a setting
        return SETTINGS[key].words[0]
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)
