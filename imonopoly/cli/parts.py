"""`imonopoly coordinator`, `node` and `gateway`, and the two commands that an operator needs beside them.

Each loads its part only when it runs, which is slow.
"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from imonopoly.bad_input import BadInput
from imonopoly.cli import options
from imonopoly.cli.options import LOOPBACK
from imonopoly.cli.roster_flags import with_roster_flags
from imonopoly.cli.terminal import terminal_for
from imonopoly.setup.roster import read_roster
from imonopoly.storage.locations import folder_of, location_of
from imonopoly.storage.stored_game import Location
from protos.roster_pb2 import RosterChoices

if TYPE_CHECKING:
    from imonopoly.server.parts.coordinator_access import CoordinatorAccess

COORDINATOR_PORT = 7400
NEARBY = f"{LOOPBACK}:{COORDINATOR_PORT}"

Store = Annotated[str, Argument(envvar=options.STORE, help="A game folder, or a PostgreSQL URL.")]
StoreOrKey = Annotated[
    str | None, Argument(envvar=options.STORE, help="A game folder or URL. With a cluster key it needs none.")
]
Coordinator = Annotated[str, Option(metavar="HOST:PORT", help="Where the coordinator listens.")]
ClusterKey = Annotated[str | None, Option(metavar="KEY", help="What the coordinator knows the parts by.")]
ClusterKeyFile = Annotated[Path | None, Option(metavar="FILE", help="A file with that key.")]
Tls = Annotated[
    Path | None, Option(metavar="DIR", help="Use TLS between the parts: ca.crt, tls.crt and tls.key.")
]
# `host --apart` sets its variable to STORE in full, since a command line must not show a database's password.
HostedStore = Annotated[str | None, Option(hidden=True)]


@with_roster_flags
def coordinator(
    store: Store,
    config: options.Config = None,
    preset: options.Preset = None,
    countries: options.Countries = None,
    settings: options.Settings = None,
    roster: options.Roster = None,
    bots: options.Bots = None,
    seed: options.Seed = None,
    start: Annotated[bool, Option("--start", help="Begin at once, if the game has not begun.")] = False,
    bind: options.Bind = LOOPBACK,
    port: Annotated[int, Option(metavar="N", help="The port to listen on; 0 takes any.")] = COORDINATOR_PORT,
    cluster_key: ClusterKey = None,
    cluster_key_file: ClusterKeyFile = None,
    tls: Tls = None,
    monitor_port: options.MonitorPort = None,
    monitor_bind: options.MonitorBind = LOOPBACK,
    json_logs: options.JsonLogs = False,
    hosted_store: HostedStore = None,
    *,
    choices: RosterChoices,
) -> None:
    """Run a game's coordinator by itself. It makes a new game if STORE holds none."""
    from imonopoly.server.games.game_options import GameOptions
    from imonopoly.server.monitoring.monitor import Monitor
    from imonopoly.server.network import addresses
    from imonopoly.server.parts import process
    from imonopoly.server.parts.coordinator import CoordinatorProcess
    from imonopoly.server.parts.credentials import Certificates, read_coordinators_key

    with terminal_for(json_logs) as terminal:
        plan = options.plan_from(config, preset, countries, settings, bots)
        if plan.lesson and plan.lesson.position:
            raise BadInput(
                f"{config}: this lesson has a starting position, which only `host` and `serve` play"
            )
        tables = plan.arrangement("").game.countries
        listed = read_roster(roster, tables, choices, terminal.note_on_roster) if roster else ()
        set_up = (config, preset, countries, settings, roster, bots, seed)
        part = CoordinatorProcess(
            game_options=GameOptions(location_of(hosted_store or store), plan, tuple(listed), seed),
            options_given=any(option is not None for option in set_up),
            start=start,
            bind=bind,
            port=port,
            cluster_key=read_coordinators_key(cluster_key, cluster_key_file),
            tls=Certificates(tls).tls if tls else None,
        )
        addresses.listen(bind, port).close()  # so that a port in use leaves no folder behind
        process.run(part.serve, Monitor(monitor_bind, monitor_port), terminal, under_host=bool(hosted_store))


