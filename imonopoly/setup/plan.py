"""A game as its facilitator has chosen it, checked and turned into the coordinator's first event."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import cycle, islice

from board_node import editions
from board_node.house_rules import with_house_rules
from board_node.local_rules import RULE_SETS
from coordinator.feature import PersonalData
from coordinator.features import lessons, poll_plan, run_sheet
from coordinator.features.roster import MOST_PLAYERS
from coordinator.features.run_sheet import RunSheet
from coordinator.state import WorldState
from imonopoly.bad_input import BadInput, unknown
from imonopoly.setup.boards.codes import EVERY_EDITION, TOML_FILE
from imonopoly.setup.boxes import Box
from imonopoly.setup.settings import DEFAULT_PRESET, USUAL_ENDING, changes_in, preset_named, resolve
from ledger.money import MOST_MONEY, parse_rate, storable, write_rates
from ledger.refusals import Refusal, Why
from protos.cluster_pb2 import Arrangement
from protos.coordinator_events_pb2 import GameSetUp
from protos.game_pb2 import Country, Cue, Deal, Edition, Settings
from protos.lessons_pb2 import Lesson
from protos.polls_pb2 import Poll

MOST_COUNTRIES = 64
RATE = "rate."


@dataclass(frozen=True)
class Plan:
    preset: str = DEFAULT_PRESET
    countries: Sequence[str] = ()  # each `CC` or `CC:RULES`, or one number, or "all"; the preset's if empty
    settings: Mapping[str, str] = field(default_factory=dict)  # as typed, `rate.CC` included
    bots: int = 0
    boxes: Mapping[str, Box] = field(default_factory=dict)  # by country
    cues: Sequence[Cue] | None = None  # None leaves the run sheet as it is
    own_editions: Mapping[str, Edition] = field(default_factory=dict)  # the facilitator's, by code
    polls: Sequence[Poll] | None = None  # with their typed words; None leaves them as they are
    lesson: Lesson | None = None  # None leaves it as it is, and an empty one removes it

    @classmethod
    def of(cls, state: WorldState, personal_data: PersonalData) -> "Plan":
        """Gives the set-up in force, with only what differs from its preset. Polls are typed, so personal."""
        countries = [nation.country for nation in state.nations.values()]
        usual_rules, fair = preset_named(state.settings.preset).rules, _fair_rates(countries)
        rates = {RATE + id: str(rate) for id, rate in state.rates.items() if rate != fair[id]}
        own = dict(state.own_editions)
        boxes = {c.id: Box.of(c.edition, _printed(c.edition.code, own), c.rules) for c in countries}
        return cls(
            state.settings.preset,
            [c.id if c.rules == (c.edition.rules or usual_rules) else f"{c.id}:{c.rules}" for c in countries],
            changes_in(state.settings) | rates,
            sum(player.bot for player in state.players.values()),
            {id: box for id, box in boxes.items() if box != Box()},
            None if state.of(RunSheet).cues is None else run_sheet.sheet(state),
            own,
            poll_plan.to_ask_again(state, personal_data) or None,
            lesson if (lesson := lessons.lesson_of(state, personal_data)) != Lesson() else None,
        )

    def with_edition(self, edition: Edition) -> "Plan":
        """The edition replaces any of the same code. If no table plays it yet, one is added."""
        own = {} if edition.code in editions.codes() else {edition.code: edition}
        plan = replace(self, own_editions={**self.own_editions, **own})
        tables = self.tables()
        if any(table.edition.code == edition.code for table in tables):
            return plan
        return replace(plan, countries=[*(f"{table.id}:{table.rules}" for table in tables), edition.code])

    def with_boxes_of(self, earlier: "Plan") -> "Plan":
        """Keeps the earlier plan's boxes for the tables that are still in the game."""
        tables = {country.id for country in self.tables()}
        return replace(self, boxes={id: box for id, box in earlier.boxes.items() if id in tables})

    def tables(self) -> list[Country]:
        """This also works for a plan that is not complete yet, whose settings may not suit its tables."""
        return self._countries(self._settings())

    def arrangement(self, game: str) -> Arrangement:
        if not 0 <= self.bots <= MOST_PLAYERS:
            raise BadInput(
                f"a game takes from 0 to {MOST_PLAYERS} bots, not {self.bots}",
                refusal=Refusal(Why.TOO_MANY_BOTS, most=MOST_PLAYERS),
            )
        settings = self._settings()
        countries = self._countries(settings)
        _check_ending(settings.ending, countries)
        tables = [country.id for country in countries]
        if strays := [id for id in self.boxes if id not in tables]:
            raise _no_such_country(f"boxes.{strays[0]}", strays[0], tables)
        for cue in self.cues or ():
            if cue.country and cue.country not in tables:
                raise _no_such_country(f"the cue at minute {cue.minute}", cue.country, tables)
        for number, poll in enumerate(self.polls or (), 1):
            if poll.country and poll.country not in tables:
                raise _no_such_country(f"question {number}", poll.country, tables)
        most_players = 0 if len(countries) > 1 else RULE_SETS[countries[0].rules].most_players
        if most_players and self.bots > most_players:
            raise BadInput(
                f"played alone, {countries[0].rules} takes at most {most_players} players, not {self.bots}",
                refusal=Refusal(Why.TOO_MANY_BOTS, most=most_players),
            )
        set_up = GameSetUp(
            game=game,
            settings=settings,
            countries=countries,
            rates=write_rates(self._rates(countries)),
            own_editions=self.own_editions.values(),
            most_players=most_players,
        )
        bots = [f"Bot {number}" for number in range(1, self.bots + 1)]
        return Arrangement(game=set_up, bots=bots, lesson=self.lesson)

    def _settings(self) -> Settings:
        return resolve(self.preset, {k: v for k, v in self.settings.items() if not k.startswith(RATE)})

    def _countries(self, settings: Settings) -> list[Country]:
        preset, copies, countries = preset_named(self.preset), Counter[str](), []
        for entry in _spelled_out(self.countries or preset.countries):
            name, colon, rules = entry.strip().lower().partition(":")
            printed = _printed(name, self.own_editions)
            rules = rules if colon else printed.rules or preset.rules
            if rules not in RULE_SETS:
                raise unknown("rule set", rules, RULE_SETS)
            copies[printed.code] += 1
            country = _country(printed, copies[printed.code], rules, settings, self.boxes)
            if name not in (printed.code, country.id):
                raise BadInput(f'"{name}" is out of order: that table would be {country.id}')
            countries.append(country)
        return countries

    def _rates(self, countries: Sequence[Country]) -> dict[str, Fraction]:
        first, rates = countries[0], _fair_rates(countries)
        for key, typed in self.settings.items():
            if not key.startswith(RATE):
                continue
            if (country := key.removeprefix(RATE)) not in rates:
                raise _no_such_country(key, country, rates)
            rate = read_rate(key, typed)
            if country == first.id and rate != 1:
                raise BadInput(
                    f"{key} must be 1, because rates are counted in the first country's currency",
                    refusal=Refusal(Why.FIRST_RATE, country=country),
                )
            rates[country] = rate
        return rates


