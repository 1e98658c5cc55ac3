"""`imonopoly host`."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, confirm

from imonopoly.bad_input import BadInput
from imonopoly.cli import options
from imonopoly.cli.roster_flags import with_roster_flags
from imonopoly.cli.terminal import terminal_for
from imonopoly.lessons.positions import check_position
from imonopoly.players.scripts.position_script import Position, try_out
from imonopoly.server.relay.address import RelayAddress
from imonopoly.server.relay.problems import Problem, RelayFailed
from imonopoly.setup.roster import read_roster
from imonopoly.setup.text_files import read_text
from imonopoly.storage.folder import seed_from
from imonopoly.storage.locations import holds_game, location_of
from protos.roster_pb2 import RosterChoices


@with_roster_flags
def host(
    folder: Annotated[
        str | None,
        Argument(
            envvar=options.STORE,
            help="The game's folder or PostgreSQL URL. The default is a new folder among your games.",
        ),
    ] = None,
    lesson: Annotated[
        str | None,
        Option(
            metavar="NAME|FILE",
            help="Play a lesson: devaluation, unequal-starts, foreign-investment, attack-on-the-peg, "
            "who-knew-first, one that you have saved, or a file. Options override it.",
        ),
    ] = None,
    config: options.Config = None,
    preset: options.Preset = None,
    countries: options.Countries = None,
    settings: options.Settings = None,
    roster: options.Roster = None,
    position: Annotated[
        Path | None, Option(metavar="FILE", help="A game script that gives the starting position.")
    ] = None,
    bots: options.Bots = None,
    bot_delay: options.BotDelay = 1.0,
    seed: options.Seed = None,
    port: options.WebPort = None,
    grpc_port: options.GrpcPort = None,
    bind: options.Bind = "0.0.0.0",
    public_url: options.PublicUrl = None,
    relay: Annotated[
        str | None,
        Option(
            metavar="ADDRESS",
            help="Let phones on any network in through an SSH server, as ssh://USER@SERVER. Add # and the "
            "fingerprint of its host key, or confirm it when asked. The server can read the room's traffic.",
        ),
    ] = None,
    https_cert: options.HttpsCert = None,
    https_key: options.HttpsKey = None,
    trusted_proxies: options.TrustedProxies = "",
    monitor_port: options.MonitorPort = None,
    monitor_bind: options.MonitorBind = options.LOOPBACK,
    json_logs: options.JsonLogs = False,
    no_browser: Annotated[bool, Option("--no-browser", help="Do not open the console.")] = False,
    start: Annotated[
        bool, Option("--start", help="Begin at once with the bots and the roster, or resume a paused game.")
    ] = False,
    exit_when_over: Annotated[
        bool, Option("--exit-when-over", help="Stop after printing the standings.")
    ] = False,
    apart: Annotated[
        bool, Option("--apart", help="Run the coordinator and each board as a process of its own.")
    ] = False,
    games: Annotated[
        Path | None,
        Option(
            metavar="DIR",
            help="The folder whose games the console lists, and where new ones go. The default is in your "
            "user data folder, or with --public-url it is games/ in the working directory.",
        ),
    ] = None,
    only_one: Annotated[
        bool,
        Option(
            "--only-one",
            help="If a host is running with this option, open its console and start no other. "
            "`imonopoly` with no command gives it.",
        ),
    ] = False,
    *,
    choices: RosterChoices,
) -> None:
    """Start a game, or go on with the one in FOLDER, which keeps the set-up that it has.

    It prints the Join: address for the room, and the Console: address, which holds the facilitator's key
    and should not be projected. Ctrl-C pauses the game and stops. After a stop, a crash or the laptop's
    sleep, the game stays paused until it is resumed, and all links still work if the address is the same.
    """
    # Here, so that the other commands need not wait for gRPC and the web server to load.
    from imonopoly.lessons.library import LessonsFolder, find_lesson
    from imonopoly.server.games.game_options import GameOptions
    from imonopoly.server.games.game_stores import WORKING_GAMES, GamesFolder
    from imonopoly.server.host import main as hosting
    from imonopoly.server.monitoring.monitor import Monitor
    from imonopoly.server.network.listen_options import ListenOptions

    with terminal_for(json_logs) as terminal:
        if relay and public_url:
            raise BadInput("--relay gives the game its address, so leave --public-url out")
        if lesson is not None and config:
            raise BadInput("--lesson brings its own set-up, so leave --config out")
        # A server's console is somebody else's, who must not see the games of the account that runs it.
        store = GamesFolder(games or WORKING_GAMES) if games or public_url else GamesFolder.of_user()
        chosen = None if lesson is None else find_lesson(lesson, LessonsFolder.among(store.path))
        plan = options.plan_from(config, preset, countries, settings, bots, chosen)
        arrangement = plan.arrangement("")
        if roster:
            tables = arrangement.game.countries
            arrangement.roster.extend(read_roster(roster, tables, choices, terminal.note_on_roster))
        set_up = (lesson, config, preset, countries, settings, roster, position, bots, seed)
        options_given = any(option is not None for option in set_up)
        game = GameOptions(
            store.fresh() if folder is None else location_of(folder),
            plan,
            tuple(arrangement.roster),
            seed,
            disposable=folder is None and not options_given,
        )
        if not holds_game(game.location):
            game.check_head_count(starts_at_once=start and not position)
            if position:
                script = Position(str(position), read_text(position))
                try_out(script, arrangement, seed_from(seed))
                game = replace(game, position=script)
            else:
                check_position(plan)
        elif options_given:
            game.say_ignored(terminal)
        host_options = hosting.HostOptions(
            game=game,
            listen=ListenOptions.checked(
                bind, port, grpc_port, public_url, (https_cert, https_key), trusted_proxies
            ),
            monitor=Monitor(monitor_bind, monitor_port),
            bot_delay=options.checked_delay(bot_delay),
            apart=apart,
            browser=not no_browser,
            start=start,
            exit_when_over=exit_when_over,
            games=store,
            only_one=only_one,
            relay=RelayAddress.parse(relay) if relay else None,
        )
        try:
            hosting.host(host_options, terminal)
        except RelayFailed as failure:
            if json_logs or not host_options.relay or not _is_trusted(host_options.relay, failure):
                raise
            trusted = replace(host_options.relay, fingerprint=failure.fingerprint)
            hosting.host(replace(host_options, relay=trusted), terminal)


def _is_trusted(relay: RelayAddress, failure: RelayFailed) -> bool:
    """Asks about a new server, if somebody is there to answer. A changed key is never asked about."""
    if failure.problem is not Problem.UNKNOWN_HOST_KEY or not (sys.stdin and sys.stdin.isatty()):
        return False
    return confirm(
        f"This computer has not used the relay {relay.server} before. Its host key is\n"
        f"{failure.fingerprint}\nIs that the key that whoever runs it has named?"
    )