def node(
    store: Store,
    countries: Annotated[
        list[str] | None,
        Argument(envvar="IMONOPOLY_BOARDS", help="Whose boards it keeps, such as us de, or else all."),
    ] = None,
    shard: Annotated[
        str | None, Option(metavar="I/N", help="Keep every Nth country's instead, from number I (from 0).")
    ] = None,
    coordinator: Coordinator = NEARBY,
    bind: options.Bind = LOOPBACK,
    port: Annotated[
        int, Option(metavar="N", help="The first country's port, which the others follow. 0 takes any.")
    ] = 0,
    known_as: Annotated[
        str, Option(metavar="HOST", help="How the other parts reach it. The default is --bind.")
    ] = "",
    cluster_key: ClusterKey = None,
    cluster_key_file: ClusterKeyFile = None,
    tls: Tls = None,
    monitor_port: options.MonitorPort = None,
    monitor_bind: options.MonitorBind = LOOPBACK,
    json_logs: options.JsonLogs = False,
    hosted_store: HostedStore = None,
) -> None:
    """Run the boards of one or several countries by themselves."""
    from imonopoly.server.monitoring.monitor import Monitor
    from imonopoly.server.network import addresses
    from imonopoly.server.parts import process
    from imonopoly.server.parts.node import NodeProcess, checked_name
    from imonopoly.server.parts.shards import Shard

    with terminal_for(json_logs) as terminal:
        kept = Shard.checked(countries or (), shard)
        for offset in range(len(kept.named) or 1):
            addresses.listen(bind, port and port + offset).close()
        access = _access(coordinator, cluster_key, cluster_key_file, tls)
        location = location_of(hosted_store or store)
        part = NodeProcess(location, kept, access, bind, port, checked_name(known_as, bind))
        process.run(part.serve, Monitor(monitor_bind, monitor_port), terminal, under_host=bool(hosted_store))


def gateway(
    store: StoreOrKey = None,
    coordinator: Coordinator = NEARBY,
    bind: options.Bind = "0.0.0.0",
    port: options.WebPort = None,
    grpc_port: options.GrpcPort = None,
    public_url: options.PublicUrl = None,
    https_cert: options.HttpsCert = None,
    https_key: options.HttpsKey = None,
    trusted_proxies: options.TrustedProxies = "",
    bot_delay: options.BotDelay = 1.0,
    no_bots: Annotated[bool, Option("--no-bots", help="Leave the bots to other gateways.")] = False,
    cluster_key: ClusterKey = None,
    cluster_key_file: ClusterKeyFile = None,
    tls: Tls = None,
    monitor_port: options.MonitorPort = None,
    monitor_bind: options.MonitorBind = LOOPBACK,
    json_logs: options.JsonLogs = False,
) -> None:
    """Run a gateway by itself, for the screens of a game whose coordinator and nodes run elsewhere."""
    from imonopoly.server.monitoring.monitor import Monitor
    from imonopoly.server.network.listen_options import ListenOptions
    from imonopoly.server.parts import process
    from imonopoly.server.parts.gateway import GatewayProcess

    with terminal_for(json_logs) as terminal:
        access = _access(coordinator, cluster_key, cluster_key_file, tls)
        location, delay = _unless_keyed(store, access), None if no_bots else options.checked_delay(bot_delay)
        listen_options = ListenOptions.checked(
            bind, port, grpc_port, public_url, (https_cert, https_key), trusted_proxies
        )
        with listen_options.listening() as listener:
            part = GatewayProcess(location, access, listen_options, listener, delay)
            process.run(part.serve, Monitor(monitor_bind, monitor_port), terminal)


def links(
    public_url: Annotated[str, Option(metavar="URL", help="The address that the room reaches the game at.")],
    store: StoreOrKey = None,
    coordinator: Coordinator = NEARBY,
    cluster_key: ClusterKey = None,
    cluster_key_file: ClusterKeyFile = None,
    tls: Tls = None,
) -> None:
    """Print a game's Join and Console addresses, which no log holds."""
    from imonopoly.server.network.addresses import checked_public_url
    from imonopoly.server.parts.links import lines

    access = _access(coordinator, cluster_key, cluster_key_file, tls)
    print(*lines(_unless_keyed(store, access), access, checked_public_url(public_url)), sep="\n")


def credentials(
    folder: Annotated[str, Argument(help="An empty folder, or one that does not exist yet.")],
    days: Annotated[int, Option(metavar="N", min=1, max=36500, help="How long they are valid.")] = 730,
) -> None:
    """Make the keys and certificates for parts that run apart."""
    from imonopoly.server.parts.new_credentials import write_credentials

    names = write_credentials(folder_of(folder, "credentials"), days)
    print(f"Wrote {', '.join(names)} to {folder}. They are valid for {days} days.")


def _access(address: str, key: str | None, key_file: Path | None, tls: Path | None) -> "CoordinatorAccess":
    from imonopoly.server.parts.coordinator_access import CoordinatorAccess
    from imonopoly.server.parts.credentials import Certificates, read_cluster_key

    return CoordinatorAccess(address, read_cluster_key(key, key_file), Certificates(tls) if tls else None)


def _unless_keyed(store: str | None, access: "CoordinatorAccess") -> Location | None:
    """With a key the store is left alone, even if it is named: the dice seed is in it."""
    if access.key:
        return None
    if store is None:
        raise BadInput(
            "give the coordinator's key by --cluster-key-file or --cluster-key, or the game's folder or URL"
        )
    return location_of(store)
