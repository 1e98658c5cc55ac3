"""Types that keep ids and sums of money apart for the type checker. At run time they are `str` and `int`.

tools/generate_protos.py gives them to the messages' fields.
"""

from typing import TYPE_CHECKING, NewType

CountryId = NewType("CountryId", str)  # such as "us"; it also names that country's board and currency
PlayerId = NewType("PlayerId", str)  # such as "p3"
Institution = NewType("Institution", str)  # the bank, the pot and so on
Party = PlayerId | Institution  # whoever can hold money

NOBODY = PlayerId("")
NOWHERE = CountryId("")

if TYPE_CHECKING:

    class Money(int):
        """Whole units of one currency. Unlike a NewType, it stays money when it is added or scaled."""

        def __add__(self, other: "Money") -> "Money": ...  # type: ignore[override]
        def __sub__(self, other: "Money") -> "Money": ...  # type: ignore[override]
        def __mul__(self, times: int) -> "Money": ...
        def __rmul__(self, times: int) -> "Money": ...
        def __floordiv__(self, parts: int) -> "Money": ...
        def __neg__(self) -> "Money": ...
        def __abs__(self) -> "Money": ...

else:
    Money = int

NO_MONEY = Money(0)
