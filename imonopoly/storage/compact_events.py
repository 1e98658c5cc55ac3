"""Keeps many events in little memory.

A protobuf message that stands alone takes most of a kilobyte. As a field of another it takes its own size.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any

from google.protobuf import descriptor_pool, message_factory
from google.protobuf.descriptor_pb2 import FieldDescriptorProto, FileDescriptorProto
from google.protobuf.message import Message

from ledger.events import KINDS
from ledger.log import Commit


def compacted(commits: Iterable[Commit]) -> list[Commit]:
    holder, kept = _holder()(), []
    adders: dict[type, Any] = {kind: getattr(holder, kind.__name__).add for kind in KINDS.values()}
    for commit in commits:
        for index, event in enumerate(commit.events):
            commit.events[index] = copy = adders[type(event)]()
            copy.CopyFrom(event)
        kept.append(commit)
    return kept


@cache
def _holder() -> type[Message]:
    """A message with a list for each kind of event."""
    sources = sorted({kind.DESCRIPTOR.file.name for kind in KINDS.values()})
    file = FileDescriptorProto(name="compact_events.proto", syntax="proto3", dependency=sources)
    fields, repeated = file.message_type.add(name="CompactEvents").field, FieldDescriptorProto.LABEL_REPEATED
    for number, (full_name, kind) in enumerate(KINDS.items(), 1):
        fields.add(name=kind.__name__, number=number, label=repeated, type_name=f".{full_name}")
    added = descriptor_pool.Default().AddSerializedFile(file.SerializeToString())
    return message_factory.GetMessageClass(added.message_types_by_name["CompactEvents"])
