"""TOML as people type and paste it, and the line of a value, which tomllib does not keep."""

import re
import tomllib
from typing import Any

from imonopoly.bad_input import BadInput

_TEXT_OR_COMMENT = re.compile(r""""(?:\\.|[^"\\\n])*"|'[^'\n]*'|#.*""")
_PASTED = re.compile(
    rf"{_TEXT_OR_COMMENT.pattern}|(?P<space>\xa0|^```\w*$)|[“„](?P<quoted>[^\"“”\n]*)[”“]", re.M
)
_HEADING = re.compile(r"""\s*\[+([\w"' \t.-]+)\]+\s*$""")
_ASSIGNED = re.compile(r"""([\w"' \t.-]+)=""")


def parse_toml(text: str, source: str) -> dict[str, Any]:
    try:
        return tomllib.loads(_PASTED.sub(_as_typed, text))
    except (ValueError, RecursionError) as error:
        line = re.search(r"at line (\d+)", str(error))
        advice = line and _advice(text.split("\n")[int(line[1]) - 1])
        cause = f"{advice}. {error}" if advice else error
        raise BadInput(f"{source}{f':{line[1]}' if line else ''}: this is not valid TOML: {cause}") from None


def _advice(line: str) -> str:
    """For the slips of somebody who has never met TOML."""
    if grouped := re.fullmatch(r"\s*(\w+)\s*=\s*([0-9]{1,3}(?:[, '][0-9]{3})+)\s*(#.*)?", line):
        return f"write it as {grouped[1]} = {re.sub('[^0-9]', '', grouped[2])}"
    if bare := re.fullmatch(
        r"""\s*(\w+)\s*=\s*(\w[^"#=\[\]\\]* [^"#=\[\]\\]*[^"#=\[\]\\\s])\s*(#.*)?""", line
    ):
        return f'write it as {bare[1]} = "{bare[2]}"' if re.search(r"[^\W\d]{3}", bare[2]) else ""
    if not (parts := re.fullmatch(r"\s*(\w[\w. -]*?)\s*[=:]\s*([\w./]+|\"[\w ./]*\")\s*(#.*)?", line)):
        return ""
    value = parts[2] if re.fullmatch(r'[0-9.]+|true|false|".*"', parts[2]) else f'"{parts[2]}"'
    right = f"{parts[1].replace(' ', '_')} = {value}"
    return "" if "".join(line.split()).startswith("".join(right.split())) else f"write it as {right}"


def _as_typed(match: re.Match[str]) -> str:
    """Web pages bring no-break spaces and code fences, and word processors curl the quotation marks."""
    return " " if match["space"] else match[0] if match["quoted"] is None else f'"{match["quoted"]}"'


def line_of(text: str, *path: str | int) -> int:
    """Of the last step of the path that can be found, such as squares, 3, price. 0 if none can."""
    bare = _TEXT_OR_COMMENT.sub(_masked, text)
    if all(isinstance(step, str) for step in path):
        return _line_of_key(bare, path)
    start, opened, end, found = 0, 0, len(bare), None
    for step, before in zip(path, ("", *path), strict=False):
        if isinstance(step, str):
            key = rf"""(?<![\w-])["']?{re.escape(step)}["']?[ \t]*[=.\]]"""
            places = [match.start() for match in re.compile(key).finditer(bare, start, end)]
            # A key at the top is not the one of the same name in a square.
            places = [at for at in places if before != "" or not bare[:at].rpartition("\n")[2].strip(" \t[")]
        else:
            headed = list(re.compile(rf"\[\[[\w. ]*\b{re.escape(str(before))}\s*\]\]").finditer(bare, opened))
            places = [match.start() for match in headed or re.compile(r"\{").finditer(bare, start)][step:]
            end = places[1] if len(places) > 1 else end
        if not places:
            break
        start = found = places[0]
        opened = bare.rfind("\n", 0, start) + 1
    return 0 if found is None else bare.count("\n", 0, found) + 1


def _line_of_key(bare: str, path: tuple[str | int, ...]) -> int:
    heading: tuple[str, ...] = ()
    found, depth = 0, 0
    for number, line in enumerate(bare.split("\n"), 1):
        if named := _HEADING.match(line) or _ASSIGNED.match(line):
            own = tuple(key.strip(" \t\"'") for key in named[1].split("."))
            heading = own if named.re is _HEADING else heading
            keys = own if named.re is _HEADING else heading + own
            if depth < (shared := min(len(keys), len(path))) and keys[:shared] == path[:shared]:
                found, depth = number, shared
    return found


def _masked(match: re.Match[str]) -> str:
    """Only a quoted key stays as it is."""
    return match[0] if re.fullmatch(r"""["'][\w -]*["']""", match[0]) else " " * len(match[0])
