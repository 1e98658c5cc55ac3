"""Classes of bots play `--preset market`. It fails unless the market does all that it is meant to.

    python tools/check_market.py [--classes 200] [--set KEY=VALUE]

The share of the variance that attention explains is only reported.
"""

import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from functools import partial
from statistics import fmean, pstdev

from imonopoly.bad_input import BadInput
from imonopoly.players.bots.market_styles import Style
from imonopoly.setup.plan import Plan, split_settings
from imonopoly.simulation import market_claims
from imonopoly.simulation.comparing import intervals
from imonopoly.simulation.market_claims import ClassFigures
from imonopoly.simulation.workers import Workers

FEWEST_CLASSES = 2
VARIANCE_AIM = 0.3


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    numbers = {"--classes": 200, "--players": 36, "--tables": 6, "--first-seed": 1, "--cores": 1}
    for flag, usual in numbers.items():
        parser.add_argument(flag, type=int, default=usual, help=f"the default is {usual}")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="may be repeated")
    asked = parser.parse_args()
    if asked.classes < FEWEST_CLASSES or asked.tables < 3 or asked.players < 6:
        parser.error(f"it takes {FEWEST_CLASSES} classes or more, each of at least 6 players at 3 tables")
    try:
        plan = Plan("market", [str(asked.tables)], split_settings(asked.set), bots=asked.players)
        plan.arrangement("")
    except BadInput as error:
        parser.error(str(error))
    workers, classes = Workers(asked.cores), list[ClassFigures]()
    seeds = range(asked.first_seed, asked.first_seed + asked.classes)
    for figures in workers.map(partial(market_claims.measure, plan), seeds):
        classes.append(figures)
        print(f"\r{len(classes)} of {asked.classes} classes", end="", file=sys.stderr, flush=True)
    print(f"\r{asked.classes} classes took {workers.cpu_seconds:,.0f} seconds of CPU time", file=sys.stderr)
    return int(not all([pegs(classes), prices(classes), wealth(classes)]))


def pegs(classes: Sequence[ClassFigures]) -> bool:
    held = sum(each.holds_against_a_sixth for each in classes)
    broke = sum(each.breaks_under_half for each in classes)
    print(f"A peg holds when a sixth of the room attacks: {held} of {len(classes)}")
    print(f"A peg breaks when half of the room attacks: {broke} of {len(classes)}")
    return 10 * min(held, broke) >= 9 * len(classes)


def prices(classes: Sequence[ClassFigures]) -> bool:
    with_news = [each for each in classes if each.shown and each.shown_if_ignored]
    if len(with_news) < FEWEST_CLASSES:
        print("There was too little news to measure")
        return False
    shown = intervals.mean([fmean(each.shown) for each in with_news], span=1)
    ignored = fmean(fmean(each.shown_if_ignored) for each in with_news)
    print(f"The price shows of the news: {shown.value:.1%} ({shown.low:.1%} to {shown.high:.1%}),", end=" ")
    print(f"of {sum(len(each.shown) for each in with_news):,} items; {ignored:.1%} if all ignore it")
    return shown.low > 1 / 2


def wealth(classes: Sequence[ClassFigures]) -> bool:
    worths = [worth for each in classes for worth in each.worths_if_ignored.values()]
    print(f"Wealth if all ignore the market: {fmean(worths):,.0f}, standard deviation {pstdev(worths):,.0f}")
    attending = _gain(classes, "attend to it", Style.NEWS, Style.CROWD)
    on_news = _gain(classes, "act on news", Style.NEWS)
    with_crowd = _gain(classes, "follow the crowd", Style.CROWD)
    _gain(classes, "go on ignoring it", Style.IGNORES)
    lead = _estimate("how much more those that attend gain than they", [each.lead() for each in classes])
    debtors = fmean(worth < 0 for each in classes for worth in each.worths.values())
    print(f"Bots that end with a net worth below zero: {debtors:.1%}")
    explained = market_claims.variance_explained(classes)
    print(f"Attention explains of the variance in wealth: {explained:.1%}; the aim is {VARIANCE_AIM:.0%}")
    return all(each.low > 0 for each in (attending, on_news, with_crowd, lead))


def _gain(classes: Sequence[ClassFigures], who: str, *styles: Style) -> intervals.Estimate:
    return _estimate(f"bots that {who}", [each.gain(*styles) for each in classes])


def _estimate(what: str, gains: Sequence[float]) -> intervals.Estimate:
    gain = intervals.mean(gains, span=1)
    print(f"  {what}: {gain.value:+,.0f} ({gain.low:+,.0f} to {gain.high:+,.0f})")
    return gain


if __name__ == "__main__":
    sys.exit(main())
