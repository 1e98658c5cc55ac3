"""`imonopoly coordinator`, `node` and `gateway`. Each loads its part only when it runs, which is slow."""

import re
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from imonopoly.bad_input import BadInput
from imonopoly.cli import options
from imonopoly.cli.terminal import Terminal
from imonopoly.setup.plan import split_countries
from imonopoly.setup.roster import read_roster

LOOPBACK = "127.0.0.1"
COORDINATOR_PORT = 7400

Folder = Annotated[
    Path, Argument(help="The game's folder, or one with a copy of its game.json and secrets.json.")
]
Bind = Annotated[str, Option(metavar="ADDRESS", help="The address to listen on.")]
Coordinator = Annotated[str, Option(metavar="HOST:PORT", help="Where the coordinator listens.")]


def coordinator(
    folder: Annotated[Path, Argument(help="The game's folder. A new game is made in an empty one.")],
    config: options.Config = None,
    preset: options.Preset = None,
    countries: options.Countries = None,
    settings: options.Settings = None,
    roster: options.Roster = None,
    bots: options.Bots = None,
    seed: options.Seed = None,
    bind: Bind = LOOPBACK,
    port: Annotated[int, Option(metavar="N", help="0 takes any.")] = COORDINATOR_PORT,
    start: Annotated[bool, Option("--start", help="Begin at once, if the game has not begun.")] = False,
) -> None:
    """Run a game's coordinator by itself."""
    from imonopoly.hosting import addresses
    from imonopoly.parts import coordinator as part
    from imonopoly.parts import process

    plan = options.plan_from(config, preset, countries, settings, bots)
    tables = plan.arrangement("").game.countries
    listed = read_roster(roster, tables) if roster else []
    addresses.listen(bind, port).close()  # so that a port in use leaves no folder behind
    part.make_game(folder, seed)
    process.run(part.serve(folder, plan, listed, bind=bind, port=port, start=start, say=Terminal().say))


def node(
    folder: Folder,
    countries: Annotated[list[str], Argument(help="The countries whose boards it keeps, such as us de.")],
    coordinator: Coordinator = f"{LOOPBACK}:{COORDINATOR_PORT}",
    bind: Bind = LOOPBACK,
    port: Annotated[
        int, Option(metavar="N", help="The first country's; the others follow. 0 takes any.")
    ] = 0,
    known_as: Annotated[
        str, Option(metavar="HOST", help="How the other parts reach it. Default: --bind.")
    ] = "",
) -> None:
    """Run the boards of one or several countries by themselves."""
    from imonopoly.hosting import addresses
    from imonopoly.parts import node as part
    from imonopoly.parts import process

    named = list(dict.fromkeys(split_countries(" ".join(countries).lower())))
    for offset, country in enumerate(named):
        if not re.fullmatch(r"[a-z0-9-]+", country) or country == "coordinator":
            raise BadInput(f'"{country}" is not the code of a country')
        addresses.listen(bind, port and port + offset).close()
    if bind in (addresses.EVERYWHERE, "::") and not known_as:
        raise BadInput(f"with --bind {bind}, say by --known-as how the other parts reach this machine")
    process.run(
        part.serve(
            folder,
            named,
            coordinator=_checked(coordinator),
            bind=bind,
            port=port,
            known_as=known_as,
            say=Terminal().say,
        )
    )


def gateway(
    folder: Folder,
    coordinator: Coordinator = f"{LOOPBACK}:{COORDINATOR_PORT}",
    bind: Bind = "0.0.0.0",
    port: options.WebPort = None,
    grpc_port: options.GrpcPort = None,
    public_url: options.PublicUrl = None,
    bot_delay: options.BotDelay = 1.0,
    no_bots: Annotated[bool, Option("--no-bots", help="Leave the bots to another gateway.")] = False,
) -> None:
    """Run a gateway by itself, for the screens of a game whose coordinator and nodes run elsewhere."""
    from imonopoly.hosting import addresses
    from imonopoly.parts import gateway as part
    from imonopoly.parts import process

    serving = part.Serving(
        coordinator=_checked(coordinator),
        bind=bind,
        grpc_port=grpc_port,
        public_url=None if public_url is None else addresses.checked_public_url(public_url),
        bot_delay=None if no_bots else options.checked_delay(bot_delay),
    )
    with addresses.listen(bind, port) as listener:
        if grpc_port:
            addresses.listen(bind, grpc_port).close()
        process.run(part.serve(folder, listener, serving, Terminal().say))


def _checked(address: str) -> str:
    if (
        not (found := re.fullmatch(r"(\[[0-9a-fA-F:.]+\]|[\w.-]+):([0-9]{1,5})", address))
        or int(found[2]) > 65535
    ):
        raise BadInput(
            f'--coordinator takes HOST:PORT, such as {LOOPBACK}:{COORDINATOR_PORT}, not "{address}"'
        )
    return address
