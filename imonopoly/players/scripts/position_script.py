"""A game script as the starting position of a game that has its own set-up and roster."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, replace

from coordinator.features.starting import DROP
from coordinator.state import Phase, Player, WorldState
from imonopoly.bad_input import BadInput, about_own_file
from imonopoly.players.scripts import Line, Unreadable
from imonopoly.players.scripts.endowing import ENDOW, endowments
from imonopoly.players.scripts.runner import NO_NAMES, SET_UP_WORDS, Script, ScriptFailed, steps_of
from imonopoly.setup.board_files import among, with_board_files
from imonopoly.setup.plan import Plan
from imonopoly.storage.in_memory_game import InMemoryGame
from imonopoly.storage.lobby_copy import LedgerChange, LobbyCopy
from ledger.core import COORDINATOR, FACILITATOR
from ledger.writer import Ledger
from protos.cluster_pb2 import Arrangement, DecideRequest
from protos.commands_pb2 import Command, Pause, Reseat, Start
from protos.value_types import PlayerId

MOST_STEPS = 2000  # the host serves nobody while it plays them
ANY_START = Command(start=Start(waive_passports=True))


@dataclass(frozen=True)
class Position:
    source: str  # for messages
    text: str


def try_out(position: Position, arrangement: Arrangement, seed: bytes) -> None:
    """Plays the script for a game that has no folder yet, so that a bad script leaves none behind."""
    PositionScript(position, InMemoryGame(arrangement, seed).coordinator, seed, ANY_START, setting_up=True)


class PositionScript(Script):
    """Plays the script on a copy of the lobby, or raises BadInput that names the line.

    The script's own set-up counts only when `setting_up`, so that the facilitator may change it afterwards.
    `stand_ins` are bots that answer to people's names.
    """

    @about_own_file()
    def __init__(
        self,
        position: Position,
        lobby: Ledger[WorldState],
        seed: bytes,
        start: Command,
        *,
        setting_up: bool = False,
        stand_ins: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(position.source)
        self.roles: dict[str, str] = {}  # the players, by the names that the script uses
        self.steps_before_start: list[LedgerChange] = []
        self._lobby, self._seed, self._start_command = lobby, seed, copy(start)
        self._setting_up, self._stand_ins = setting_up, stand_ins or {}
        self._in_force = self._plan = Plan.of(lobby.state, lobby.personal_data)
        self._lines = list(steps_of(position.text))
        self._namesakes: dict[str, list[str]] = {}
        if not self._lines:
            raise BadInput(f"{position.source}: the script is empty")
        if len(self._lines) > MOST_STEPS:
            raise BadInput(f"{position.source}: a starting position takes at most {MOST_STEPS} steps")
        only_sets_up = all(self._sets_up(step) and step[0].lower() != "start" for _, step in self._lines)
        self._as_listed = not only_sets_up
        try:
            trial = self.play(position.text + "\nstart" * only_sets_up)
        except ScriptFailed as failure:
            raise BadInput(str(failure)) from None
        assert isinstance(trial, LobbyCopy)
        if trial.coordinator.state.phase is not Phase.PLAYING:
            raise BadInput(f"{position.source}: the game is over by the end of this script")
        trial.submit(Command(pause=Pause()))
        self.steps = trial.steps

    def _take(self, step: list[str]) -> None:
        if not self.game and not self._sets_up(step):
            self._as_listed = False
            super()._take(["start"])
        if step[0].lower() == "wait" and step[0] not in self.players:
            raise Unreadable("no time passes in a starting position, so it cannot `wait`")
        try:
            super()._take(step)
        except Unreadable:
            if word := next((word for word in step if word in self._namesakes), None):
                raise Unreadable(f'"{word}" could be {" or ".join(self._namesakes[word])}') from None
            raise

    def _act(self, game: InMemoryGame, line: Line) -> None:
        if line.words[0].lower() != ENDOW or line.words[0] in self.players:
            super()._act(game, line)
            return
        line.word(ENDOW)
        for command in endowments(line, game.coordinator.state, self._seed):
            self._submit(game, command)

    def _sets_up(self, step: list[str]) -> bool:
        return step[0].lower() in (*SET_UP_WORDS, "rate")

    def _set_up(self, keyword: str, rest: list[str]) -> None:
        if keyword in ("game", "set", "rate") and not self._setting_up:
            return
        if keyword != "game" or self._plan is not self._in_force:
            super()._set_up(keyword, rest)
            return
        self._plan = None
        super()._set_up(keyword, rest)
        assert self._plan
        self._plan = replace(self._plan.with_boxes_of(self._in_force), bots=self._in_force.bots)

    def _with_boards(self, plan: Plan) -> Plan:
        """A position is kept without the files beside it, so it knows only the boards that the game has."""
        own = self._in_force.own_editions
        return with_board_files(replace(plan, own_editions=own), among(own))

    def _start(self, plan: Plan) -> None:
        if self._absentees:
            raise Unreadable("a position cannot say who has not come; the console asks that at the start")
        arrangement = plan.arrangement(self._lobby.state.game)
        trial = self.game = LobbyCopy(self._lobby, arrangement, self._seed)
        if arrangement != self._in_force.arrangement(self._lobby.state.game):
            trial.carry_out(COORDINATOR, DecideRequest(actor=FACILITATOR, arrangement=arrangement))
            trial.catch_up()
        self._find_named(trial)
        self._assign_roles(trial)
        self.roles = dict(self.players)
        self.steps_before_start = list(trial.steps)
        self._start_command.start.as_listed = self._as_listed
        if self._start_command.start.absentees == DROP:  # the position needs those whom it names
            self._start_command.start.needed.extend(map(PlayerId, self.players.values()))
        self._submit(trial, self._start_command)

    def _find_named(self, trial: LobbyCopy) -> None:
        """Matches players by their whole name with `_` for a space, or by their first name, in any case."""
        whole, first = defaultdict(list), defaultdict(list)
        names = {player.id: player.name for player in trial.world().players} | dict(self._stand_ins)
        spelled = {id: "_".join(name.split()) for id, name in names.items()}
        for id, name in spelled.items():
            whole[name.casefold()].append(id)
            first[name.partition("_")[0].casefold()].append(id)
        for word in (word for _, step in self._lines for word in step if word.lower() not in NO_NAMES):
            found = whole.get(word.casefold()) or first.get(word.casefold(), [])
            if len(found) == 1:
                self.players[word] = found[0]
            elif found:
                self._namesakes[word] = sorted(spelled[id] for id in found)

    def _assign_roles(self, trial: LobbyCopy) -> None:
        """A script's player who matches no name is played by somebody free at that table, or a new seat."""
        state = trial.coordinator.state

        def is_here(player: Player) -> bool:
            return player.joined or player.id in self._start_command.start.present

        for name, country in self._listed.items():
            if name in self._namesakes:
                raise Unreadable(f'"{name}" could be {" or ".join(self._namesakes[name])}')
            if name not in self.players:
                sizes = Counter(player.home for player in state.playing())
                people = (p for p in state.playing() if not p.bot or p.id in self._stand_ins)
                free = [person for person in people if person.id not in self.players.values()]
                if not free:
                    self._enrol(trial, name, country)
                    continue
                self.players[name] = min(
                    free, key=lambda p: (not is_here(p), p.home != country, -sizes[p.home])
                ).id
            if state.players[PlayerId(self.players[name])].home != country:
                self._submit(trial, Command(player=self.players[name], country=country, reseat=Reseat()))
