"""Each player's own news in one ledger. The log is read for it only when somebody asks."""

from collections import defaultdict, deque
from collections.abc import Mapping

from ledger import news, undo
from ledger.log import Commit, Log
from protos.cluster_pb2 import Told
from protos.ledger_pb2 import Paper

LONGEST_HISTORY = 300


class Histories:
    def __init__(self, log: Log, personal_data: Mapping[str, Paper]) -> None:
        self._log = log
        self._personal_data = personal_data
        self._read_up_to = 0
        self._told: dict[str, deque[tuple[int, Told]]] = defaultdict(lambda: deque(maxlen=LONGEST_HISTORY))
        self._undone: set[int] = set()

    def of(self, player: str) -> list[Told]:
        for commit in self._log.commits(self._read_up_to + 1):
            self._take(commit)
        return [told for first, told in self._told.get(player, ()) if first not in self._undone]

    def _take(self, commit: Commit) -> None:
        self._read_up_to = commit.last
        self._undone |= undo.undone_commits([commit])
        for item, _ in news.told(commit, self._personal_data):
            for player in news.concerns(item.sentence):
                self._told[player].append((commit.first, Told(order=commit.order, news=item)))
