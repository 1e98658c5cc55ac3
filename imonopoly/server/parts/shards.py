"""Which countries' boards a node keeps: those that it was named, or its shard of whatever the game has."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from imonopoly.bad_input import BadInput
from imonopoly.setup.plan import split_countries
from ledger.core import COORDINATOR


@dataclass(frozen=True)
class Shard:
    named: tuple[str, ...] = ()
    index: int = 0
    count: int = 1

    @classmethod
    def checked(cls, countries: Sequence[str], shard: str | None) -> "Shard":
        if countries and shard is not None:
            raise BadInput("name a node's countries or give --shard, not both")
        if countries:
            named = tuple(dict.fromkeys(split_countries(" ".join(countries).lower())))
            for country in named:
                if not re.fullmatch(r"[a-z0-9-]+", country) or country == COORDINATOR:
                    raise BadInput(f'"{country}" is not the code of a country')
            return cls(named)
        if shard is None:
            return cls()
        found = re.fullmatch(r"([0-9]{1,4})/([0-9]{1,4})", shard.strip())
        if not found or int(found[1]) >= int(found[2]):
            raise BadInput(
                f'--shard takes I/N, counted from 0: three nodes are 0/3, 1/3 and 2/3, not "{shard}"'
            )
        return cls((), int(found[1]), int(found[2]))

    def among(self, playing: Sequence[str]) -> Sequence[str]:
        if unknown := [country for country in self.named if country not in playing]:
            raise BadInput(f'no country "{unknown[0]}" in this game; it has {", ".join(playing)}')
        return self.named or playing[self.index :: self.count]
