"""Bots play the shipped lessons. It fails unless each shows all that it claims in nine games of ten."""

import sys
from argparse import ArgumentParser

from imonopoly.simulation.lesson_claims import CLAIMS, shipped_for, verdicts


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=list(CLAIMS), action="append", help="a lesson; may be repeated")
    for flag, usual in (("--games", 30), ("--players", 36), ("--tables", 6), ("--first-seed", 1)):
        parser.add_argument(flag, type=int, default=usual, help=f"the default is {usual}")
    asked = parser.parse_args()
    if asked.games < 1:
        parser.error("--games takes 1 or more")
    missed = False
    for name in asked.only or CLAIMS:
        plan = shipped_for(name, asked.players, asked.tables)
        games = [verdicts(name, plan, asked.first_seed + number) for number in range(asked.games)]
        shown = sum(all(game.values()) for game in games)
        print(f"{name}: {shown} of {asked.games} games show every claim", flush=True)
        for claim in CLAIMS[name]:
            print(f"  {sum(game[claim] for game in games):>4}  {claim}", flush=True)
        missed |= 10 * shown < 9 * asked.games
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