def read_rate(key: str, typed: str) -> Fraction:
    if not (rate := parse_rate(typed)):
        raise BadInput(
            f'{key} cannot be "{typed}"; it takes a positive number such as 18.5 or 37/2',
            refusal=Refusal(Why.BAD_RATE),
        )
    return rate


def split_countries(typed: str) -> list[str]:
    """Splits at commas and spaces, except for the spaces in the path of a board file."""
    shipped = rf"(?:{'|'.join(editions.codes())})(?:-[0-9]+)?(?::[\w-]+)?(?![^,\s])"
    if not (countries := re.findall(rf"{shipped}|[^,\s][^,]{{0,250}}?\.toml[^,\s]*|[^,\s]+", typed, re.I)):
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
    first, rates = countries[0], {}
    for country in countries:
        if not (rate := storable(Fraction(country.edition.salary, first.edition.salary))):
            raise BadInput(
                f"the salaries of {first.id} and {country.id} are too far apart to make a rate",
                refusal=Refusal(Why.SALARIES_TOO_FAR_APART, country=country.id),
            )
        rates[country.id] = rate
    return rates


def _check_ending(ending: str, countries: Sequence[Country]) -> None:
    offering = [name for name, rules in RULE_SETS.items() if ending in rules.endings]
    if offering and not (len(countries) == 1 and countries[0].rules in offering):
        has = f"{len(countries)} tables" if len(countries) > 1 else f"the rules {countries[0].rules}"
        raise BadInput(
            f"ending={ending} is for {' or '.join(offering)} played alone, and this game has {has}; "
            f"play {countries[0].id}:{offering[0]} alone, or set ending={USUAL_ENDING}",
            refusal=Refusal(Why.ENDING_UNFIT),
        )


def _no_such_country(where: str, country: str, tables: Iterable[str]) -> BadInput:
    return BadInput(f'{where}: no country "{country}" in this game; it has {", ".join(tables)}')


def _spelled_out(entries: Sequence[str]) -> Sequence[str]:
    if [entry.lower() for entry in entries] == [EVERY_EDITION]:
        return editions.codes()
    counted = len(entries) == 1 and re.fullmatch(r"-?[0-9]{1,9}", entries[0])
    if not 1 <= (count := int(entries[0]) if counted else len(entries)) <= MOST_COUNTRIES:
        raise BadInput(
            f"a game takes from 1 to {MOST_COUNTRIES} countries, not {count}",
            refusal=Refusal(Why.BAD_TABLE_COUNT, most=MOST_COUNTRIES),
        )
    return list(islice(cycle(editions.COUNTED), count)) if counted else entries


def _printed(name: str, own: Mapping[str, Edition]) -> Edition:
    """Finds the edition that a code, or a table's id, stands for."""
    code = re.sub(r"-[0-9]+$", "", name)
    if code in own:
        return own[code]
    if code in editions.codes():
        return editions.load(code)
    if TOML_FILE.fullmatch(name):
        raise BadInput(f"{name} cannot be read from here; add that board first")
    known = ", ".join([*editions.codes(), *own])
    raise BadInput(f'unknown country "{name}"; choose from {known}, or give a board file ending in .toml')


def _country(
    printed: Edition, copy: int, rules: str, settings: Settings, boxes: Mapping[str, Box]
) -> Country:
    id = printed.code if copy == 1 else f"{printed.code}-{copy}"
    edition = boxes.get(id, Box()).edition(printed, rules)
    local = with_house_rules(RULE_SETS[rules], edition.house_rules)
    # Most presets set the cash, so a house rule that gave way to the setting would seldom count.
    is_set = settings.HasField("start_cash") and "start_cash" not in edition.house_rules
    cash = settings.start_cash if is_set else local.start_cash
    if cash * edition.scale > MOST_MONEY:
        raise BadInput(
            f"start_cash times the scale of {id} is more than the {MOST_MONEY} that an account holds",
            refusal=Refusal(Why.TOO_MUCH_CASH, country=id),
        )
    deal = Deal(deeds=local.dealt_deeds, free=local.deal_is_free) if local.dealt_deeds else None
    name = edition.name if copy == 1 else f"{edition.name} {copy}"
    return Country(id=id, name=name, rules=rules, start_cash=cash * edition.scale, edition=edition, deal=deal)
