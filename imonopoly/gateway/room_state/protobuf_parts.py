"""Messages put together from encoded parts, so that what many screens are sent is encoded once.

In protobuf, two encodings one after the other read as the two messages merged.
"""

from protos.gateway_pb2 import Picture, ResponseFrame, WatchResponse
from protos.views_pb2 import Notices


def _tag(number: int) -> bytes:
    return varint(number << 3 | 2)


def varint(number: int) -> bytes:
    if number < 1 << 7:
        return bytes((number,))
    if number < 1 << 14:
        return bytes((number & 0x7F | 0x80, number >> 7))
    return bytes((number & 0x7F | 0x80,)) + varint(number >> 7)


WORLD = _tag(Picture.WORLD_FIELD_NUMBER)
WORLD_PATCH = _tag(Picture.WORLD_PATCH_FIELD_NUMBER)
BOARD = _tag(Picture.BOARDS_FIELD_NUMBER)
ACTION = _tag(Picture.ACTIONS_FIELD_NUMBER)
BARRED = _tag(Picture.BARRED_FIELD_NUMBER)
NOTICES = _tag(Picture.NOTICES_FIELD_NUMBER)
NOTICE = _tag(Notices.NOTICES_FIELD_NUMBER)
PICTURE = _tag(WatchResponse.PICTURE_FIELD_NUMBER)
WATCH = _tag(ResponseFrame.WATCH_FIELD_NUMBER)


def field(tag: bytes, message: bytes) -> bytes:
    """An encoded message as a field of another."""
    return b"".join((tag, varint(len(message)), message))
