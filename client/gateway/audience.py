"""The screens that watch a room, and for each what has concerned it since its last picture."""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from client.gateway.newsreel import BULLETINS_KEPT, Bulletin
from ledger.changes import Changes


class Inbox:
    """One screen's. It holds no view, only which ledgers to show, so it cannot grow."""

    def __init__(self, *, narrow: bool) -> None:
        self.narrow = narrow
        self.shown: dict[str, int] = {}  # the revision of each ledger that the screen has
        self.ledgers: set[str] = set()
        self.bulletins: deque[Bulletin] = deque(maxlen=BULLETINS_KEPT)
        self.posted = Changes()
        self.urged = Changes()  # it need not wait its turn

    def post(self, ledger: str, bulletin: Bulletin | None) -> None:
        self.ledgers.add(ledger)
        if bulletin:
            self.bulletins.append(bulletin)
        self.posted.announce()

    def urge(self) -> None:
        self.urged.announce()
        self.posted.announce()

    def look(self, *, narrow: bool) -> None:
        self.narrow = narrow
        self.urge()


class Audience:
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

    def tell(self, whom: Iterable[str], ledger: str, bulletin: Bulletin | None = None) -> None:
        for name in whom:
            for inbox in self._inboxes.get(name, ()):
                inbox.post(ledger, bulletin)
                inbox.urged.announce()

    def tell_everyone(self, ledger: str, bulletin: Bulletin | None, urgently: Iterable[str] | None) -> None:
        """None for everybody at once."""
        for inbox in self._all():
            inbox.post(ledger, bulletin)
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
