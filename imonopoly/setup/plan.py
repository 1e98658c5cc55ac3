"""A game as its facilitator wishes it, checked and turned into the coordinator's first event."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import cycle, islice

from board_node import editions
from board_node.local_rules import RULE_SETS
from coordinator import cues as run_sheet
from coordinator.roster import MOST_PLAYERS
from coordinator.state import WorldState
from imonopoly.bad_input import BadInput, unknown
from imonopoly.setup.boxes import Box
from imonopoly.setup.settings import DEFAULT_PRESET, changes_in, preset_named, resolve
from ledger.money import parse_rate, write_rates
from protos.cluster_pb2 import Arrangement
from protos.coordinator_events_pb2 import GameSetUp
from protos.game_pb2 import Country, Cue, Deal, Settings

MOST_COUNTRIES = 64
RATE = "rate."


@dataclass(frozen=True)
class Plan:
    preset: str = DEFAULT_PRESET
    countries: Sequence[str] = ()  # each `CC` or `CC:RULES`, or one number; the preset's if empty
    settings: Mapping[str, str] = field(default_factory=dict)  # as typed, `rate.CC` included
    bots: int = 0
    boxes: Mapping[str, Box] = field(default_factory=dict)  # by country
    cues: Sequence[Cue] | None = None  # None leaves the run sheet as it is

    @classmethod
    def of(cls, state: WorldState) -> "Plan":
        """The set-up in force, in as few words as it takes."""
        countries = [nation.country for nation in state.nations.values()]
        usual_rules, fair = preset_named(state.settings.preset).rules, _fair_rates(countries)
        rates = {RATE + id: str(rate) for id, rate in state.rates.items() if rate != fair[id]}
        return cls(
            state.settings.preset,
            [c.id if c.rules == usual_rules else f"{c.id}:{c.rules}" for c in countries],
            changes_in(state.settings) | rates,
            sum(player.bot for player in state.players.values()),
            {c.id: box for c in countries if (box := Box.of(c.edition, c.rules)) != Box()},
            None if state.cues is None else run_sheet.sheet(state),
        )

    def with_boxes_of(self, earlier: "Plan") -> "Plan":
        """Of those tables that stay."""
        tables = {country.id for country in self.arrangement("").game.countries}
        return replace(self, boxes={id: box for id, box in earlier.boxes.items() if id in tables})

    def arrangement(self, game: str) -> Arrangement:
        if not 0 <= self.bots <= MOST_PLAYERS:
            raise BadInput(f"a game takes from 0 to {MOST_PLAYERS} bots, not {self.bots}")
        preset = preset_named(self.preset)
        settings = resolve(self.preset, {k: v for k, v in self.settings.items() if not k.startswith(RATE)})
        countries = _countries(self.countries or preset.countries, preset.rules, settings, self.boxes)
        tables = [country.id for country in countries]
        if strays := [id for id in self.boxes if id not in tables]:
            raise _no_such_country(f"boxes.{strays[0]}", strays[0], tables)
        for cue in self.cues or ():
            if cue.country and cue.country not in tables:
                raise _no_such_country(f"the cue at minute {cue.minute}", cue.country, tables)
        set_up = GameSetUp(
            game=game, settings=settings, countries=countries, rates=write_rates(self._rates(countries))
        )
        return Arrangement(game=set_up, bots=[f"Bot {number}" for number in range(1, self.bots + 1)])

    def _rates(self, countries: Sequence[Country]) -> dict[str, Fraction]:
        first, rates = countries[0], _fair_rates(countries)
        for key, typed in self.settings.items():
            if not key.startswith(RATE):
                continue
            if (country := key.removeprefix(RATE)) not in rates:
                raise _no_such_country(key, country, rates)
            rate = read_rate(key, typed)
            if country == first.id and rate != 1:
                raise BadInput(f"{key} must be 1, because rates are counted in the first country's currency")
            rates[country] = rate
        return rates


def read_rate(key: str, typed: str) -> Fraction:
    if not (rate := parse_rate(typed)):
        raise BadInput(f'{key} cannot be "{typed}"; it takes a positive number such as 18.5 or 37/2')
    return rate


def split_countries(typed: str) -> list[str]:
    if not (countries := [part for part in re.split(r"[,\s]+", typed) if part]):
        raise BadInput("name at least one country, such as us,uk")
    return countries


def split_settings(pairs: Iterable[str]) -> dict[str, str]:
    settings = {}
    for pair in pairs:
        key, equals, value = pair.partition("=")
        if not equals:
            raise BadInput(f'--set takes KEY=VALUE, not "{pair}"')
        settings[key.strip().lower()] = value
    return settings


def _fair_rates(countries: Sequence[Country]) -> dict[str, Fraction]:
    """Unless set, rates make all salaries equal (I12)."""
    return {c.id: Fraction(c.edition.salary, countries[0].edition.salary) for c in countries}


def _no_such_country(where: str, country: str, tables: Iterable[str]) -> BadInput:
    return BadInput(f'{where}: no country "{country}" in this game; it has {", ".join(tables)}')


def _countries(
    wishes: Sequence[str], default_rules: str, settings: Settings, boxes: Mapping[str, Box]
) -> list[Country]:
    counted = len(wishes) == 1 and re.fullmatch(r"-?[0-9]{1,9}", wishes[0])
    if not 1 <= (count := int(wishes[0]) if counted else len(wishes)) <= MOST_COUNTRIES:
        raise BadInput(f"a game takes from 1 to {MOST_COUNTRIES} countries, not {count}")
    copies: Counter[str] = Counter()
    countries = []
    for wish in islice(cycle(editions.codes()), count) if counted else wishes:
        name, colon, rules = wish.strip().lower().partition(":")
        code, rules = re.sub(r"-[0-9]+$", "", name), rules if colon else default_rules
        if code not in editions.codes():
            raise BadInput(f'unknown country "{name}"; choose from {", ".join(editions.codes())}')
        if rules not in RULE_SETS:
            raise unknown("rule set", rules, RULE_SETS)
        copies[code] += 1
        country = _country(code, copies[code], rules, settings, boxes)
        if name not in (code, country.id):
            raise BadInput(f'"{name}" is out of order: that table would be {country.id}')
        countries.append(country)
    return countries


def _country(code: str, copy: int, rules: str, settings: Settings, boxes: Mapping[str, Box]) -> Country:
    id = code if copy == 1 else f"{code}-{copy}"
    edition = boxes.get(id, Box()).edition(code, rules)
    local = RULE_SETS[rules]
    cash = settings.start_cash if settings.HasField("start_cash") else local.start_cash
    deal = Deal(deeds=local.dealt_deeds, free=local.deal_is_free) if local.dealt_deeds else None
    name = edition.name if copy == 1 else f"{edition.name} {copy}"
    return Country(id=id, name=name, rules=rules, start_cash=cash * edition.scale, edition=edition, deal=deal)
