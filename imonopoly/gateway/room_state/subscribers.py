"""The screens that watch a room, and for each what has concerned it since its last picture."""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from imonopoly.gateway.room_state.news_feed import BATCHES_KEPT, NewsBatch
from ledger.changes import Changes


class Inbox:
    """One screen's. It holds no view, only which ledgers to show, so it cannot grow."""

    def __init__(self, *, narrow: bool) -> None:
        self.narrow = narrow
        self.shown: dict[str, int] = {}  # the revision of each ledger that the screen has
        self.ledgers: set[str] = set()
        self.news_batches: deque[NewsBatch] = deque(maxlen=BATCHES_KEPT)
        self.posted = Changes()
        self.urged = Changes()  # it need not wait its turn

    def post(self, ledger: str, batch: NewsBatch | None) -> None:
        self.ledgers.add(ledger)
        if batch:
            self.news_batches.append(batch)
        self.posted.announce()

    def urge(self) -> None:
        self.urged.announce()
        self.posted.announce()

    def look(self, *, narrow: bool) -> None:
        self.narrow = narrow
        self.urge()


class Subscribers:
    def __init__(self) -> None:
        self._inboxes: dict[str, list[Inbox]] = {}  # by player, or by a table's country

    @contextmanager
    def joined_by(self, name: str, inbox: Inbox) -> Iterator[None]:
        self._inboxes.setdefault(name, []).append(inbox)
        try:
            yield
        finally:
            self._inboxes[name].remove(inbox)
            if not self._inboxes[name]:
                del self._inboxes[name]

    def tell(self, whom: Iterable[str], ledger: str, batch: NewsBatch | None = None) -> None:
        for name in whom:
            for inbox in self._inboxes.get(name, ()):
                inbox.post(ledger, batch)
                inbox.urged.announce()

    def tell_everyone(self, ledger: str, batch: NewsBatch | None, urgently: Iterable[str] | None) -> None:
        """None for everybody at once."""
        for inbox in self._all():
            inbox.post(ledger, batch)
        for inbox in self._all() if urgently is None else self._of(urgently):
            inbox.urged.announce()

    def make_sure(self, name: str, ledger: str, revision: int) -> None:
        """That these screens show a ledger, whomever its change has concerned."""
        for inbox in self._inboxes.get(name, ()) if name else ():
            if inbox.shown.get(ledger, 0) < revision:
                inbox.ledgers.add(ledger)
                inbox.urge()

    def wake_everyone(self) -> None:
        for inbox in self._all():
            inbox.urge()

    def _all(self) -> Iterator[Inbox]:
        return (inbox for inboxes in self._inboxes.values() for inbox in inboxes)

    def _of(self, names: Iterable[str]) -> Iterator[Inbox]:
        return (inbox for name in names for inbox in self._inboxes.get(name, ()))
