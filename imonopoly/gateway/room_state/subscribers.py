"""The screens that watch a room, and for each what has concerned it since its last update."""

from collections import deque
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice

from imonopoly.gateway.room_state.news_feed import BATCHES_KEPT, NewsBatch
from ledger.changes import Changes

MOST_LOOKED_AT = 64  # as many as a game can have


class Inbox:
    """One screen's pending changes. It holds no view, only which ledgers to show, so it cannot grow."""

    def __init__(self, *, narrow: bool, looks_at: Iterable[str] = ()) -> None:
        self.narrow = narrow
        self.looks_at = frozenset(islice(looks_at, MOST_LOOKED_AT))  # boards, whomever they concern
        self.shown: dict[str, int] = {}  # the revision of each ledger that the screen has
        self.ledgers: set[str] = set()
        self.news_batches: deque[NewsBatch] = deque(maxlen=BATCHES_KEPT)
        self.posted = Changes()
        self.urgent = Changes()  # it need not wait its turn

    def post(self, ledger: str, batch: NewsBatch | None) -> None:
        self.ledgers.add(ledger)
        if batch:
            self.news_batches.append(batch)
        self.posted.announce()

    def wake_urgently(self) -> None:
        self.urgent.announce()
        self.posted.announce()

    def set_width(self, *, narrow: bool, looks_at: Iterable[str] = ()) -> None:
        self.narrow, self.looks_at = narrow, frozenset(islice(looks_at, MOST_LOOKED_AT))
        self.wake_urgently()


class Subscribers:
    def __init__(self) -> None:
        self._inboxes: dict[str, list[Inbox]] = {}  # by player, or by a table's country
        self._onlookers: dict[str, set[Inbox]] = {}  # the phones that look at each table from elsewhere

    @contextmanager
    def subscribed(self, name: str, inbox: Inbox) -> Iterator[None]:
        self._inboxes.setdefault(name, []).append(inbox)
        try:
            yield
        finally:
            self.look_at(inbox, ())
            self._inboxes[name].remove(inbox)
            if not self._inboxes[name]:
                del self._inboxes[name]

    def look_at(self, inbox: Inbox, countries: Collection[str]) -> None:
        """From now on the screen is told what the screens of these tables are, and of no others."""
        for country in list(self._onlookers):
            self._onlookers[country].discard(inbox)
            if not self._onlookers[country]:
                del self._onlookers[country]
        for country in countries:
            self._onlookers.setdefault(country, set()).add(inbox)

    def tell(self, whom: Collection[str], ledger: str, batch: NewsBatch | None = None) -> None:
        for inbox in self._of(whom):
            inbox.post(ledger, batch)
            inbox.urgent.announce()

    def tell_everyone(self, ledger: str, batch: NewsBatch | None, urgently: Collection[str] | None) -> None:
        """If `urgently` is None, it is urgent for everybody."""
        for inbox in self._all():
            inbox.post(ledger, batch)
        for inbox in self._all() if urgently is None else self._of(urgently):
            inbox.urgent.announce()

    def ensure_shown(self, name: str, ledger: str, revision: int) -> None:
        """Makes these screens show a ledger, whomever its change has concerned."""
        for inbox in self._inboxes.get(name, ()) if name else ():
            if inbox.shown.get(ledger, 0) < revision:
                inbox.ledgers.add(ledger)
                inbox.wake_urgently()

    def wake_everyone(self) -> None:
        for inbox in self._all():
            inbox.wake_urgently()

    def _all(self) -> Iterator[Inbox]:
        return (inbox for inboxes in self._inboxes.values() for inbox in inboxes)

    def _of(self, names: Collection[str]) -> Iterable[Inbox]:
        named = [inbox for name in names for inbox in self._inboxes.get(name, ())]
        onlookers = [inbox for at, inboxes in self._onlookers.items() if at in names for inbox in inboxes]
        return dict.fromkeys(named + onlookers) if onlookers else named
