"""Both ends of a stream of border events. gRPC only carries what they say, so a simulation can too."""

from typing import Any

from ledger import events
from ledger.writer import Ledger
from protos.cluster_pb2 import FollowRequest, FollowResponse


def request(follower: Ledger[Any], source: str) -> FollowRequest:
    return FollowRequest(follower=follower.name, after=follower.followed(source))


class Feed:
    """The source's end of one connection."""

    def __init__(self, source: Ledger[Any], request: FollowRequest) -> None:
        self._source = source
        self._follower = request.follower
        self._after = request.after

    def read(self) -> list[FollowResponse]:
        """What has been committed for the follower since the last reading."""
        border_events = self._source.border_events(self._follower, self._after)
        self._after = max(self._after, self._source.state.position)
        return [
            FollowResponse(
                position=border_event.position,
                order=border_event.order,
                topic=events.topic(border_event.event),
                event=border_event.event.SerializeToString(),
            )
            for border_event in border_events
        ]


def take(follower: Ledger[Any], source: str, sent: FollowResponse) -> events.BorderEvent:
    """If it raises, the connection must be dropped, and a new one requested."""
    event = events.decode(sent.topic, sent.event)
    border_event = events.BorderEvent(source, sent.position, sent.order, event, follower.name)
    follower.follow(border_event)
    return border_event
