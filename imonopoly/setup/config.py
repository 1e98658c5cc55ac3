"""A set-up saved as TOML, for `--config` and the console."""

import re
from collections.abc import Iterator, Mapping, Set
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any

import tomli_w
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from board_node.editions.data import data_of
from coordinator.features import poll_plan, run_sheet
from imonopoly.bad_input import BadInput, unknown
from imonopoly.setup.board_files import among, with_board_files
from imonopoly.setup.boards import Finder
from imonopoly.setup.boards.reading import board_in, on_disk
from imonopoly.setup.boards.shape import BOARD_KEYS, KeyPath
from imonopoly.setup.boxes import LONGEST_CURRENCY, LONGEST_SYMBOL, Box
from imonopoly.setup.lesson_keys import LessonKeys, add_chart, lesson_misfit, lesson_table, read_lesson
from imonopoly.setup.plan import RATE, Plan, read_rate, split_countries
from imonopoly.setup.poll_keys import POLL_TAKES, PollKeys, keys_of, read_poll
from imonopoly.setup.settings import DEFAULT_PRESET, SETTINGS, preset_named, read_value
from imonopoly.setup.text_files import file_and_line, parse_toml, read_text
from protos.game_pb2 import Cue, Edition
from protos.polls_pb2 import Poll

LAST_MINUTE = 100_000
_TAKES = {
    "preset": "the name of a preset",
    "countries": 'a list such as ["us", "de"], or a number',
    "bots": "a whole number",
    "settings": "a table of settings",
    "boxes": "a table for each country, such as [boxes.de]",
    "editions": "a table for each board, such as [editions.campus]",
    "currency": 'text, such as "EUR"',
    "symbol": 'text, such as "€"',
    "scale": "a whole number",
    "names": 'a table of names by square, such as 39 = "Schlossallee"',
    "cues": f"up to {run_sheet.MOST_CUES} tables, each headed [[cues]]",
    "minute": f"a whole number from 0 to {LAST_MINUTE}",
    "kind": " or ".join(run_sheet.KINDS),
    "country": 'a code such as "de"',
    "percent": f"a whole number from {run_sheet.PERCENTS[0]} to {run_sheet.PERCENTS[-1]}",
    "seconds": f"a whole number from 0 to {run_sheet.LONGEST_NOTICE}",
    "choice": 'a regime or a policy, such as "peg"',
    "questions": f"up to {poll_plan.MOST_POLLS} tables, each headed [[questions]]",
}


def _unquoted(value: object) -> object:
    return int(value) if isinstance(value, str) and re.fullmatch(r"[0-9]{1,9}", value) else value


class BoxKeys(BaseModel):
    """`[boxes.CC]` makes a table match its cardboard box. What is left out stays as in the edition.

    The default rate follows the scale. The edits last for as long as the table is in the set-up.
    """

    model_config = ConfigDict(extra="forbid", strict=True)

    currency: str = Field("", description=f"The currency's name, in up to {LONGEST_CURRENCY} characters.")
    symbol: str = Field("", description=f"Its symbol, in up to {LONGEST_SYMBOL} characters.")
    scale: int = Field(0, description="Every amount, the starting cash too, is the American one times this.")
    names: dict[str, str] = Field({}, description="Names by the number of their square, counted from GO = 0.")


class CueKeys(BaseModel):
    """Each `[[cues]]` is a line of the run sheet. With none it stays as it is; `cues = []` empties it."""

    model_config = ConfigDict(extra="forbid", strict=True)

    minute: int = Field(ge=0, le=LAST_MINUTE, description="The minute of the game at which it is due.")
    kind: str = Field(description=f"What is due: {', '.join(run_sheet.KINDS)}.")
    country: str = Field("", description="The country, for any kind but `warning` and `pause`.")
    percent: int = Field(
        0,
        ge=run_sheet.PERCENTS[0],
        le=run_sheet.PERCENTS[-1],
        description="What a `revalue` or `news` adds to the value: -40 devalues.",
    )
    seconds: int = Field(
        0,
        ge=0,
        le=run_sheet.LONGEST_NOTICE,
        description="A `revalue`'s notice, or a `warning`'s time to the bell.",
    )
    choice: str = Field(
        "",
        description=" ".join(
            f"A `{kind}` takes {', '.join(each)}." for kind, each in run_sheet.CHOICES.items()
        ),
    )


