"""What each player must be told of a commit, since it has happened to them."""

from collections.abc import Iterable, Iterator

from ledger import news
from ledger.log import Commit
from ledger.news import NoticeLevel
from protos.board_events_pb2 import DeadlinePassed
from protos.views_pb2 import News, Notice


def notices(commit: Commit, told: Iterable[News]) -> Iterator[Notice]:
    """`told` is all that `news.told` gives. What a deadline has done for a player lasts: they were away."""
    first = commit.events[0]
    absent = first.player if isinstance(first, DeadlinePassed) else ""
    for item in told:
        for player, level in news.concerns(item.sentence).items():
            if level is NoticeLevel.HISTORY or (level is NoticeLevel.BRIEF and player == commit.actor):
                continue
            lasts = level is NoticeLevel.LASTING or player == absent
            yield Notice(player=player, news=item, lasting=lasts, lasting_afar=level is NoticeLevel.AFAR)
