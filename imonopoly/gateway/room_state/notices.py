"""Each player's latest notices. A screen is sent them all, and remembers by itself which it has shown."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable

from ledger.copies import copy
from protos.cluster_pb2 import ObserveResponse
from protos.views_pb2 import Notice

LASTING_KEPT = 40
BRIEF_KEPT = 8


class NoticeStore:
    def __init__(self) -> None:
        self.versions: dict[str, int] = defaultdict(int)  # by player, or by a table's country
        self._lasting: dict[str, deque[Notice]] = defaultdict(lambda: deque(maxlen=LASTING_KEPT))
        self._brief: dict[str, deque[Notice]] = defaultdict(lambda: deque(maxlen=BRIEF_KEPT))
        self._taken_up_to: dict[str, int] = {}

    def of(self, names: Iterable[str], *, brief: bool) -> list[Notice]:
        """Gives the oldest first."""
        kinds = (self._lasting, self._brief) if brief else (self._lasting,)
        kept = (notice for name in names for kind in kinds for notice in kind.get(name, ()))
        return sorted(kept, key=lambda notice: (notice.news.game_ms, notice.news.position))

    def take(
        self, ledger: str, observation: ObserveResponse, position: int, table_of: Callable[[str], str]
    ) -> set[str]:
        """Gives those whose notices have changed. A new stream repeats old ones."""
        taken, self._taken_up_to[ledger] = self._taken_up_to.get(ledger, 0), position
        changed = set()
        for notice in (copy(each) for each in observation.notices if each.news.position > taken):
            notice.lasting |= notice.lasting_afar and table_of(notice.player) != ledger
            notice.lasting_afar = False
            # A traveller without a phone is still at the table that they have to leave.
            for name in filter(None, (notice.player, notice.news.sentence.facts.get("from_country"))):
                (self._lasting if notice.lasting else self._brief)[name].append(notice)
                changed.add(name)
        if observation.undone or observation.notes_erased_at:
            changed.update(self._take_back(ledger, set(observation.undone), observation.notes_erased_at))
        for name in changed:
            self.versions[name] += 1
        return changed

    def _take_back(self, ledger: str, undone: set[int], erased_at: int) -> set[str]:
        changed = set()
        for name, kept in (*self._lasting.items(), *self._brief.items()):
            for notice in [notice for notice in kept if notice.news.ledger == ledger]:
                news = notice.news
                if news.commit in undone:
                    kept.remove(notice)
                    changed.add(name)
                elif news.position < erased_at and news.sentence.facts.get("text"):
                    news.sentence.facts["text"] = ""
                    changed.add(name)
        return changed
