"""The options that more than one command takes."""

from typing import Annotated

from typer import Option

from imonopoly.setup.settings import DEFAULT_PRESET, PRESETS

Preset = Annotated[
    str | None, Option(metavar="NAME", help=f"{', '.join(PRESETS)}. Default: {DEFAULT_PRESET}.")
]
Countries = Annotated[
    str | None, Option(metavar="LIST", help="Such as us,uk,de:official, or a number of countries.")
]
Settings = Annotated[
    list[str] | None, Option("--set", metavar="KEY=VALUE", help="Change a setting. May be repeated.")
]
Seed = Annotated[int | None, Option(metavar="N", help="The same seed gives the same dice and decks.")]
Json = Annotated[bool, Option("--json", help="Print one JSON object and nothing else.")]
