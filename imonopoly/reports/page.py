"""One HTML file with the replay and the debrief, which opens with no server and asks the network nothing."""

import base64
import hashlib
import html
import json
import re
from importlib.resources import files

from imonopoly.catalogue import languages, part_source
from imonopoly.reports.debrief import Analysis
from imonopoly.reports.replay import packed
from imonopoly.storage.record import Record
from protos.coordinator_events_pb2 import GameSetUp
from protos.game_pb2 import Country

_PAGE = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="local-sentences" content="{local}">
<meta name="flags" content="{flags}">
<title>International Monopoly</title>
<link rel="icon" href="data:image/svg+xml;base64,{icon}">
<style>{style}</style>
</head>
<body>
<div id="screen"></div>
<noscript>This replay needs JavaScript.</noscript>
<script type="application/gzip" id="recording">{recording}</script>
<script type="module">{script}</script>
</body>
</html>
"""


def page(record: Record, analysis: Analysis | None = None) -> str:
    """All that anybody typed is inside the recording, in base64, where it cannot be taken for markup."""
    style = _built("replay.css")
    # In a script element these would end it, or hide its end. The bundle can have them only in literals.
    script = re.sub(r"<(?=/script|!--)", r"\\x3C", _built("replay.js"), flags=re.IGNORECASE)
    policy = (
        f"default-src 'none'; script-src {_hash_of(script)}; style-src {_hash_of(style)}; "
        "img-src data:; font-src data:; base-uri 'none'; form-action 'none'"
    )
    icon, recording = _base64(_built("icon.svg").encode()), _base64(packed(record, analysis))
    local = html.escape(json.dumps(_local_sentences(record), ensure_ascii=False))
    flags = html.escape(json.dumps(_flags(record)))
    return _PAGE.format(
        policy=policy, local=local, flags=flags, icon=icon, style=style, recording=recording, script=script
    )


def _local_sentences(record: Record) -> dict[str, str]:
    """The Fluent files of the game's own rule sets, by path. A served replay would fetch them."""
    parts = sorted({f"rules-{table.rules}" for table in _countries(record)})
    return {f"{code}/{part}.ftl": part_source(code, part) for code in languages() for part in parts}


def _flags(record: Record) -> dict[str, str]:
    """The address of each real flag in play, by its emoji."""
    pictures = {_emoji_of(file.name): file for file in (files("imonopoly") / "static" / "flags").iterdir()}
    return {
        flag: f"data:image/svg+xml;base64,{_base64(pictures[flag].read_bytes())}"
        for table in _countries(record)
        if (flag := table.edition.flag) in pictures
    }


def _emoji_of(file_name: str) -> str:
    """Unicode spells `DE` in regional indicators, and `GB-SCT` in hidden tags after a black flag."""
    nation, _, part = file_name.removesuffix(".svg").partition("-")
    if not part:
        return "".join(chr(0x1F1E6 + ord(letter) - ord("A")) for letter in nation)
    return f"\U0001f3f4{''.join(chr(0xE0000 + ord(letter)) for letter in (nation + part).lower())}\U000e007f"


def _countries(record: Record) -> list[Country]:
    return [table for set_up in record.world_events(GameSetUp)[-1:] for table in set_up.countries]


def _built(name: str) -> str:
    return (files("imonopoly") / "static" / name).read_text(encoding="utf-8")


def _hash_of(source: str) -> str:
    return f"'sha256-{_base64(hashlib.sha256(source.encode()).digest())}'"


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
