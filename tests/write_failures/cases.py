"""Every command that writes. Each runs in a folder of its own, which holds the files named here."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from tests.support.gateway_api import api_of
from tests.support.lobbies import Refused, ask, status_of

GAME = "GAME"  # stands for the folder `game`, or for a URL
NAMES = ["Ada Quibble", "Bo Wrangel", "Cy Oddsock", "Di Thistle"]
POSITION = """game classroom us de
player Ada us
player Bo de
start
cash Ada us 9000
deed Ada de 39
Ada throw 1 2
Ada buy
cash Bo de 70
"""
FILES = {
    "class.csv": "name\n" + "\n".join(NAMES),
    "set-up.toml": 'preset = "plain"\ncountries = ["us", "fr"]\n[[cues]]\nminute = 9\nkind = "pause"\n',
    "rich.game": POSITION,
}

_NEW = f"{GAME} --config set-up.toml --roster class.csv --seed 1 --port 0"
_QUIET = "--no-browser --bind 127.0.0.1"


@dataclass(frozen=True)
class Case:
    command: str
    use: Callable | None = None
    given: str = ""  # a game that lies at GAME beforehand
    makes: str = ""  # what it makes, if that is no game
    may_leave: tuple[str, ...] = ()  # the cases whose game it may leave, beside its own
    erases: bool = False
    whole: bool = True  # whether it may leave no other game than those


def _served(host):
    host.wait_until_ready()


def _start(host):
    with api_of(host) as api:
        assert api.order(start={}) in ("", "already_started", "not_stored")


def _set_position(host):
    with suppress(Refused):
        ask(host, "SetPosition", file_name="rich.game", content=POSITION.encode())
        return True


def _prepare(host):
    _served(host)
    return _set_position(host) or _set_position(host)


def _prepare_and_start(host):
    """Tries once more, as somebody would who is refused."""
    if _prepare(host):
        _start(host)
        _start(host)


def _erase(host):
    """Tries once more if it is refused. A host that cannot open its game again stops."""
    _served(host)
    with suppress(ConnectionError):
        any(status_of(host, "EraseGame") == 200 for _ in range(2))


CASES = {
    "host": Case(f"host {_NEW} {_QUIET}", _served),
    "host --position": Case(f"host {_NEW} {_QUIET} --position rich.game", _served),
    "host --position --start": Case(
        f"host {_NEW} {_QUIET} --position rich.game --start", _served, may_leave=("host --position",)
    ),
    "host --start": Case(f"host {_NEW} {_QUIET} --start", _served, whole=False),
    "console's position": Case(f"host {GAME} --port 0 {_QUIET}", _prepare, given="lobby"),
    "console's start": Case(
        f"host {GAME} --port 0 {_QUIET}", _prepare_and_start, given="lobby", may_leave=("console's position",)
    ),
    "coordinator": Case(
        f"coordinator {_NEW} --start", lambda part: part.wait_for("Coordinator: "), may_leave=("host",)
    ),
    "node": Case(
        f"node {GAME} us --coordinator 127.0.0.1:NOBODY",
        lambda part: part.wait_for("Node us: "),
        given="played",
    ),
    "fork": Case(f"fork played --at 30 --out {GAME} --bots"),
    "copy": Case(f"copy played {GAME}"),
    "copy into an empty folder": Case("copy played empty", makes="empty"),
    "erase": Case(f"erase {GAME} --yes", given="played", erases=True),
    "console's erase": Case(f"host {GAME} --port 0 {_QUIET}", _erase, given="played", erases=True),
    "export": Case("export played --out files", makes="files"),
    "export over another": Case("export played --out earlier", makes="earlier"),
    "simulate --out": Case(f"simulate --countries us,de --set rounds=2 --seed 1 --cores 1 --out {GAME}"),
    "simulate --chart": Case(
        "simulate --compare official,quick --countries us --set rounds=2 --games 2 --seed 1 --cores 1"
        " --chart c.svg",
        makes="c.svg",
    ),
    "new-board": Case("new-board campus.toml", makes="campus.toml"),
    "credentials": Case("credentials keys", makes="keys"),
    "credentials into an empty folder": Case("credentials empty", makes="empty"),
}
