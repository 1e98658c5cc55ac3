"""A ledger's state is plain data: numbers, text, messages, and dataclasses and collections of those.

A field that the constructor does not take is an index or a cache, which `Core.rebuild` works out again.
"""

from dataclasses import dataclass, field
from typing import Any, TypeVar

T = TypeVar("T")


@dataclass(slots=True)
class State:
    position: int = 0  # of the latest event
    features: dict[str, Any] = field(default_factory=dict)  # what each keeps for itself, by its class's name

    def of(self, part: type[T]) -> T:
        found: T = self.features[part.__name__]
        return found


S = TypeVar("S", bound=State)
