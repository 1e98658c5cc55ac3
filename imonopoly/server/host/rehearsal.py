"""A rehearsal: the real game's set-up and tables, with a bot in every seat."""

from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from coordinator.features.roster import most_players
from coordinator.features.screen_keys import REHEARSAL
from coordinator.features.starting import FEWEST_PLAYERS
from coordinator.state import Phase, Status
from coordinator.view import view
from imonopoly.bad_input import BadInput
from imonopoly.players.scripts.position_script import PositionScript
from imonopoly.server.games import unused_folders
from imonopoly.server.games.game_options import GameOptions
from imonopoly.server.host import starting_position
from imonopoly.server.host.context import HostContext
from imonopoly.server.host.hosted_game import HostedGame, opening
from imonopoly.server.host.ledgers.interface import HostedLedgers
from imonopoly.server.host.owner_keys import Owner, RehearsalKeys
from imonopoly.storage.reading import damage_as_bad_input
from ledger.refusals import Refusal, Why
from protos.commands_pb2 import Command, Enrol, Resume, Start

SEATS = 4  # at each table, while nobody has said how many will come


async def open_rehearsal(real: HostedGame, head_count: int, host: HostContext, owner: Owner) -> HostedGame:
    """It lies in a temporary folder, and always runs in the host's own process."""
    if real.ledgers.coordinator().state.phase is not Phase.LOBBY:
        raise BadInput("a game that has started cannot be rehearsed", refusal=Refusal(Why.ALREADY_STARTED))
    unused_folders.keep(real.stored.location)  # its signs may be printed meanwhile
    folder = TemporaryDirectory(prefix="imonopoly-rehearsal-", ignore_cleanup_errors=True)
    options = GameOptions(Path(folder.name), replace(real.ledgers.plan(), bots=0), id_prefix=REHEARSAL)
    keys_from = partial(RehearsalKeys, owner=owner, real=real.gateway.keys)
    async with opening(options, replace(host, apart=False), keys_from, after_closing=folder.cleanup) as game:
        await _seat_bots_and_start(game.ledgers, real.ledgers, head_count)
    await game.play(host.bot_delay)
    return game


async def _seat_bots_and_start(ledgers: HostedLedgers, real: HostedLedgers, head_count: int) -> None:
    """No name of a person reaches the rehearsal's folder."""
    state = (lobby := real.coordinator()).state
    players = [one for one in view(state, lobby.personal_data).players if one.status == Status.PLAYING]
    if max(head_count, len(players)) < FEWEST_PLAYERS:
        head_count = SEATS * len(state.nations)
    numbers = count(sum(player.bot for player in players) + 1)

    async def enrol(name: str, home: str) -> str:
        bot = Enrol(name=name or f"Bot {next(numbers)}", bot=True)
        return (await ledgers.insist(Command(country=home, enrol=bot))).player

    seats = {await enrol(player.name if player.bot else "", player.home): player for player in players}
    for _ in range(len(players), min(head_count, most_players(state))):
        await enrol("", "")
    start = Command(start=Start(waive_passports=True))
    if position := starting_position.read(real):
        stand_ins = {bot: player.name for bot, player in seats.items() if not player.bot}
        async with ledgers.writing() as writable:
            with damage_as_bad_input(ledgers.stored.location):
                script = PositionScript(
                    position, writable.coordinator, ledgers.seed, start, stand_ins=stand_ins
                )
                writable.start_with(script.steps)
        await ledgers.insist(Command(resume=Resume()))
    else:
        await ledgers.insist(start)
