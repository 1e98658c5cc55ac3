"""Commands that nobody was offered: a valid one with one field changed, or any kind with any values."""

import math
from collections.abc import Sequence
from copy import copy
from random import Random
from typing import Any

from google.protobuf.descriptor import FieldDescriptor
from google.protobuf.message import Message

from board_node.local_rules import RULE_SETS
from imonopoly.room import Room, boards
from imonopoly.simulation.faults.random_player import WEIGHTS
from ledger.commands import COMMANDS, kind_of
from ledger.money import INSTITUTIONS, MOST_MONEY
from protos.commands_pb2 import Command

_NUMBERS = {
    FieldDescriptor.CPPTYPE_INT32: (-(2**31), -100, -1, 2**31 - 1),
    FieldDescriptor.CPPTYPE_UINT32: (1000, 2**32 - 1),
    FieldDescriptor.CPPTYPE_INT64: (-(2**63), -1, MOST_MONEY, 2**63 - 1),
    FieldDescriptor.CPPTYPE_UINT64: (2**64 - 1,),
    FieldDescriptor.CPPTYPE_DOUBLE: (-0.5, 1e300, math.inf, math.nan),
}
_WORDS = ("", "nobody", "p0", "p999", "1/0", "999999999", "\0", "ß" * 300, *sorted(INSTITUTIONS))


def misdirected(random: Random, command: Command, room: Room) -> Command:
    """Changes one field of a command that would be accepted."""
    wrong = copy(command)
    details = getattr(wrong, kind_of(wrong))
    fields = [(wrong, wrong.DESCRIPTOR.fields_by_name[name]) for name in ("player", "country", "question")]
    fields += [(details, field) for field in details.DESCRIPTOR.fields]
    _randomize(random, *random.choice(fields), room)
    return wrong


def invented(random: Random, room: Room) -> Command:
    (kind,) = random.choices(list(COMMANDS), [min(WEIGHTS[kind], 3) for kind in COMMANDS])
    player = random.choice(["", *_players(room)])
    command = Command(player=player, country=random.choice(list(room.countries)))
    _randomize_all(random, getattr(command, kind), room)
    return command


def _randomize_all(random: Random, message: Message, room: Room) -> None:
    message.SetInParent()
    for field in message.DESCRIPTOR.fields:
        if random.random() < 0.7:
            _randomize(random, message, field, room)


def _randomize(random: Random, message: Message, field: Any, room: Room) -> None:
    present = getattr(message, field.name)
    if field.is_repeated:
        for _ in range(random.randint(1, 3)):
            if field.message_type:
                _randomize_all(random, present.add(), room)
            else:
                present.append(_value(random, field, room))
    elif field.message_type:
        _randomize_all(random, present, room)
    else:
        setattr(message, field.name, _value(random, field, room))


def _value(random: Random, field: Any, room: Room) -> object:
    if field.type == FieldDescriptor.TYPE_BYTES:
        return random.randbytes(random.randint(0, 5))
    if field.type == FieldDescriptor.TYPE_BOOL:
        return random.random() < 0.5
    if field.type == FieldDescriptor.TYPE_STRING:
        return random.choice(random.choice([_fitting(field.name, room) or _WORDS, _WORDS]))
    numbers = [0, random.randint(1, 6), random.randint(1, 60), random.choice(_NUMBERS[field.cpp_type])]
    return random.choice(numbers)


def _fitting(field: str, room: Room) -> Sequence[str]:
    if field == "option":
        plays = (play for country in room.countries.values() for play in RULE_SETS[country.rules].plays)
        return [*plays, *(option for board in boards(room) for option in board.question.options)]
    return list(room.countries) if "country" in field else _players(room)


def _players(room: Room) -> Sequence[str]:
    return [player.id for player in room.world().players]