class ConfigKeys(BaseModel):
    """A set-up is a TOML file for `--config`, which the console also saves and loads. It names no people.

    Beside `preset`, `countries` and `bots`, any key is a setting, with or without a `[settings]` line.
    `[editions.CODE]` holds the keys of a board file, so that a saved set-up needs no other file.
    """

    model_config = ConfigDict(extra="allow", strict=True)

    preset: str = DEFAULT_PRESET
    countries: list[str] | str | int = []
    bots: Annotated[int, BeforeValidator(_unquoted)] = 0
    settings: dict[str, Any] = {}
    boxes: dict[str, BoxKeys] = {}
    editions: dict[str, dict[str, Any]] = {}
    cues: list[CueKeys] | None = Field(None, max_length=run_sheet.MOST_CUES)
    questions: list[PollKeys] | None = Field(None, max_length=poll_plan.MOST_POLLS)
    lesson: LessonKeys | None = None


def is_board(keys: Set[str]) -> bool:
    """Tells a board file from a set-up by the keys at its top."""
    return "based_on" in keys or len(keys & BOARD_KEYS) > len(keys & {*ConfigKeys.model_fields, *SETTINGS})


def read_config(path: Path) -> Plan:
    return parse_config(read_text(path), str(path), on_disk(path.parent))


def parse_config(text: str, source: str, find: Finder | None = None) -> Plan:
    """`find` gives the board files that it names."""
    find = find or among({})
    try:
        config = ConfigKeys.model_validate(parse_toml(text, source))
    except ValidationError as error:
        raise _misfit(error.errors()[0], source, text) from None
    own = _own_editions(config, text, source, find)
    at: KeyPath = ("preset",)
    try:
        preset_named(config.preset.lower())
        at = ("countries",)
        listed = (
            config.countries if isinstance(config.countries, list) else split_countries(str(config.countries))
        )
        plan = with_board_files(Plan(config.preset.lower(), listed, own_editions=own), find)
        plan.arrangement("")
        at = ("bots",)
        replace(plan, bots=config.bots).arrangement("")
        settings = {}
        for at, value in _flattened({**(config.model_extra or {}), "settings": config.settings}):
            key = ".".join(map(str, at)).removeprefix("settings.").lower()
            settings[key] = value
            section = key.partition(".")[0]
            if section not in SETTINGS and get_close_matches(section, ConfigKeys.model_fields, cutoff=0.75):
                raise unknown("key", section, ConfigKeys.model_fields)
            if not key.startswith(RATE):
                read_value(key, value)
            elif not listed:
                read_rate(key, value)  # its country may yet come from --countries
            if listed and (key == "ending" or key.startswith(RATE)):
                replace(plan, settings={key: value}).arrangement("")
        boxes = {}
        for country, box in config.boxes.items():
            at = ("boxes", country)
            boxes[country.lower()] = _box(box)
            if listed:
                replace(plan, boxes=boxes).arrangement("")
        at = ("cues",)
        cues = None if config.cues is None else [_cue(cue) for cue in config.cues]
        if listed:
            replace(plan, cues=cues).arrangement("")
        polls: list[Poll] = []
        for index, question in enumerate(config.questions or ()):
            at = ("questions", index)
            polls.append(read_poll(question))
            if listed and question.country:
                replace(plan, polls=polls).arrangement("")
        if config.lesson:
            at = ("lesson",)
            plan = replace(plan, lesson=(lesson := read_lesson(config.lesson)))
            for index, chart in enumerate(config.lesson.debrief):
                at = ("lesson", "debrief", index, "chart")
                add_chart(lesson, chart)
    except BadInput as error:
        raise BadInput(f"{file_and_line(source, text, *at)}: {error}") from None
    plan = replace(plan, polls=None if config.questions is None else polls)
    return replace(plan, settings=settings, bots=config.bots, boxes=boxes, cues=cues)


