"""Which game to open, and what to make of it if it is new."""

from dataclasses import dataclass, field

from coordinator.features.roster import most_players
from coordinator.features.starting import FEWEST_PLAYERS
from imonopoly.bad_input import BadInput
from imonopoly.players.scripts.position_script import Position
from imonopoly.server.logs import Output
from imonopoly.setup.plan import Plan
from imonopoly.storage.stored_game import Location
from imonopoly.storage.titles import Title
from protos.cluster_pb2 import Listed


@dataclass(frozen=True)
class GameOptions:
    """A game's location, and what to make of it if it holds no game yet."""

    location: Location
    plan: Plan = field(default_factory=Plan)
    roster: tuple[Listed, ...] = ()
    seed: int | None = None
    disposable: bool = False  # until somebody touches the game
    id_prefix: str = ""
    position: Position | None = None
    title: Title = field(default_factory=Title)
    renumbers: bool = True  # an erased game that still has its old numbers

    def check_head_count(self, *, starts_at_once: bool) -> None:
        """Runs before the game is made, because afterwards corrected options would be ignored."""
        arrangement = self.plan.arrangement("")
        players, most = len(self.roster) + len(arrangement.bots), most_players(arrangement.game)
        if players > most:
            raise BadInput(f"this game takes at most {most} players, and the roster and bots make {players}")
        if starts_at_once and players < FEWEST_PLAYERS:
            raise BadInput(f"--start needs at least {FEWEST_PLAYERS} players; add --bots or --roster")

    def say_ignored(self, output: Output) -> None:
        output.say(f"{self.location} already holds a game, which goes on as it was set up.")
