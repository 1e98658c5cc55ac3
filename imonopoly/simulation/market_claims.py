"""What the currency market is meant to do, and what classes of bots show of it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from math import log
from random import Random
from statistics import fmean
from typing import NamedTuple

from coordinator.features.market.state import PAR, Market
from imonopoly.bot_games.bot_game import BotRun, Stuck, Timed
from imonopoly.bot_games.unstored_game import UnstoredGame
from imonopoly.players.bots.market_styles import EVERY_STYLE, Style, Trader
from imonopoly.setup.plan import Plan
from imonopoly.storage.folder import seed_from
from imonopoly.storage.in_memory_game import InMemoryGame
from ledger.garbage_collection import collector_paused
from ledger.log import Commit
from ledger.reasons import Regime
from protos import coordinator_events_pb2 as events
from protos.commands_pb2 import BetAgainst, Command, PlaceOrder, RingBell
from protos.orders_pb2 import RatesChanged
from protos.value_types import PlayerId

NOBODY_ATTENDS = (Style.IGNORES,)
ATTACK_SECONDS = range(60, 180)  # since the start
HOLDING_MS = 60_000


class Played(NamedTuple):
    commits: list[Commit]  # the coordinator's
    worths: dict[str, int]  # at the bell, in steady money


@dataclass(frozen=True)
class ClassFigures:
    """Of one class, which plays four times with the same seats, deal and dice."""

    holds_against_a_sixth: bool
    breaks_under_half: bool
    shown: list[float]  # of each piece of news, by the price before it is public
    shown_if_ignored: list[float]
    styles: dict[str, Style]
    worths: dict[str, int]
    worths_if_ignored: dict[str, int]

    def gain(self, *styles: Style) -> float:
        """How much richer these bots end, on average, than when the whole class ignores the market."""
        players = (player for player, style in self.styles.items() if style in styles)
        return fmean(self.worths[player] - self.worths_if_ignored[player] for player in players)

    def lead(self) -> float:
        """How much more those that attend to the market gain than those that ignore it beside them."""
        return self.gain(Style.NEWS, Style.CROWD) - self.gain(Style.IGNORES)


def measure(plan: Plan, number: int) -> ClassFigures:
    mixed, ignoring = play(plan, number, EVERY_STYLE), play(plan, number, NOBODY_ATTENDS)
    return ClassFigures(
        holds_against_a_sixth=not end_of_peg(plan, number, Fraction(1, 6)),
        breaks_under_half=end_of_peg(plan, number, Fraction(1, 2)) == "broken",
        shown=list(news_shown(mixed.commits)),
        shown_if_ignored=list(news_shown(ignoring.commits)),
        styles={player: Trader.create(player, str(number)).style for player in mixed.worths},
        worths=mixed.worths,
        worths_if_ignored=ignoring.worths,
    )


@collector_paused()
def play(plan: Plan, number: int, styles: Sequence[Style], schedule: Iterable[Timed] = ()) -> Played:
    with closing(UnstoredGame(plan.arrangement("market"), seed_from(number))) as game:
        if problems := BotRun(game, str(number), schedule, styles).play().problems:
            raise Stuck(f"seed {number}: {problems[0]}")
        worths: dict[str, int] = {row.player: row.steady_worth for row in game.world().standings.players}
        return Played(list(game.coordinator.log.commits()), worths)


def end_of_peg(plan: Plan, number: int, share: Fraction) -> str:
    """Gives why the peg has ended within a minute of an attack that nobody else joins, or nothing."""
    random = Random(f"attack {number}")
    at_ms = 1000 * random.choice(ATTACK_SECONDS)
    attack = Timed(at_ms, partial(_attack, random, share))
    played = play(
        plan, number, NOBODY_ATTENDS, [attack, Timed(at_ms + HOLDING_MS, Command(ring_bell=RingBell()))]
    )
    ends = (event for commit in played.commits for event in commit.events if type(event) is events.PegEnded)
    return next((end.reason for end in ends), "")


def _attack(random: Random, share: Fraction, game: InMemoryGame) -> Iterator[Command]:
    players = list(game.coordinator.state.players)
    return attack_by(random.sample(players, round(share * len(players))), game)


def attack_by(players: Iterable[PlayerId], game: InMemoryGame) -> Iterator[Command]:
    """Each bets all that they may against the first peg, and sells all that they have of it."""
    market = game.coordinator.state.of(Market)
    for country in market.under(Regime.PEG)[:1]:
        refuge = market.under(Regime.FIXED)[0]
        for player in players:
            yield Command(player=player, country=country, bet_against=BetAgainst())
            order = PlaceOrder(to_country=refuge, amount=game.boards[country].state.free_cash(player))
            yield Command(player=player, country=country, place_order=order)


def news_shown(commits: Iterable[Commit]) -> Iterator[float]:
    """How far the price moves between the telegram and the publication, as a share of the news."""
    prices, heard = dict[str, int](), dict[int, tuple[int, int]]()
    for event in (event for commit in commits for event in commit.events):
        match event:
            case events.FixingHeld() | events.CashCarried() | events.DrawCounted():
                prices.update({price.country: price.after for price in event.prices})
            case events.NewsHeard():
                heard[event.id] = event.change, prices.get(event.of_country, PAR)
            case events.NewsPublished():
                percent, before = heard[event.id]
                yield log(prices.get(event.country, PAR) / before) / log(1 + percent / 100)
            case RatesChanged():
                prices.pop(event.currency_of, None)


def variance_explained(classes: Sequence[ClassFigures]) -> float:
    """The share of the variance in wealth within classes that lies between attending and ignoring."""
    groups: dict[bool, list[float]] = {False: [], True: []}
    for each in classes:
        middle = fmean(each.worths.values())
        for player, worth in each.worths.items():
            groups[each.styles[player] is not Style.IGNORES].append(worth - middle)
    between = sum(len(group) * fmean(group) ** 2 for group in groups.values())
    return between / sum(deviation**2 for group in groups.values() for deviation in group)
