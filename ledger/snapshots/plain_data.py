"""A state as JSON's lists, numbers and text, and back.

The annotations alone say what is made of each value. A game may come from anybody, so unlike in a pickle, the
data can name no class and no function.
"""

import sys
from binascii import a2b_base64, b2a_base64
from collections import Counter, deque
from collections.abc import Callable, Sequence
from dataclasses import fields, is_dataclass
from enum import Enum
from fractions import Fraction
from functools import cache
from types import NoneType, SimpleNamespace, UnionType
from typing import Any, NamedTuple, NewType, Union, get_args, get_origin, get_type_hints

from google.protobuf.message import DecodeError, Message

from ledger.state import State

# What decoding raises for data that does not fit, and encoding for a value that belies its annotation.
MISFITS = (TypeError, ValueError, LookupError, ArithmeticError, AttributeError, DecodeError)
_SCALARS: dict[type, set[type]] = {str: {str}, int: {int, bool}, bool: {int, bool}, float: {float, int}}


class Codec(NamedTuple):
    encode: Callable[[Any], Any]
    decode: Callable[[Any], Any]


def state_codec(empty: State) -> Codec:
    """For states that have the features of this one."""
    kind: type = type(empty)
    return _state_codec(kind, tuple(map(type, empty.features.values())))


@cache
def _state_codec(kind: type, parts: Sequence[type]) -> Codec:
    row, names = _row(parts), [part.__name__ for part in parts]
    features = Codec(
        lambda held: row.encode(held.values()), lambda data: dict(zip(names, row.decode(data), strict=True))
    )
    return _dataclass(kind, features=features)


@cache
def codec_for(kind: Any) -> Codec:
    origin, arguments = get_origin(kind), get_args(kind)
    if isinstance(kind, NewType):
        return codec_for(kind.__supertype__)
    if kind in _SCALARS:
        allowed = _SCALARS[kind]
        return Codec(_unchanged, lambda data: data if type(data) in allowed else _misfit(data))
    if origin in (Union, UnionType):
        return _union(arguments)
    if origin in (dict, Counter):
        return _mapping(origin, arguments[0], arguments[1] if origin is dict else int)
    if origin is tuple and ... not in arguments:
        return _row(arguments)
    if origin in (list, tuple, deque, set, frozenset):
        encode, decode = _many(arguments[0])
        in_order = (lambda held: encode(sorted(held))) if origin in (set, frozenset) else encode
        return Codec(in_order, lambda data: origin(decode(data)))
    if kind is Fraction:
        return Codec(lambda held: held.as_integer_ratio(), lambda data: Fraction(*map(int.__index__, data)))
    if issubclass(kind, Enum):
        return Codec(lambda held: kind(held).value, kind)
    if issubclass(kind, Message):
        return _message(kind)
    if is_dataclass(kind):
        return _dataclass(kind)
    raise TypeError(f"{kind} is not plain data")


def _union(members: Sequence[Any]) -> Codec:
    """Only of one type and None, or of several kinds of text or number."""
    codecs = {codec_for(member) for member in members if member is not NoneType}
    if len(codecs) != 1:
        raise TypeError(f"{members} cannot be told apart")
    [(encode, decode)] = codecs
    if NoneType not in members:
        return codecs.pop()
    return Codec(
        lambda held: None if held is None else encode(held),
        lambda data: None if data is None else decode(data),
    )


def _mapping(kind: type[dict[Any, Any]], key: Any, value: Any) -> Codec:
    keys, values = _many(key), _many(value)

    def encode(held: dict[Any, Any]) -> Any:
        return (keys.encode(held), values.encode(held.values())) if type(held) is kind else _misfit(held)

    def decode(data: Any) -> Any:
        return kind(dict(zip(keys.decode(data[0]), values.decode(data[1]), strict=True)))

    return Codec(encode, decode)


def _many(item: Any) -> Codec:
    encode, decode = codec = codec_for(item)
    if allowed := next((types for scalar, types in _SCALARS.items() if codec is codec_for(scalar)), None):
        return Codec(list, lambda data: data if allowed.issuperset(map(type, data)) else _misfit(data))
    return Codec(lambda held: list(map(encode, held)), lambda data: map(decode, data))


def _row(kinds: Sequence[Any]) -> Codec:
    codecs = [each if isinstance(each, Codec) else codec_for(each) for each in kinds]
    encoders, decoders = [codec.encode for codec in codecs], [codec.decode for codec in codecs]
    return Codec(
        lambda held: [encode(value) for encode, value in zip(encoders, held, strict=True)],
        lambda data: tuple([decode(value) for decode, value in zip(decoders, data, strict=True)]),
    )


def _message(kind: type[Message]) -> Codec:
    def encode(held: Message) -> Any:
        return (
            b2a_base64(held.SerializeToString(), newline=False).decode()
            if type(held) is kind
            else _misfit(held)
        )

    return Codec(encode, lambda data: kind.FromString(a2b_base64(data)))


def _dataclass(kind: Any, **given: Codec) -> Codec:
    """A field that the constructor does not take is left out, and its annotation is not even evaluated."""
    annotations = SimpleNamespace(
        __annotations__={each.name: each.type for each in fields(kind) if each.init}
    )
    kinds = get_type_hints(annotations, vars(sys.modules[kind.__module__])) | given
    names, (encode, decode) = list(kinds), _row(list(kinds.values()))
    return Codec(
        lambda held: encode([getattr(held, name) for name in names]) if type(held) is kind else _misfit(held),
        lambda data: kind(*decode(data)),
    )


def _unchanged(value: Any) -> Any:
    return value


def _misfit(value: object) -> Any:
    raise TypeError(f"a {type(value).__name__} is not what its annotation says")
