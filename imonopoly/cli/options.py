"""The options that more than one command takes."""

import math
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Option

from imonopoly.bad_input import BadInput
from imonopoly.lessons.fitting import on_tables
from imonopoly.setup.board_files import with_board_files
from imonopoly.setup.plan import MOST_COUNTRIES, Plan, split_countries, split_settings
from imonopoly.setup.settings import DEFAULT_PRESET, PRESETS

LOOPBACK = "127.0.0.1"
STORE = "IMONOPOLY_STORE"  # the variable for a server's first argument

Preset = Annotated[
    str | None,
    Option(metavar="NAME", help=f"The preset: {', '.join(PRESETS)}. The default is {DEFAULT_PRESET}."),
]
Countries = Annotated[
    str | None,
    Option(
        metavar="LIST",
        help="The tables, such as us,de:official,campus.toml. Each is an edition or a board file, with the "
        "preset's rule set or the one after the colon. A number takes that many tables from the first six "
        f"editions, reused as us-2 and so on; all takes each edition once. The most is {MOST_COUNTRIES}.",
    ),
]
Settings = Annotated[
    list[str] | None, Option("--set", metavar="KEY=VALUE", help="Change a setting. May be repeated.")
]
Seed = Annotated[
    int | None,
    Option(metavar="N", help="Fix the dice and the decks. Whoever knows the number can work them out."),
]
Json = Annotated[bool, Option("--json", help="Print one JSON object and nothing else.")]
Config = Annotated[Path | None, Option(metavar="FILE", help="Read a set-up from TOML. Options override it.")]
Roster = Annotated[Path | None, Option(metavar="FILE", help="Enrol a class list: text, CSV or xlsx.")]
Bots = Annotated[int | None, Option(metavar="N", help="How many bots play.")]
BotDelay = Annotated[float, Option(metavar="SECONDS", help="How long a bot takes over each action.")]
WebPort = Annotated[
    int | None,
    Option(metavar="N", help="The web port. The default is 8080 or the next free one, and 0 takes any."),
]
GrpcPort = Annotated[int | None, Option(metavar="N", help="Open the gateway's gRPC service at --bind.")]
PublicUrl = Annotated[
    str | None,
    Option(metavar="URL", help="The address for the QR code, if phones do not reach this machine's own."),
]
Bind = Annotated[str, Option(metavar="ADDRESS", help="The address to listen on.")]
HttpsCert = Annotated[Path | None, Option(metavar="FILE", help="Serve HTTPS with this certificate chain.")]
HttpsKey = Annotated[Path | None, Option(metavar="FILE", help="The key of --https-cert.")]
TrustedProxies = Annotated[
    str, Option(metavar="LIST", help="Addresses or networks whose X-Forwarded-For is believed.")
]
MonitorPort = Annotated[int | None, Option(metavar="N", help="Serve /healthz, /readyz and /metrics there.")]
MonitorBind = Annotated[str, Option(metavar="ADDRESS", help="The address for --monitor-port.")]
JsonLogs = Annotated[bool, Option("--json-logs", help="Print the log, as JSON, and nothing else.")]


def plan_from(
    config: Path | None,
    preset: str | None,
    countries: str | None,
    settings: list[str] | None,
    bots: int | None,
    lesson: Plan | None = None,
) -> Plan:
    """Reads the set-up file, if there is one and no lesson, and lets the options override it."""
    from imonopoly.setup.config import read_config  # slow to load, and most commands do without it

    written = lesson or (read_config(config) if config else Plan())
    plan = replace(
        written,
        preset=written.preset if preset is None else preset.lower(),
        countries=written.countries if countries is None else split_countries(countries),
        bots=written.bots if bots is None else bots,
    )
    plan = with_board_files(plan)
    if plan.lesson:
        plan = on_tables(replace(plan, countries=written.countries), plan.countries)
    return replace(plan, settings={**plan.settings, **split_settings(settings or ())})


def checked_delay(bot_delay: float) -> float:
    if not (math.isfinite(bot_delay) and bot_delay >= 0):
        raise BadInput(f"--bot-delay takes a number of seconds, 0 or more, not {bot_delay}")
    return bot_delay
