"""National boards. Each is one TOML file here; docs/boards.md gives the format."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

from protos.game_pb2 import Card, Edition, Square

# The order in which `--countries 4` takes them; any other file follows by its code.
SHIPPED = ("us", "uk", "de", "fr", "nl", "it")
_MONEY_EFFECTS = {"collect", "pay", "pay_each_player", "collect_from_each_player", "repairs"}


@cache
def codes() -> tuple[str, ...]:
    found = {
        file.name.removesuffix(".toml") for file in files(__name__).iterdir() if file.name.endswith(".toml")
    }
    return (*SHIPPED, *sorted(found.difference(SHIPPED)))


def load(code: str, scale: int = 0) -> Edition:
    """The edition, with every amount scaled to its currency, or by another scale if one is given."""
    return build(code, read(code) | ({"scale": scale} if scale else {}))


def build(code: str, data: dict[str, Any]) -> Edition:
    scale, names = data["scale"], data.get("names", {})
    return Edition(
        code=code,
        **{key: data[key] for key in ("name", "flag", "currency", "symbol", "scale")},
        **{key: data[key] * scale for key in ("salary", "jail_fine", "journey_rent")},
        squares=[
            _square(square | {"name": names.get(str(number), square["name"])}, scale)
            for number, square in enumerate(data["squares"])
        ],
        cards=[_card(card, scale) for card in data["cards"]],
    )


@cache
def read(code: str) -> dict[str, Any]:
    """The file's keys, over those of the edition that it is based on."""
    data = tomllib.loads(files(__name__).joinpath(f"{code}.toml").read_text(encoding="utf-8"))
    return read(data["based_on"]) | data if "based_on" in data else data


def _square(data: dict[str, Any], scale: int) -> Square:
    price = data.get("price", 0) * scale
    return Square(
        name=data["name"],
        kind=data["kind"],
        group=data.get("group", data["kind"] if price else ""),
        price=price,
        mortgage=price // 2,
        house_cost=data.get("house_cost", 0) * scale,
        rents=[rent * scale for rent in data.get("rents", ())],
        tax=data.get("tax", 0) * scale,
    )


def _card(data: dict[str, Any], scale: int) -> Card:
    card = Card(**data)
    # A utility's card multiplies a throw, which makes it money; a railroad's multiplies a rent.
    if card.effect in _MONEY_EFFECTS or card.effect == "nearest_utility":
        card.amount *= scale
        card.amount2 *= scale
    return card
