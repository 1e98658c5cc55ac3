"""A set-up saved as TOML, for `--config`."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from imonopoly.bad_input import BadInput
from imonopoly.setup.plan import RATE, Plan, read_rate, split_countries
from imonopoly.setup.settings import DEFAULT_PRESET, preset_named, read_value
from imonopoly.setup.text_files import read_text

_TAKES = {
    "preset": "the name of a preset",
    "countries": 'a list such as ["us", "de"], or a number',
    "bots": "a whole number",
    "settings": "a table of settings",
}


class _Config(BaseModel):
    """Any other key is a setting, so that the `[settings]` line may be left out."""

    model_config = ConfigDict(extra="allow", strict=True)

    preset: str = DEFAULT_PRESET
    countries: list[str] | str | int = []
    bots: int = 0
    settings: dict[str, Any] = {}


def read_config(path: Path) -> Plan:
    if not (text := read_text(path)).strip():
        raise BadInput(f"{path}: the file is empty")
    try:
        config = _Config.model_validate(tomllib.loads(text))
    except (tomllib.TOMLDecodeError, RecursionError, ValueError) as error:
        if not isinstance(error, ValidationError):
            raise BadInput(f"{path}: this is not valid TOML: {error}") from None
        key = str(error.errors()[0]["loc"][0])
        raise BadInput(f"{_place(path, text, key)}: {key} takes {_TAKES[key]}") from None
    key = "preset"
    try:
        preset_named(config.preset.lower())
        key = "countries"
        listed = (
            config.countries if isinstance(config.countries, list) else split_countries(str(config.countries))
        )
        plan = Plan(config.preset.lower(), listed)
        plan.arrangement("")
        key = "bots"
        replace(plan, bots=config.bots).arrangement("")
        settings = dict(_flattened((config.model_extra or {}) | config.settings))
        for key, value in settings.items():
            if not key.startswith(RATE):
                read_value(key, value)
            elif listed:
                replace(plan, settings={key: value}).arrangement("")
            else:
                read_rate(key, value)  # its country may yet come from --countries
    except BadInput as error:
        raise BadInput(f"{_place(path, text, key)}: {error}") from None
    return replace(plan, settings=settings, bots=config.bots)


def _flattened(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}".lower(), str(value)


def _place(path: Path, text: str, key: str) -> str:
    """The file, and the line on which the key is given."""
    assignment = re.compile(rf"""^[^#=]*\b{re.escape(key.rpartition(".")[2])}["']?\s*=""", re.IGNORECASE)
    lines = (number for number, line in enumerate(text.split("\n"), 1) if assignment.match(line))
    return f"{path}:{number}" if (number := next(lines, None)) else str(path)
