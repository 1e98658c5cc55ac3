"""An edition as a file gives it, in American amounts, and as a game holds it, in its own currency."""

from typing import Any

from protos.game_pb2 import Card, Edition, Sentence, Square, Stamp

Data = dict[str, Any]

SQUARE_NEEDS = {
    "street": ("group", "price", "house_cost", "rents"),
    "railroad": ("price", "rents"),
    "utility": ("price", "rents"),
    "tax": ("tax",),
}
CARD_NEEDS = {
    "advance_to": ("target",),
    "repairs": ("amount", "amount2"),
    **dict.fromkeys(("nearest_railroad", "nearest_utility", "move_back", "collect", "pay"), ("amount",)),
    **dict.fromkeys(("pay_each_player", "collect_from_each_player"), ("amount",)),
}
# A utility's card multiplies a throw, which makes it money; a railroad's multiplies a rent.
MONEY_EFFECTS = frozenset(
    {"collect", "pay", "pay_each_player", "collect_from_each_player", "repairs", "nearest_utility"}
)
AMOUNTS = ("salary", "jail_fine", "journey_rent")
CAVEAT = "caveat."

_WORDS = ("name", "flag", "currency", "symbol")
_NOT_HANDED_DOWN = ("code", "name", "stamp", "caveats")


def over(base: Data, own: Data) -> Data:
    return {key: value for key, value in base.items() if key not in _NOT_HANDED_DOWN} | own


def named(data: Data) -> Data:
    """With its `names` and `readings` written into its squares, so that it can be the base of another."""
    names, readings = data.get("names", {}), data.get("readings", {})
    squares = [renamed(square, names.get(str(n), square["name"])) for n, square in enumerate(data["squares"])]
    for number, reading in readings.items():
        squares[int(number)] = squares[int(number)] | {"reading": reading}
    rest = {key: value for key, value in data.items() if key not in ("names", "readings", "based_on")}
    return rest | {"squares": squares}


def renamed(square: Data, name: object) -> Data:
    """The reading of the old name goes with it."""
    if name == square["name"]:
        return square
    return {key: value for key, value in square.items() if key != "reading"} | {"name": name}


def build(code: str, data: Data) -> Edition:
    scale = data["scale"]
    return Edition(
        code=code,
        scale=scale,
        **{key: data[key] for key in _WORDS},
        **{key: data[key] * scale for key in AMOUNTS},
        squares=[_square(square, scale) for square in data["squares"]],
        cards=[_card(card, scale) for card in data["cards"]],
        stamp=Stamp(**data["stamp"]) if "stamp" in data else None,
        caveats=[Sentence(key=CAVEAT + caveat) for caveat in data.get("caveats", ())],
        house_rules=data.get("house_rules", {}),
        rules=data.get("rules", ""),
    )


def data_of(edition: Edition) -> Data:
    """What `build` would make it from."""
    scale, stamp = edition.scale, edition.stamp
    optional = {
        "rules": edition.rules,
        "caveats": [caveat.key.removeprefix(CAVEAT) for caveat in edition.caveats],
        "stamp": stamp.outline and {"outline": stamp.outline, "hue": stamp.hue, "emblem": stamp.emblem},
        "house_rules": dict(sorted(edition.house_rules.items())),
    }
    return {
        **{key: getattr(edition, key) for key in (*_WORDS, "scale")},
        **{key: getattr(edition, key) // scale for key in AMOUNTS},
        **{key: value for key, value in optional.items() if value},
        "squares": [_square_data(square, scale) for square in edition.squares],
        "cards": [_card_data(card, scale) for card in edition.cards],
    }


def rescaled(edition: Edition, scale: int) -> Edition:
    return build(edition.code, data_of(edition) | {"scale": scale})


def _square(data: Data, scale: int) -> Square:
    price = data.get("price", 0) * scale
    return Square(
        name=data["name"],
        reading=data.get("reading", ""),
        kind=data["kind"],
        group=data.get("group") or (data["kind"] if price else ""),
        price=price,
        mortgage=price // 2,
        house_cost=data.get("house_cost", 0) * scale,
        rents=[rent * scale for rent in data.get("rents", ())],
        tax=data.get("tax", 0) * scale,
    )


def _square_data(square: Square, scale: int) -> Data:
    figures = {key: getattr(square, key) // scale for key in ("price", "house_cost", "tax")}
    figures |= {"group": square.group, "rents": [rent // scale for rent in square.rents]}
    needed = {key: figures[key] for key in SQUARE_NEEDS.get(square.kind, ())}
    reading = {"reading": square.reading} if square.reading else {}
    return {"name": square.name, **reading, "kind": square.kind, **needed}


def _card(data: Data, scale: int) -> Card:
    card = Card(**data)
    if card.effect in MONEY_EFFECTS:
        card.amount *= scale
        card.amount2 *= scale
    return card


def _card_data(card: Card, scale: int) -> Data:
    unit = scale if card.effect in MONEY_EFFECTS else 1
    needed = {key: getattr(card, key) // unit for key in CARD_NEEDS.get(card.effect, ())}
    words = {"words": card.words} if card.words else {}
    return {"deck": card.deck, "id": card.id, "effect": card.effect, **needed, **words}
