"""A rehearsal: the real game's set-up and tables, with a bot in every seat."""

from dataclasses import replace
from itertools import count

from coordinator.features.roster import most_players
from coordinator.features.starting import FEWEST_PLAYERS
from coordinator.state import Status
from coordinator.view import view
from imonopoly.players.scripts.position_script import PositionScript
from imonopoly.server.host import starting_position
from imonopoly.server.host.local_ledgers import LocalLedgers
from imonopoly.setup.plan import Plan
from imonopoly.storage.reading import naming_damage
from protos.commands_pb2 import Command, Enrol, Resume, Start

SEATS = 4  # at each table, while nobody has said how many will come


def plan_for(real: LocalLedgers) -> Plan:
    return replace(real.plan(), bots=0)


def begin(game: LocalLedgers, real: LocalLedgers, head_count: int) -> None:
    """No name of a person reaches the rehearsal's folder."""
    state = real.ledger.state
    players = [one for one in view(state, real.ledger.personal_data).players if one.status == Status.PLAYING]
    if max(head_count, len(players)) < FEWEST_PLAYERS:
        head_count = SEATS * len(state.nations)
    numbers = count(sum(player.bot for player in players) + 1)

    def enrol(name: str, home: str) -> str:
        wish = Enrol(name=name or f"Bot {next(numbers)}", bot=True)
        return game.insist(Command(country=home, enrol=wish)).player

    seats = {enrol(player.name if player.bot else "", player.home): player for player in players}
    for _ in range(len(players), min(head_count, most_players(state))):
        enrol("", "")
    start = Command(start=Start(waive_passports=True))
    if position := starting_position.stored(real):
        stand_ins = {bot: player.name for bot, player in seats.items() if not player.bot}
        with naming_damage(game.stored.place):
            game.start_with(
                PositionScript(position, game.ledger, game.seed, start, stand_ins=stand_ins).steps
            )
        game.insist(Command(resume=Resume()))
    else:
        game.insist(start)
