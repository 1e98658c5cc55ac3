"""The settings, the words and numbers that each takes, and the presets."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from board_node.local_rules import RULE_SETS
from coordinator.features.market.regimes import STARTING_REGIMES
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
    about: str = ""

    @property
    def takes(self) -> str:
        numbers = [f"a whole number from {self.numbers[0]} to {self.numbers[-1]}"] if self.numbers else []
        return " or ".join([*numbers, *self.words])

    def word(self, key: str, typed: str) -> str:
        """Gives the typed value as one of the setting's words, or as the digits of one of its numbers."""
        if (word := typed.strip().lower()) not in self.words:
            word = _SYNONYMS.get(word, word)
        if word in self.words:
            return word
        if self.numbers and re.fullmatch(r"[0-9]{1,12}", word) and int(word) in self.numbers:
            return str(int(word))
        error = BadInput(f'{key} cannot be "{typed}"; it takes {self.takes}')
        if self.numbers:
            error.refusal = Refusal(Why.BAD_NUMBER, typed=typed, least=self.numbers[0], most=self.numbers[-1])
        raise error


MARKET_FIGURES = {
    "fixing_seconds": Setting(numbers=range(1, 3601), about="How often the market fills its orders (X3)."),
    "fee_percent": Setting(numbers=range(51), about="The central bank's fee on an order (X3)."),
    "depth_percent": Setting(
        numbers=range(1, 10_001),
        about="The market's depth, as a share of all starting cash. The deeper it is, the less a sale "
        "moves a price (X4).",
    ),
    "news_items": Setting(
        numbers=range(101),
        about="About how often a floating country gets news in a game, or in 25 minutes if no time is "
        "set (X5).",
    ),
    "news_least_percent": Setting(
        numbers=range(1, 51), about="The least by which news changes a value (X5)."
    ),
    "news_most_percent": Setting(numbers=range(1, 51), about="The most by which news changes a value (X5)."),
    "news_lead_seconds": Setting(
        numbers=range(3601), about="How much earlier a table hears its own news (X5)."
    ),
    "reserves_percent": Setting(numbers=range(101), about="A peg's reserves, as a share of the depth (X6)."),
    "break_percent": Setting(
        numbers=range(1, 91), about="How far a currency falls when its peg breaks (X6)."
    ),
    "loan_limit": Setting(numbers=range(1_000_001), about="The most that a player may borrow in all (X7)."),
    "interest_percent": Setting(numbers=range(101), about="What a loan costs a minute (X7)."),
    "defend_interest_percent": Setting(
        numbers=range(101), about="What a loan in a defended currency costs a minute (X8)."
    ),
    "defend_salary_percent": Setting(
        numbers=range(101), about="How much of its salary a country pays while it defends its peg (X8)."
    ),
    "let_go_percent": Setting(
        numbers=range(1, 91), about="How far a currency falls when its peg is let go (X8)."
    ),
    "controls_limit": Setting(
        numbers=range(1_000_001), about="The most that a player may sell at one fixing under controls (X8)."
    ),
    "exports_percent": Setting(
        numbers=range(101), about="The share of a currency's fall by which its salary gains in worth (X9)."
    ),
}
SETTINGS = {
    "pace": Setting(
        ("free", "baton", "together"),
        about="Whether each table takes turns at its own speed, the tables throw in turn, or everybody moves "
        "at once in rounds (I5, I6, I21).",
    ),
    "rent": Setting(
        ("automatic", "notify", "silent"),
        about="Whether rent is paid unasked, asked for with a tap, or must be noticed by the owner (S5).",
    ),
    "dice": Setting(
        ("screen", "real"), about="Who throws. With real dice the program never throws a move for anyone."
    ),
    "stamps_needed": Setting(
        numbers=range(101), about="How many stamps a foreigner needs before singing for citizenship (I13)."
    ),
    "extra_cards": Setting(
        ("none", "one", "full"), about="Which return cards and summonses are added to the decks (I11)."
    ),
    "passports": Setting(
        ("optional", "required"), about="Whether the start waits until every passport is valid (I3)."
    ),
    "anthem": Setting(("honour", "heard"), about="Whether an officer must confirm the singing (I13)."),
    "minutes": Setting(NONE, range(1, 100_001), about="The game ends after this many minutes (I18)."),
    "rounds": Setting(NONE, range(1, 1_000_001), about="The game ends after this many rounds (I18)."),
    "decision_seconds": Setting(
        NONE,
        range(1, A_WEEK + 1),
        about="After this long the program throws, declines, stays or settles a debt for a player.",
    ),
    "move_gap_seconds": Setting(
        numbers=range(A_WEEK + 1),
        about="The least time between the starts of one player's moves (I6), or the least length of a round.",
    ),
    "start_cash": Setting(
        NONE,
        range(1_000_000_001),
        about="The starting cash. With none it is the rule set's: 1,500, or 2,500 with the speed die.",
    ),
    "deal_home": Setting(
        numbers=range(101),
        about="How many deeds of their own country each player is dealt at the start (I20).",
    ),
    "deal_abroad": Setting(
        numbers=range(101), about="How many foreign deeds each player is dealt at the start (I20)."
    ),
    "ballots_from_minute": Setting(
        numbers=range(100_001),
        about="Ballots may open from this minute (I14). Unless it is set, it is scaled with `minutes`.",
    ),
    "vote_gap_seconds": Setting(
        numbers=range(A_WEEK + 1),
        about="The least time from the end of a country's ballot until its next is proposed (I14).",
    ),
    "silence": Setting(
        YES_OR_NO, about="What a missing vote counts as. No ballot passes without a yes (I14)."
    ),
    "nationalizations": Setting(
        NONE,
        range(1_000_001),
        about="How many ballots may pass in each country. With none there is no limit (I14).",
    ),
    "devaluation": Setting(YES_OR_NO, about="Whether the facilitator may change a rate during play (I12)."),
    "rejoin": Setting(YES_OR_NO, about="Whether a bankrupt player may come back (I19)."),
    "carry_cash": Setting(YES_OR_NO, about="Whether a traveller's cash is exchanged on the way (I12)."),
    "approval": Setting(
        YES_OR_NO,
        about="Whether typed names, drawings and anthems need approval before a shared screen shows them, "
        "and a game that has started is hidden from those who have not been admitted.",
    ),
    "head_count": Setting(
        NONE,
        range(1, 1001),
        about="This many people can join, and the next new name waits to be admitted. "
        "With none it is the size of the class list, or without a list eight to a table.",
    ),
    "seats": Setting(
        (*NONE, "plus_two"),
        range(1, 1001),
        about="How many may sit at a table. With `plus_two` it is two more than began there (I24).",
    ),
    "latecomers": Setting(
        ("wait", "admit"),
        about="Whether a latecomer waits for the facilitator, or gets a seat with the room code alone (I19). "
        "The console can change it during play.",
    ),
    "table_numbers": Setting(YES_OR_NO, about="Whether screens and signs give each table a number."),
    "private_ranks": Setting(
        YES_OR_NO,
        about="Whether the room is shown only the leaders and the awards, and each player their own rank. "
        "The console shows every rank.",
    ),
    "ending": Setting(
        (USUAL_ENDING, *_OWN_ENDINGS),
        about="How Newopoly ends when it is the only table. Any other game takes only `last_player`.",
    ),
    "auction_seconds": Setting(
        numbers=range(1, A_WEEK + 1),
        about="An auction closes this long after its last bid (S3), or after its opening if it is sealed.",
    ),
    "claim_seconds": Setting(
        numbers=range(1, A_WEEK + 1), about="Rent claims lapse when a table has stood empty this long (S5)."
    ),
    "vote_seconds": Setting(numbers=range(1, A_WEEK + 1), about="How long a ballot stays open (I14)."),
    "open_ballots": Setting(
        YES_OR_NO,
        about="Whether a ballot stays open for its time, while citizens plead and change their votes. "
        "Otherwise it closes once its result is certain (I14).",
    ),
    "majority": Setting(
        YES_OR_NO,
        about="Whether more than half of the citizens can pass a ballot. Otherwise it takes all (I14).",
    ),
    "market": Setting(
        ("off", *STARTING_REGIMES),
        about="The currency market. The first country is fixed, and the others are pegged or float. "
        "With `mixed` the second is pegged and the rest float (X2).",
    ),
    **MARKET_FIGURES,
}


