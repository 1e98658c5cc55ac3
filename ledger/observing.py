"""What a ledger tells one observer: all at first, and then, where it can, only what its commits changed."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import takewhile
from typing import Generic

from ledger import news, undo
from ledger.log import Commit
from ledger.notices import notices
from ledger.slices import Sliced
from ledger.state import S
from ledger.writer import Ledger
from protos.cluster_pb2 import ObserveResponse
from protos.orders_pb2 import NotesErased


class Observer(ABC, Generic[S]):
    """The source's end of one stream. It has no clock, which is the node's to add."""

    def __init__(self, ledger: Ledger[S]) -> None:
        self.ledger = ledger
        self.shown_up_to = 0

    @abstractmethod
    def whole(self) -> Sliced[ObserveResponse]:
        """The view and all actions."""

    @abstractmethod
    def patch(self, commits: Sequence[Commit]) -> Sliced[ObserveResponse | None]:
        """What these, all the commits since the last observation, have changed. None if it cannot tell."""

    def next(self, *, may_patch: bool) -> Sliced[ObserveResponse]:
        """The ledger must not change between its slices."""
        ledger, shown = self.ledger, self.shown_up_to
        commits = [*takewhile(lambda commit: commit.first > shown, reversed(ledger.recent))][::-1]
        follows_on = shown and commits and commits[0].first == shown + 1
        patch = (yield from self.patch(commits)) if may_patch and follows_on else None
        observation = patch or (yield from self.whole())
        for commit in commits:
            yield
            told = list(news.told(commit, ledger.personal_data, only_at_once=True))
            observation.news.extend(item for item, audience in told if audience.is_news)
            observation.notices.extend(notices(commit, (item for item, _ in told)))
            observation.undone.extend(undo.undone_commits([commit]))
            if erases_notes(commit):
                observation.notes_erased_at = commit.first
        self.shown_up_to = ledger.state.position
        return observation


def erases_notes(commit: Commit) -> bool:
    return NotesErased in map(type, commit.events)
