"""The options that more than one command takes."""

import math
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Option

from imonopoly.bad_input import BadInput
from imonopoly.setup.board_files import with_board_files
from imonopoly.setup.plan import Plan, split_countries, split_settings
from imonopoly.setup.settings import DEFAULT_PRESET, PRESETS

LOOPBACK = "127.0.0.1"
STORE = "IMONOPOLY_STORE"  # the variable for a server's first argument

Preset = Annotated[
    str | None, Option(metavar="NAME", help=f"{', '.join(PRESETS)}. Default: {DEFAULT_PRESET}.")
]
Countries = Annotated[
    str | None, Option(metavar="LIST", help="Such as us,de:official,campus.toml; or a number, or all.")
]
Settings = Annotated[
    list[str] | None, Option("--set", metavar="KEY=VALUE", help="Change a setting. May be repeated.")
]
Seed = Annotated[int | None, Option(metavar="N", help="The same seed gives the same dice and decks.")]
Json = Annotated[bool, Option("--json", help="Print one JSON object and nothing else.")]
Config = Annotated[Path | None, Option(metavar="FILE", help="A set-up saved as TOML; options override it.")]
Roster = Annotated[Path | None, Option(metavar="FILE", help="A class list: text, CSV or xlsx.")]
Bots = Annotated[int | None, Option(metavar="N", help="How many bots play.")]
BotDelay = Annotated[float, Option(metavar="SECONDS", help="How long a bot takes over each action.")]
WebPort = Annotated[int | None, Option(metavar="N", help="Default: 8080 or the next free one. 0 takes any.")]
GrpcPort = Annotated[int | None, Option(metavar="N", help="Open the gateway's gRPC service at --bind.")]
PublicUrl = Annotated[str | None, Option(metavar="URL", help="The address that the room reaches this at.")]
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
) -> Plan:
    """Options override the file."""
    from imonopoly.setup.config import read_config  # slow to load, and most commands do without it

    plan = read_config(config) if config else Plan()
    plan = replace(
        plan,
        preset=plan.preset if preset is None else preset.lower(),
        countries=plan.countries if countries is None else split_countries(countries),
        settings={**plan.settings, **split_settings(settings or ())},
        bots=plan.bots if bots is None else bots,
    )
    return with_board_files(plan)


def checked_delay(bot_delay: float) -> float:
    if not (math.isfinite(bot_delay) and bot_delay >= 0):
        raise BadInput(f"--bot-delay takes a number of seconds, 0 or more, not {bot_delay}")
    return bot_delay
