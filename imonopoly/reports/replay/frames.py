"""A ledger's views as keyframes and differences.

A step changes few bytes of a serialised view, so a frame copies the rest from the view before, whatever
fields a view has.
"""

from google.protobuf.message import Message

from protos.replay_pb2 import Track

# A seek applies fewer differences than this to each ledger.
KEYFRAME_EVERY = 100

_SHORTEST_RUN = 12
_STRIDE = 6  # through bytes that are new


class FrameRecorder:
    """Adds each view that it is shown to a track."""

    def __init__(self, track: Track) -> None:
        self._frames = track.frames
        self._before = b""

    def take(self, view: Message) -> None:
        data = view.SerializeToString(deterministic=True)
        if len(self._frames) % KEYFRAME_EVERY == 0:
            self._frames.add(fresh=data)
        else:
            fresh, runs = difference(self._before, data)
            self._frames.add(fresh=fresh, runs=runs)
        self._before = data


def difference(before: bytes, after: bytes) -> tuple[bytes, list[int]]:
    """The `fresh` and `runs` of a Frame."""
    fresh, runs = b"", list[int]()
    at = done = start = 0  # `after` is covered up to `done`, and its last run ended at `start` of `before`
    while at < len(after):
        probe = after[at : at + _SHORTEST_RUN]
        if (found := before.find(probe, start)) < 0 and (found := before.find(probe, 0, start)) < 0:
            at += _STRIDE
            continue
        if done < at:
            runs += (len(before) + len(fresh), at - done)
            fresh += after[done:at]
        size = _same_bytes(before, found, after, at)
        runs += (found, size)
        at = done = at + size
        start = found + size
    if done < len(after):
        runs += (len(before) + len(fresh), len(after) - done)
    return fresh + after[done:], runs


def _same_bytes(before: bytes, start: int, after: bytes, at: int) -> int:
    """How many follow those two places. As numbers, they differ first in the highest bit of their XOR."""
    most, same, reach = min(len(before) - start, len(after) - at), 0, 64
    while same + reach < most and before.startswith(after[at + same : at + same + reach], start + same):
        same, reach = same + reach, min(2 * reach, 512)
    size = min(same + reach, most)
    other = int.from_bytes(before[start + same : start + size]) ^ int.from_bytes(after[at + same : at + size])
    return size - (other.bit_length() + 7) // 8
