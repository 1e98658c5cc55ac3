"""The room's latest news. The news of each observation is encoded once, and shared by all screens."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from protos.cluster_pb2 import ObserveResponse
from protos.gateway_pb2 import Picture
from protos.views_pb2 import News

BATCHES_KEPT = 200
FIRST_NEWS = 60


@dataclass(slots=True)
class NewsBatch:
    ledger: str
    encoded: bytes


class NewsFeed:
    def __init__(self) -> None:
        self.count = 0
        self._batches: deque[NewsBatch] = deque(maxlen=BATCHES_KEPT)
        self._told_up_to: dict[str, int] = {}
        self._latest: list[News] | None = None

    def take(self, ledger: str, observation: ObserveResponse, position: int) -> NewsBatch | None:
        if observation.notes_erased_at:
            self._erase_notes(ledger, observation.notes_erased_at)
        told, self._told_up_to[ledger] = self._told_up_to.get(ledger, 0), position
        fresh: Iterable[News] = observation.news
        if not told:
            fresh = observation.news[-FIRST_NEWS:]
        elif not observation.HasField("patch"):  # a new stream repeats old news
            fresh = [item for item in fresh if item.position > told]
        if not fresh:
            return None
        self._batches.append(batch := NewsBatch(ledger, Picture(news=fresh).SerializeToString()))
        self.count, self._latest = self.count + 1, None
        return batch

    def since(self, count: int) -> list[NewsBatch]:
        return [*islice(reversed(self._batches), self.count - count)][::-1]

    def latest(self) -> list[News]:
        """Each ledger's past came in one piece, so the pieces are merged by time."""
        if self._latest is None:
            news = Picture.FromString(b"".join(batch.encoded for batch in self._batches)).news
            self._latest = sorted(news, key=lambda item: item.game_ms)[-FIRST_NEWS:]
        return self._latest

    def _erase_notes(self, ledger: str, erased_at: int) -> None:
        self._latest = None
        for batch in (batch for batch in self._batches if batch.ledger == ledger):
            told = Picture.FromString(batch.encoded)
            for item in told.news:
                if item.position < erased_at and "text" in item.sentence.facts:
                    item.sentence.facts["text"] = ""
            batch.encoded = told.SerializeToString()
