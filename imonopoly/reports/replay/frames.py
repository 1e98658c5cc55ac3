"""A ledger's views as keyframes and differences.

A serialised message is its fields' records, one after the other, with a record for each item of a list. A
step changes few of them, so a frame copies the rest from the view before, whatever fields a view has.
"""

from collections.abc import Iterator

from google.protobuf.message import Message

from protos.replay_pb2 import Track

# A seek applies fewer differences than this to each ledger.
KEYFRAME_EVERY = 100

_VARINT, _LENGTH_DELIMITED = 0, 2


class FrameRecorder:
    """Adds each view that it is shown to a track."""

    def __init__(self, track: Track) -> None:
        self._frames = track.frames
        self._starts: dict[bytes, int] = {}  # of the records of the last view
        self._size = 0

    def take(self, view: Message) -> None:
        data = view.SerializeToString(deterministic=True)
        records = list(_records(data))
        if len(self._frames) % KEYFRAME_EVERY == 0:
            self._frames.add(fresh=data)
        else:
            self._add_difference(records)
        self._starts, self._size = dict(records), len(data)

    def _add_difference(self, records: list[tuple[bytes, int]]) -> None:
        fresh, runs, run_end = bytearray(), list[int](), -1
        for record, _ in records:
            start = self._starts.get(record)
            if start is None:
                start = self._size + len(fresh)
                fresh += record
            if start == run_end:
                runs[-1] += len(record)
            else:
                runs += (start, len(record))
            run_end = start + len(record)
        self._frames.add(fresh=bytes(fresh), runs=runs)


def _records(data: bytes) -> Iterator[tuple[bytes, int]]:
    """Yields each field's record with the offset at which it starts."""
    at = 0
    while at < len(data):
        start, wire_type = at, data[at] & 7
        assert wire_type in (_VARINT, _LENGTH_DELIMITED), "a view has no field of a fixed width"
        while data[at] > 127:
            at += 1
        number, shift, at = 0, 0, at + 1
        while data[at] > 127:
            number, shift, at = number | (data[at] & 127) << shift, shift + 7, at + 1
        number, at = number | data[at] << shift, at + 1
        if wire_type == _LENGTH_DELIMITED:
            at += number
        yield data[start:at], start
