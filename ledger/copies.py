"""Copying a message. `copy.copy` does the same by way of its bytes, three times as slowly."""

from typing import TypeVar

from google.protobuf.message import Message

M = TypeVar("M", bound=Message)


def copy(message: M) -> M:
    copied = type(message)()
    copied.CopyFrom(message)
    return copied
