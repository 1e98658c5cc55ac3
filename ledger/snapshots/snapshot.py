"""A snapshot as it is stored: the index of a section, and the state at its end."""

import json
import zlib
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from ledger.snapshots.plain_data import MISFITS, codec_for
from ledger.snapshots.section import Section

LARGEST_UNPACKED = 64 << 20
_PACKAGES = ("board_node", "coordinator", "ledger", "protos")
_HASH, _LENGTH = 32, 4  # bytes


class Unusable(Exception):
    """The snapshot is damaged, or is not of this log."""


@cache
def code_version() -> str:
    """Any change to the code that makes a state of a log may make another, and so outdates every snapshot."""
    root, digest = Path(__file__).parents[2], sha256()
    for path in sorted(path for package in _PACKAGES for path in (root / package).rglob("*.py")):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:32]


@dataclass(frozen=True)
class Snapshot:
    section: Section
    packed_state: bytes

    def to_bytes(self, log_digest: bytes) -> bytes:
        """A checksum, the digest of the section's rows, the index after its length, and the state."""
        index = pack(codec_for(Section).encode(self.section))
        content = log_digest + len(index).to_bytes(_LENGTH) + index + self.packed_state
        return sha256(content).digest() + content

    @classmethod
    def from_bytes(cls, stored: object) -> tuple["Snapshot", bytes]:
        """Also gives the digest of the rows from which it was made. Raises Unusable."""
        if type(stored) is not bytes or sha256(content := stored[_HASH:]).digest() != stored[:_HASH]:
            raise Unusable
        start = _HASH + _LENGTH
        end = start + int.from_bytes(content[_HASH:start])
        try:
            return cls(codec_for(Section).decode(unpack(content[start:end])), content[end:]), content[:_HASH]
        except MISFITS:
            raise Unusable from None


def pack(data: Any) -> bytes:
    return zlib.compress(json.dumps(data, separators=(",", ":"), check_circular=False).encode(), 1)


def unpack(packed: bytes) -> Any:
    try:
        return json.loads(zlib.decompressobj().decompress(packed, LARGEST_UNPACKED))
    except (zlib.error, ValueError, RecursionError):
        raise Unusable from None
