"""A line that the facilitator types, as a command: their own script words, or a player's after a name."""

import re

from imonopoly.players import scripts
from imonopoly.players.scripts import Line, market_words
from imonopoly.players.typed_client import typed_steps
from imonopoly.players.typed_client.watched_room import WatchedRoom
from protos.commands_pb2 import Command, Enrol, FillTables, SpreadSeats, Start

_BECAUSE = "[because TEXT]"
OWN_USAGE = {
    usage.split()[0]: usage
    for usage in (
        *("player NAME [CC]", "spread [shuffle]", "fill [SEATS]", "start [waive] [drop|bots]"),
        *("pause", "resume", "time MINUTES", "warn [SECONDS]", "end", "lock", "unlock"),
        *("mute", "unmute"),
        *("announce TEXT", "tell CC TEXT", "bookmark TEXT", "cue N [skip]"),
        *("rate CC RATE", "devalue CC PERCENT [in SECONDS]", "revalue CC PERCENT [in SECONDS]", "calloff CC"),
        *market_words.FACILITATOR_USAGE,
        *("ballot CC", "close CC [cancel]", "appoint CC banker|officer P|none", "hear P CC", "hurry CC"),
        *("admit P [CC]", "validate P", "bot P", "reseat P CC [SQ]", "rename P NAME", "remove P"),
        *(
            "even",
            "latecomers wait|admit",
            "revoke P",
            "reopen [P]",
        ),
        "approve name P|passport P|anthem CC|answer N...",
        "erase name P|passport P|anthem CC|answer N|everything",
        "ask N|choice TEXT / A / B...|number TEXT|text TEXT|prediction FIGURE [CC]",
        *("collect", "project N|none", "worksheet open|close"),
        *(f"undo CC {_BECAUSE}", f"place P SQ|jail {_BECAUSE}", f"cash P CC [by] AMOUNT {_BECAUSE}"),
        *(f"deed P|bank CC SQ [houses N] [mortgaged] {_BECAUSE}", f"stamps P CC N {_BECAUSE}"),
        *("top CC DECK CARD", "add CC DECK EFFECT [AMOUNT] [saying TEXT]"),
        *("lead P", "sold CC [P AMOUNT [SQ]]", "handed CC", "moved P CC", "retract CC"),
    )
}
USAGE = OWN_USAGE | {f"P {verb}": f"P {usage}" for verb, usage in typed_steps.USAGE.items()}
_FREE_TEXT = ("announce", "tell", "bookmark", "ask")


def line_of(room: WatchedRoom, text: str) -> Line:
    """A name with spaces needs no quotes. An announcement keeps its quotation marks and any #."""
    typed = text.split()
    if typed and typed[0].lower() not in _FREE_TEXT:
        typed = typed_steps.split(re.sub(r"^\s*#(?![0-9]).*|\s#\s.*", "", text))
    return typed_steps.line_of(room, typed)


def verb_of(line: Line) -> str:
    """Gives the line's key in USAGE. A player's name may also be a verb, so the word after it decides."""
    first, second = (*line.words, "")[:2]
    if first in line.players and f"P {second.lower()}" in USAGE:
        return f"P {second.lower()}"
    begins_with_a_name = first in line.players and first.lower() not in USAGE
    return second.lower() if begins_with_a_name and second else first.lower()


def command_for(line: Line) -> Command:
    if verb_of(line).startswith("P "):
        return typed_steps.command_of(line.player(), line)
    match verb := line.word("what to do").lower():
        case "player":
            has_table = len(line.words) > 1 and line.words[-1].lower() in line.room.countries
            command = Command(country=line.words.pop().lower() if has_table else "")
            command.enrol.CopyFrom(Enrol(name=line.text()))
        case "spread":
            command = Command(spread_seats=SpreadSeats(shuffle=line.has("shuffle")))
        case "fill":
            command = Command(fill_tables=FillTables(seats=line.number("the seats") if line.words else 0))
        case "start":
            command = Command(start=Start(waive_passports=line.has("waive")))
            command.start.absentees = line.one_of("drop", "bots") if line.words else ""
        case _:
            command = scripts.FACILITATOR_WORDS[verb](line)
    line.end()
    return command