def write_config(plan: Plan) -> str:
    settings: dict[str, Any] = {}
    for key, typed in plan.settings.items():
        table = settings.setdefault("rate", {}) if key.startswith(RATE) else settings
        table[key.removeprefix(RATE)] = int(typed) if typed.isdigit() else typed
    whole: dict[str, Any] = {"preset": plan.preset, "countries": list(plan.countries)}
    boxes = {
        country: _given(vars(box) | {"names": {str(n): name for n, name in sorted(box.names.items())}})
        for country, box in plan.boxes.items()
    }
    own = {code: data_of(edition) for code, edition in plan.own_editions.items()}
    whole |= _given({"bots": plan.bots, "settings": settings, "boxes": boxes, "editions": own})
    if plan.lesson and (table := lesson_table(plan.lesson)):
        whole["lesson"] = table
    if plan.cues is not None:
        whole["cues"] = [
            {"minute": cue.minute} | _given({key: getattr(cue, key) for key in CueKeys.model_fields})
            for cue in plan.cues
        ]
    if plan.polls is not None:
        whole["questions"] = [keys_of(poll) for poll in plan.polls]
    return tomli_w.dumps(whole, multiline_strings=True)


def _given(table: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in table.items() if value}


def _own_editions(config: ConfigKeys, text: str, source: str, find: Finder) -> dict[str, Edition]:
    boards = (
        board_in(board | {"code": code}, text, source, find, ("editions", code))
        for code, board in config.editions.items()
    )
    return {edition.code: edition for edition in boards}


def _box(box: BoxKeys) -> Box:
    if strays := [square for square in box.names if not re.fullmatch(r"[0-9]{1,4}", square)]:
        raise BadInput(f'names are given by the number of their square, not by "{strays[0]}"')
    return Box(box.currency, box.symbol, box.scale, {int(n): name for n, name in box.names.items()})


def _cue(cue: CueKeys) -> Cue:
    if cue.kind not in run_sheet.KINDS:
        raise unknown("kind of cue", cue.kind, run_sheet.KINDS)
    if cue.kind in run_sheet.WITH_A_COUNTRY and not cue.country:
        raise BadInput(f"the cue at minute {cue.minute} needs a country")
    if cue.kind in (run_sheet.REVALUE, run_sheet.NEWS) and not cue.percent:
        raise BadInput(f"the cue at minute {cue.minute} needs a percent, such as -40")
    if (choices := run_sheet.CHOICES.get(cue.kind)) and cue.choice not in choices:
        raise BadInput(f"the cue at minute {cue.minute} needs a choice: {' or '.join(choices)}")
    return Cue(country=cue.country.lower(), **cue.model_dump(exclude={"country"}))


def _misfit(error: Mapping[str, Any], source: str, text: str) -> BadInput:
    keys = [key for key in error["loc"] if isinstance(key, str)]
    model = BoxKeys if keys[0] == "boxes" else PollKeys if keys[0] == "questions" else CueKeys
    if keys[0] == "lesson":
        problem = lesson_misfit(error)
    elif error["type"] == "extra_forbidden":
        problem = str(unknown("key", keys[-1], model.model_fields))
    elif error["type"] == "missing":
        problem = f"every cue needs its {keys[-1]}"
    elif model is PollKeys and len(keys) > 1:
        problem = f"{keys[1]} takes {POLL_TAKES[keys[1]]}"
    else:
        key = keys[0] if keys[0] == "editions" else next(key for key in reversed(keys) if key in _TAKES)
        problem = f"{key} takes {_TAKES[key]}"
    return BadInput(f"{file_and_line(source, text, *error['loc'])}: {problem}")


def _flattened(table: dict[str, Any], within: KeyPath = ()) -> Iterator[tuple[KeyPath, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, (*within, key))
        else:
            yield (*within, key), str(value)
