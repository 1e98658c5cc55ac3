"""`imonopoly host`."""

import math
from dataclasses import replace
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from coordinator.roster import MOST_PLAYERS
from coordinator.starting import FEWEST_PLAYERS
from imonopoly.bad_input import BadInput
from imonopoly.cli import options
from imonopoly.cli.terminal import Terminal
from imonopoly.history.folder import GameFolder
from imonopoly.setup.plan import Plan, split_countries, split_settings
from imonopoly.setup.roster import read_roster


def host(
    folder: Annotated[
        Path | None, Argument(help="The game's folder. Default: a new one under games/.")
    ] = None,
    config: Annotated[
        Path | None, Option(metavar="FILE", help="A set-up saved as TOML; options override it.")
    ] = None,
    preset: options.Preset = None,
    countries: options.Countries = None,
    settings: options.Settings = None,
    roster: Annotated[
        Path | None, Option(metavar="FILE", help="Names, one to a line, with or without a country.")
    ] = None,
    bots: Annotated[int | None, Option(metavar="N", help="How many bots play.")] = None,
    bot_delay: Annotated[
        float, Option(metavar="SECONDS", help="How long a bot takes over each action.")
    ] = 1.0,
    seed: options.Seed = None,
    port: Annotated[
        int | None, Option(metavar="N", help="Default: 8080 or the next free one. 0 takes any.")
    ] = None,
    grpc_port: Annotated[
        int | None, Option(metavar="N", help="Open the gateway's gRPC service at --bind.")
    ] = None,
    bind: Annotated[str, Option(metavar="ADDRESS", help="The address to listen on.")] = "0.0.0.0",
    public_url: Annotated[
        str | None, Option(metavar="URL", help="The address that the room reaches this at.")
    ] = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Do not open the console.")] = False,
    start: Annotated[bool, Option("--start", help="Begin at once, or resume a paused game.")] = False,
    exit_when_over: Annotated[
        bool, Option("--exit-when-over", help="Stop once there are standings.")
    ] = False,
) -> None:
    """Start a game, or go on with the one in FOLDER."""
    # Here, so that the other commands need not wait for gRPC and the web server to load.
    from imonopoly.hosting import addresses
    from imonopoly.hosting import host as hosting
    from imonopoly.setup.config import read_config

    plan = read_config(config) if config else Plan()
    plan = replace(
        plan,
        preset=plan.preset if preset is None else preset.lower(),
        countries=plan.countries if countries is None else split_countries(countries),
        settings={**plan.settings, **split_settings(settings or ())},
        bots=plan.bots if bots is None else bots,
    )
    arrangement = plan.arrangement("")
    arrangement.roster.extend(read_roster(roster, arrangement.game.countries) if roster else ())
    if not (math.isfinite(bot_delay) and bot_delay >= 0):
        raise BadInput(f"--bot-delay takes a number of seconds, 0 or more, not {bot_delay}")
    terminal, folder = Terminal(), folder or _new_folder()
    if not GameFolder.holds_game(folder):
        _check_head_count(plan.bots + len(arrangement.roster), start)
    elif any(option is not None for option in (config, preset, countries, settings, roster, bots, seed)):
        terminal.say(f"{folder} already holds a game, which goes on as it was set up.")
    wish = hosting.Hosting(
        folder=folder,
        arrangement=arrangement,
        seed=seed,
        bind=bind,
        port=port,
        grpc_port=grpc_port,
        public_url=None if public_url is None else addresses.checked_public_url(public_url),
        bot_delay=bot_delay,
        browser=not no_browser,
        start=start,
        exit_when_over=exit_when_over,
    )
    hosting.host(wish, terminal)


def _check_head_count(players: int, start: bool) -> None:
    if players > MOST_PLAYERS:
        raise BadInput(f"a game takes at most {MOST_PLAYERS} players, and the roster and bots make {players}")
    if start and players < FEWEST_PLAYERS:
        raise BadInput(f"--start needs at least {FEWEST_PLAYERS} players; add --bots or --roster")


def _new_folder() -> Path:
    name = datetime.now().strftime("%Y-%m-%d-%H%M")
    folders = (Path("games", name if number == 1 else f"{name}-{number}") for number in count(1))
    return next(folder for folder in folders if not folder.exists())
