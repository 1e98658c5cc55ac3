"""Regenerates docs/reference/ from the descriptions of commands, settings and columns in the code."""

import inspect
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import typer

from imonopoly.cli import roster_flags
from imonopoly.cli.main import SERVERS, application
from imonopoly.reports.columns import EVENT_FIELDS, TABLES, WORKBOOK_REMARKS, Column
from imonopoly.setup.config import BoxKeys, ConfigKeys, CueKeys
from imonopoly.setup.lesson_keys import ChartKeys, LessonKeys
from imonopoly.setup.poll_keys import PollKeys
from imonopoly.setup.settings import DEFAULT_PRESET, PRESETS, RATE_ABOUT, SETTINGS

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "reference"

Row = tuple[str, ...]


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(cell.replace('|', '&#124;') for cell in row)} |" for row in (headings, *rows)]
    return "\n".join([lines[0], "|---" * len(headings) + "|", *lines[1:]])


def listed(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def commands() -> Iterator[str]:
    group: Any = typer.main.get_command(application())
    yield "From a checkout, `python3 run.py ARGS` runs `imonopoly ARGS`."
    yield inspect.cleandoc(group.help)
    yield (
        f"{listed(SERVERS)} also take each option from the environment: "
        "`--public-url` from `IMONOPOLY_PUBLIC_URL`, and so on."
    )
    rows = {
        name: [parameter_row(one) for one in command.params if not one.hidden]
        for name, command in group.commands.items()
    }
    uses = Counter(row for own in rows.values() for row in own if row[0].startswith("`--"))
    for_rosters = [row for row in uses if flag_of(row)[2:].replace("-", "_") in roster_flags.FLAGS]
    commonest = {flag_of(row): row for row in sorted(uses, key=uses.__getitem__)}.values()
    shared = sorted(row for row in commonest if uses[row] > 1 and row not in for_rosters)
    for name, command in group.commands.items():
        arguments = (usage_of(one) for one in command.params if one.param_type_name == "argument")
        yield f"## `{' '.join([name, *arguments])}`"
        yield inspect.cleandoc(command.help)
        if own := [row for row in rows[name] if row not in shared + for_rosters]:
            yield table(("parameter", "meaning"), own)
        if flags := [flag_of(row) for row in rows[name] if row in shared]:
            takes_a_roster = for_rosters[0] in rows[name]
            roster = ". It also takes the [roster flags](#roster-flags)" if takes_a_roster else ""
            yield f"Of the [shared options](#shared-options) it takes {listed(flags)}{roster}."
    yield from ("## Shared options", table(("option", "meaning"), shared))
    yield from ("## Roster flags", inspect.cleandoc(roster_flags.__doc__ or "").partition("\n\n")[2])
    yield table(("flag", "meaning"), for_rosters)


def usage_of(parameter: Any) -> str:
    if parameter.param_type_name == "option":
        return " ".join(filter(None, [parameter.opts[0], parameter.metavar]))
    name = parameter.name.upper() + "..." * (parameter.nargs < 0)
    return name if parameter.required else f"[{name}]"


def parameter_row(parameter: Any) -> Row:
    remarks = [parameter.help]
    if parameter.default not in (None, False, ""):
        remarks.append(f"The default is {parameter.default}.")
    if parameter.required and parameter.param_type_name == "option":
        remarks.append("It is required.")
    if parameter.envvar:
        remarks.append(f"It may come from `{parameter.envvar}`.")
    return f"`{usage_of(parameter).strip('[]')}`", " ".join(remarks)


def flag_of(row: Row) -> str:
    return row[0].strip("`").split()[0]


def settings() -> Iterator[str]:
    yield (
        "A game is a preset, some countries, and any settings that differ from the preset. Give them in the "
        "console before the start, by [options](commands.md#shared-options), or in a file."
    )
    yield from ("## Presets", f"The default is `{DEFAULT_PRESET}`.")
    yield table(
        ("preset", "countries", "rules", "about"),
        ((f"`{name}`", ", ".join(one.countries), one.rules, one.about) for name, one in PRESETS.items()),
    )
    yield "An empty cell is as in `plain`."
    plain, others = PRESETS["plain"].settings, [name for name in PRESETS if name != "plain"]

    def differences(key: str) -> Iterator[str]:
        return ("" if (value := PRESETS[name].settings[key]) == plain[key] else value for name in others)

    yield table(("setting", "plain", *others), ((f"`{k}`", plain[k], *differences(k)) for k in SETTINGS))
    yield "## Meanings"
    yield "Numbers such as I5 are those of the rules. Amounts are American, and each board scales them."
    rows = [
        (f"`{key}`", one.takes.removeprefix("a whole number from "), one.about)
        for key, one in SETTINGS.items()
    ]
    yield table(("setting", "takes", "meaning"), [*rows, ("`rate.CC`", "18.5 or 37/2", RATE_ABOUT)])
    yield from ("## A set-up file", inspect.getdoc(ConfigKeys) or "")
    for keys in (BoxKeys, CueKeys, PollKeys, LessonKeys, ChartKeys):
        yield inspect.getdoc(keys) or ""
        meanings = ((f"`{key}`", one.description or "") for key, one in keys.model_fields.items())
        yield table(("key", "meaning"), meanings)


def columns() -> Iterator[str]:
    def described(fields: Iterable[Column]) -> str:
        return table(("column", "meaning"), ((f"`{one.name}`", one.meaning) for one in fields))

    uses = Counter(column for one in TABLES.values() for column in one.columns)
    common = [column for column, count in uses.items() if count > 2 and column.name != "country"]
    yield "Later releases may add tables, columns at the end, and types and fields of events."
    yield from ("These columns mean the same wherever a table does not explain them.", described(common))
    for name, one in TABLES.items():
        yield f"## `{name}.csv`"
        yield f"Its columns are `{', '.join(column.name for column in one.columns)}`."
        yield f"Each row is {one.rows_are[0].lower()}{one.rows_are[1:]}"
        yield described(column for column in one.columns if column not in common)
    yield from ("## `events.jsonl`", "Each line is one event, as a JSON object.", described(EVENT_FIELDS))
    yield from ("## `game.xlsx`", "It has a sheet for each table, and the sheet `columns` explains them.")
    yield "\n".join(f"- {remark}" for remark in WORKBOOK_REMARKS)


def pages() -> dict[str, str]:
    notice = "This page is generated by `tools/generate_reference.py`. Change the code, not the page."
    parts = {"Commands": commands(), "Settings": settings(), "Columns": columns()}
    return {
        f"{title.lower()}.md": "\n\n".join([f"# {title}", notice, *page]) + "\n"
        for title, page in parts.items()
    }


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, text in pages().items():
        (FOLDER / name).write_text(text, encoding="utf-8", newline="\n")
