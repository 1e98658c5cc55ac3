"""Where a sheet keeps its names and countries."""

from dataclasses import dataclass, field

from imonopoly.setup.roster.sheets import Row
from protos.roster_pb2 import Remark


@dataclass(frozen=True)
class Layout:
    people: list[Row]
    names: list[int]  # the columns, in the order in which a name is said
    country: int | None = None
    headed: bool = False
    can_turn: bool = False  # the order of the names is inferred
    notes: list[Remark] = field(default_factory=list)
