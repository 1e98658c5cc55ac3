"""Any well-formed protobuf message, for Hypothesis: with the values that mean something, and extremes."""

from google.protobuf.descriptor import FieldDescriptor as Field
from google.protobuf.message_factory import GetMessageClass
from hypothesis import strategies as st

from ledger.commands import COMMANDS
from ledger.money import MOST_MONEY
from protos.commands_pb2 import Command

PLAYERS = st.sampled_from(["p1", "p2", "p3", "p4"])
COUNTRIES = st.sampled_from(["us", "de"])
ODD_TEXT = st.text(max_size=12) | st.sampled_from(
    ["", "bank", "pot", "p0", "p99", "coordinator", "*", "\0", "{x}", "%s", "../x", "²", "9" * 5000, "1/0"]
)
_MEANINGS = {
    "country countries to_country cash_country deeds_country": COUNTRIES,
    "player partner leader winner holder singer acting_for": PLAYERS,
    "deck": st.sampled_from(["chance", "chest"]),
    "card id": st.sampled_from(["free", "return", "deport", "deport-de", "go"]),
    "effect": st.sampled_from(
        ["pay", "collect", "move_back", "advance_to", "repairs", "summons", "pay_each"]
    ),
    "paper": st.sampled_from(["name", "passport", "anthem", "note", "poll", "answer", "everything"]),
    "office": st.sampled_from(["banker", "officer"]),
    "kind": st.sampled_from(["revalue", "ballot", "warning", "pause", "choice", "number", "text"]),
    "rate": st.sampled_from(["1", "18.5", "1000000000", "1/1000000000", "999999937/999999929"]),
    "preset": st.sampled_from(["plain", "classic"]),
}
MEANT = {name: values for names, values in _MEANINGS.items() for name in names.split()}
_RANGES = {
    Field.CPPTYPE_INT32: (-(2**31), 2**31 - 1),
    Field.CPPTYPE_UINT32: (0, 2**32 - 1),
    Field.CPPTYPE_INT64: (-(2**63), 2**63 - 1),
    Field.CPPTYPE_UINT64: (0, 2**64 - 1),
    Field.CPPTYPE_ENUM: (-(2**31), 2**31 - 1),
}


def messages(descriptor, **given):
    fields = {field.name: _values(field) for field in descriptor.fields if field.name not in given}
    return st.fixed_dictionaries(fields | given).map(lambda values: GetMessageClass(descriptor)(**values))


def commands(kind=None):
    if not kind:
        return st.sampled_from(sorted(COMMANDS)).flatmap(commands)
    return st.builds(
        Command,
        player=mostly(PLAYERS | st.just(""), ODD_TEXT),
        country=mostly(COUNTRIES, ODD_TEXT),
        question=mostly(st.just(0), st.integers(0, 2**64 - 1)),
        reason=mostly(st.just(""), ODD_TEXT),
        **{kind: messages(Command.DESCRIPTOR.fields_by_name[kind].message_type)},
    )


def mostly(usual, odd):
    """With every field odd, a message would never get past its first check."""
    return st.integers(0, 5).flatmap(lambda roll: odd if roll == 5 else usual)


def _values(field):
    if field.message_type and field.message_type.GetOptions().map_entry:
        return st.dictionaries(*map(_value, field.message_type.fields), max_size=3)
    return st.lists(_value(field), max_size=3) if field.is_repeated else _value(field)


def _value(field):
    if field.message_type:
        return messages(field.message_type)
    if field.cpp_type in _RANGES:
        least, most = _RANGES[field.cpp_type]
        edges = [
            n for n in (least, -100, -1, 1000, MOST_MONEY // 1000, MOST_MONEY, most) if least <= n <= most
        ]
        return st.integers(0, 6) | st.integers(0, 45) | st.sampled_from(edges)
    if field.type == Field.TYPE_DOUBLE:
        return st.floats()
    if field.type == Field.TYPE_STRING:
        return mostly(MEANT[field.name], ODD_TEXT) if field.name in MEANT else ODD_TEXT
    return st.booleans() if field.type == Field.TYPE_BOOL else st.binary(max_size=8)
