"""One HTML file with the replay and the debrief, which opens with no server and asks the network nothing."""

import base64
import hashlib
import html
import json
import re
from importlib.resources import files

from imonopoly.catalogue import languages, part_source
from imonopoly.reports.replay import packed
from imonopoly.storage.record import Record
from protos.coordinator_events_pb2 import GameSetUp

_PAGE = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="local-sentences" content="{local}">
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


def page(record: Record) -> str:
    """All that anybody typed is inside the recording, in base64, where it cannot be taken for markup."""
    style = _built("replay.css")
    # In a script element these would end it, or hide its end. The bundle can have them only in literals.
    script = re.sub(r"<(?=/script|!--)", r"\\x3C", _built("replay.js"), flags=re.IGNORECASE)
    policy = (
        f"default-src 'none'; script-src {_hash_of(script)}; style-src {_hash_of(style)}; "
        "img-src data:; base-uri 'none'; form-action 'none'"
    )
    icon, recording = _base64(_built("icon.svg").encode()), _base64(packed(record))
    local = html.escape(json.dumps(_local_sentences(record), ensure_ascii=False))
    return _PAGE.format(
        policy=policy, local=local, icon=icon, style=style, recording=recording, script=script
    )


def _local_sentences(record: Record) -> dict[str, str]:
    """The Fluent files of the game's own rule sets, by path. A served replay would fetch them."""
    last_set_up = record.world_events(GameSetUp)[-1:]
    parts = sorted({f"rules-{table.rules}" for set_up in last_set_up for table in set_up.countries})
    return {f"{code}/{part}.ftl": part_source(code, part) for code in languages() for part in parts}


def _built(name: str) -> str:
    return (files("imonopoly") / "static" / name).read_text(encoding="utf-8")


def _hash_of(source: str) -> str:
    return f"'sha256-{_base64(hashlib.sha256(source.encode()).digest())}'"


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