@dataclass(frozen=True)
class Preset:
    about: str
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
    open_ballots=no majority=no
    seats=none latecomers=wait table_numbers=no private_ranks=no
    market=off fixing_seconds=15 fee_percent=1 depth_percent=100 news_items=3 news_least_percent=10
    news_most_percent=25 news_lead_seconds=45 reserves_percent=20 break_percent=30 loan_limit=1000
    interest_percent=1 defend_interest_percent=5 defend_salary_percent=50 let_go_percent=15
    controls_limit=100 exports_percent=50
"""
_CLASSROOM = """
    pace=together stamps_needed=6 extra_cards=none minutes=25 decision_seconds=20 move_gap_seconds=20
    start_cash=12000 deal_home=0 deal_abroad=3 ballots_from_minute=7 vote_gap_seconds=120 silence=yes
    nationalizations=1 open_ballots=yes rejoin=yes approval=yes seats=plus_two private_ranks=yes
    loan_limit=6000
"""
RATE_ABOUT = (
    "The units of that currency for one of the first country's. By default all salaries are equal (I12)."
)
DEFAULT_PRESET = "party"
PRESETS = {
    "party": Preset(
        "It takes 90 minutes with phones. Owners tap to ask for rent, and anthems are heard.",
        """
        rent=notify stamps_needed=4 anthem=heard minutes=90 decision_seconds=45 move_gap_seconds=20
        start_cash=7000 deal_home=0 deal_abroad=4 ballots_from_minute=20 vote_gap_seconds=300
        nationalizations=1 open_ballots=yes rejoin=yes seats=plus_two loan_limit=3500
    """,
    ),
    "classroom": Preset(
        "It takes 25 minutes of a lesson. Everybody moves at once, and ballots open in minute 7.",
        _CLASSROOM,
    ),
    "market": Preset(
        "It is `classroom` with a currency market: the first country is fixed, the second pegged, "
        "and the rest float.",
        f"""{_CLASSROOM}
        market=mixed news_items=8 news_least_percent=20 news_most_percent=40 loan_limit=40000
        depth_percent=440 reserves_percent=25
    """,
    ),
    "icebreaker": Preset(
        "It takes 15 minutes for up to 300 strangers, who move at once at numbered tables and travel often.",
        """
        pace=together stamps_needed=1 extra_cards=one minutes=15 decision_seconds=15 move_gap_seconds=15
        start_cash=8000 deal_home=1 deal_abroad=1 ballots_from_minute=4 vote_gap_seconds=120 silence=yes
        majority=yes vote_seconds=30
        nationalizations=1 open_ballots=yes rejoin=yes approval=yes seats=plus_two table_numbers=yes
        loan_limit=4000
    """,
    ),
    "cardboard": Preset(
        "Real dice are thrown and typed in, and decisions have no deadlines.",
        """
        rent=notify dice=real stamps_needed=4 extra_cards=none anthem=heard minutes=180 vote_gap_seconds=300
        devaluation=no rejoin=yes
    """,
    ),
    "faithful": Preset(
        "It is the organizers' own game: one baton, rent that must be noticed, and passports.",
        """
        pace=baton rent=silent stamps_needed=4 extra_cards=full passports=required anthem=heard minutes=180
        devaluation=no
    """,
    ),
    "plain": Preset("It has no clocks, and as little in the way as possible.", ""),
    "classic": Preset(
        "It is ordinary Monopoly on one board.", "extra_cards=none", countries=("us",), rules="official"
    ),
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
        return int(word) if setting.words in ((), NONE) else word
    if setting.words == YES_OR_NO:
        return word == "yes"
    return None if setting.numbers and word in NONE else word


def resolve(preset: str, changes: Mapping[str, str]) -> Settings:
    settings = Settings(preset=preset)
    for key, typed in {**_usual(preset, changes.get("minutes")), **changes}.items():
        if (value := read_value(key, typed)) is not None:
            setattr(settings, key, value)
    return settings


def changes_in(settings: Settings) -> dict[str, str]:
    """Gives the settings that differ from the preset, as they would be typed."""
    usual = _usual(settings.preset, _spelled(settings, "minutes"))
    # A game that was stored before there was a market has none of its figures.
    keys = (key for key in SETTINGS if settings.market or key not in MARKET_FIGURES)
    return {key: typed for key in keys if (typed := _spelled(settings, key)) != usual[key]}


def _usual(preset: str, minutes: str | None) -> Mapping[str, str]:
    """In a game of another length than its preset's, ballots open after the same share of it."""
    usual = preset_named(preset).settings
    length = read_value("minutes", usual["minutes"])
    wanted = read_value("minutes", minutes) if minutes else length
    if wanted and length:
        usual["ballots_from_minute"] = str(int(usual["ballots_from_minute"]) * int(wanted) // int(length))
    return usual


def _spelled(settings: Settings, key: str) -> str:
    if SETTINGS[key].words == NONE and not settings.HasField(key):  # type: ignore[arg-type]
        return NONE[0]
    value = getattr(settings, key)
    if value == "":  # none, or the game was stored before there was such a setting
        return SETTINGS[key].words[0]
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)
