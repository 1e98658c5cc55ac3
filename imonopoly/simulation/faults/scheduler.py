"""Plays one game, first with faults and then without them, when it must reach its end."""

import traceback
from collections import Counter, deque
from collections.abc import Callable
from copy import copy
from functools import partial
from itertools import count
from pathlib import Path
from random import Random

from coordinator.features.starting import FEWEST_PLAYERS
from coordinator.state import Phase
from imonopoly.bot_games.bot_game import Outcome, count_highlights
from imonopoly.players.bots import BotPool
from imonopoly.room import auctions, boards, questions
from imonopoly.routing import ledger_for
from imonopoly.simulation.faults import invalid_commands
from imonopoly.simulation.faults.disk import FaultyDisk, SealedLog
from imonopoly.simulation.faults.fault_rates import Fault, FaultRates
from imonopoly.simulation.faults.invariant_checker import InvariantChecker, Violation
from imonopoly.simulation.faults.ledger_process import LedgerProcess
from imonopoly.simulation.faults.pending_commands import PendingCommands
from imonopoly.simulation.faults.random_arguments import filled
from imonopoly.simulation.faults.random_player import RandomPlayer, is_promised
from imonopoly.simulation.faults.stale_room import StaleRoom
from imonopoly.simulation.faults.streams import FaultyStream
from imonopoly.translator import Translator
from ledger.clock import ManualTime
from ledger.commands import AWAITED, COMMANDS, kind_of
from ledger.core import CLOCK, COORDINATOR, FACILITATOR, TABLE_SCREEN
from ledger.log import Log
from ledger.refusals import Refusal, Why
from protos.cluster_pb2 import Arrangement, DecideRequest, TimeOut
from protos.commands_pb2 import (
    SENDER_PLAYER,
    SENDER_TABLE,
    Answer,
    Command,
    Enrol,
    Resume,
    RingBell,
    Start,
)
from protos.views_pb2 import Action

STEPS = 400  # with faults. Somebody gives a command at each
STEPS_A_TABLE = 100  # in a room so large that this is more
STEPS_BETWEEN_REDRAWS = 100
STEPS_AFTER_THE_END = 10
STEPS_TO_END = 1000
STEPS_BETWEEN_FULL_CHECKS = 10
MOST_ROUNDS_TO_CATCH_UP = 1000
MOST_PENDING_COMMANDS = 40
BOTS_SHARE = 0.25
RESTART_CHANCE = 0.3
PAUSES_MS = (0, 0, 1, 100, 100, 500, 1000, 1000, 3000)
LONG_PAUSES_MS = (6000, 31_000, 61_000)
CLOCK_JUMPS_MS = (1, 1000, 3_600_000, 365 * 86_400_000)


class FaultScheduler:
    def __init__(
        self, arrangement: Arrangement, seed: bytes, log_for: Callable[[str], Log] | None = None
    ) -> None:
        countries = {country.id: country for country in arrangement.game.countries}
        log_for = log_for or partial(SealedLog, arrangement.game.game)
        self._arrangement = arrangement
        self._random = Random(seed)
        self._time = ManualTime()
        self._logs = {name: log_for(name) for name in (COORDINATOR, *countries)}
        self.fault_rates = fault_rates = FaultRates(self._random)
        self.checker = InvariantChecker(self._logs)
        self.accepted = Counter[str]()  # by kind of command
        self._processes = processes = {
            name: LedgerProcess(name, FaultyDisk(log, fault_rates), self._time, seed, self.checker)
            for name, log in self._logs.items()
        }
        pairs = [(processes[COORDINATOR], processes[country]) for country in countries]
        self._streams = [FaultyStream(*ends, fault_rates) for pair in pairs for ends in (pair, pair[::-1])]
        self._pending_commands = PendingCommands(processes, fault_rates)
        self._room = StaleRoom(countries, processes, fault_rates)
        self._pool = BotPool(seed.hex())
        self._player = RandomPlayer(self._random)
        self._ids = count(1)
        self._given = deque[Command](maxlen=30)

    def play(self) -> Outcome:
        outcome = Outcome()
        try:
            self._set_up()
            self._play_with_faults()
            self._end_without_faults()
            self.checker.verify()
            outcome.finished = True
        except Violation as violation:
            outcome.problems.append(str(violation))
        except Exception as error:
            outcome.problems.append(_described(error))
        for commits in self.checker.commits.values():
            count_highlights(outcome.counts, *commits)
        outcome.faults.update(fault.value for fault in self.fault_rates.injected.elements())
        return outcome

    def close(self) -> None:
        for log in self._logs.values():
            log.close()

    @property
    def _phase(self) -> Phase:
        return self.checker.replay.world.phase

    def _set_up(self) -> None:
        """Half of the seats are left to the random player alone."""
        for process in self._processes.values():
            process.start()
        request = DecideRequest(actor=FACILITATOR, arrangement=self._arrangement)
        seats = request.arrangement
        while len(seats.bots) > len(seats.roster):
            seats.roster.add(name=seats.bots.pop().replace("Bot", "Person"))
        self._processes[COORDINATOR].decide(request)
        self._room.observe()

    def _play_with_faults(self) -> None:
        random, afterwards = self._random, count()
        for step in range(max(STEPS, STEPS_A_TABLE * len(self._room.countries))):
            if step % STEPS_BETWEEN_REDRAWS == 0:
                self.fault_rates.redraw()
                self._player.redraw_weights()
            if self._phase is Phase.ENDED and next(afterwards) == STEPS_AFTER_THE_END:
                return
            self._crash_and_restart()
            self._room.observe()
            if len(self._pending_commands) < MOST_PENDING_COMMANDS:
                self._act()
            self._pending_commands.go_on()
            for stream in random.sample(self._streams, len(self._streams)):
                stream.flow()
            self._pass_time(random.choice(LONG_PAUSES_MS if random.random() < 0.02 else PAUSES_MS))
            if step % STEPS_BETWEEN_FULL_CHECKS == 0:
                self.checker.check_across_ledgers()

    def _end_without_faults(self) -> None:
        """After the bell only the players answer, so that no override can hide a table that is stuck."""
        self.fault_rates.clear()
        for process in self._processes.values():
            if not process.ledger:
                process.start()
        self._catch_up()
        if self._phase is Phase.LOBBY:
            self._give(*(Command(enrol=Enrol(name=f"Last {n}", bot=True)) for n in range(FEWEST_PLAYERS)))
            self._give(Command(start=Start(waive_passports=True)))
        self._give(Command(resume=Resume()), Command(ring_bell=RingBell()))
        for _ in range(STEPS_TO_END):
            if self._phase is Phase.ENDED:
                return
            players = [player.id for player in self._room.world().players]
            answers = [action for action in self._offered(players) if kind_of(action.command) in AWAITED]
            if answers:
                self._take(self._player.pick(answers))
            self._pass_time(0 if answers else max(LONG_PAUSES_MS))
            self._catch_up()
        raise Violation("the faults have stopped and the bell has rung, and the game does not end")

    def _give(self, *commands: Command) -> None:
        for command in commands:
            self._send(command)
            self._catch_up()

    def _catch_up(self) -> None:
        for _ in range(MOST_ROUNDS_TO_CATCH_UP):
            self._pending_commands.go_on()
            if not sum(stream.flow() for stream in self._streams) and not self._pending_commands:
                self.checker.check_across_ledgers()
                self._room.observe()
                return
        raise Violation("the faults have stopped, and the ledgers never stop answering each other")

    def _crash_and_restart(self) -> None:
        random, fault_rates = self._random, self.fault_rates
        for process in self._processes.values():
            if not process.ledger and random.random() < RESTART_CHANCE:
                process.start()
        process = random.choice(list(self._processes.values()))
        if process.ledger and fault_rates.occurs(Fault.CRASH_WHILE_IDLE):
            process.crash()
        if fault_rates.occurs(Fault.CLOCK_JUMPS_AHEAD):
            process.time.skew_ms += random.choice(CLOCK_JUMPS_MS)
        if fault_rates.occurs(Fault.CLOCK_JUMPS_BACK):
            process.time.skew_ms -= random.choice(CLOCK_JUMPS_MS)

    def _pass_time(self, ms: int) -> None:
        self._time.now_ms += ms
        for process in self._processes.values():
            if process.ledger and process.ledger.ms_to_deadline() == 0:
                answer = process.decide(DecideRequest(actor=CLOCK, time_out=TimeOut()))
                if answer and _is_refused(answer):
                    raise Violation(
                        f"{process.name}: a deadline falls, and is refused ({answer.refusal.key})"
                    )

    def _act(self) -> None:
        random = self._random
        if self._given and self.fault_rates.occurs(Fault.COMMAND_STALE):
            self._send(random.choice(self._given))
        if self.fault_rates.occurs(Fault.COMMAND_ILLEGAL):
            self._send(self._illegal_command())
        if random.random() < BOTS_SHARE and (command := self._bots_command()):
            self._send(command)
        elif offered := self._offered_to_some():
            self._take(self._player.pick(offered))

    def _illegal_command(self) -> Command:
        random, room = self._random, self._room
        if random.random() < 0.5 or not (offered := self._offered_to_some()):
            return invalid_commands.invented(random, room)
        return invalid_commands.misdirected(random, self._filled(self._player.pick(offered)), room)

    def _bots_command(self) -> Command | None:
        room, bot_pool = self._room, self._pool
        for ledger in () if room.world().paused else self._random.sample(list(self._logs), len(self._logs)):
            if command := bot_pool.respond(room, ledger):
                return command
            for player, opens_ms in bot_pool.throwers(room, ledger).items():
                if opens_ms <= room.now_ms(ledger):
                    return bot_pool.take_turn(room, ledger, player)
        return None

    def _offered_to_some(self) -> list[Action]:
        """Lists what is offered to the facilitator, to whomever a table waits for, and to one more player."""
        room = self._room
        players: list[str] = [
            player
            for board in boards(room)
            for player in (
                *(question.player for question in questions(board)),
                *(bidder for auction in auctions(board) for bidder in auction.bidders),
                *(debt.debtor for debt in board.debts),
            )
        ]
        players.append(self._random.choice([player.id for player in room.world().players] or [""]))
        to_facilitator = [action for ledger in self._logs for action in room.facilitator_actions(ledger)]
        return self._offered(players) + to_facilitator

    def _offered(self, players: list[str]) -> list[Action]:
        room = self._room
        return [a for p in dict.fromkeys(players) for ledger in self._logs for a in room.actions(ledger, p)]

    def _filled(self, action: Action) -> Command:
        return filled(self._random, action, self._room, self.checker.replay.boards)

    def _take(self, action: Action) -> None:
        self._send(self._filled(action), is_promised(action))

    def _send(self, command: Command, promised: bool = False) -> None:
        command = copy(command)
        command.id = f"c{next(self._ids)}"
        try:
            ledger = ledger_for(self._room, command)
        except Refusal:
            return
        kind, offered_at = kind_of(command), self._room.position(ledger)

        def on_answer(answer: Answer) -> None:
            if not answer.HasField("refusal"):
                self.accepted[kind] += 1
                return
            said = Translator({}, self._room.countries).say(answer.refusal)
            if promised and _is_refused(answer) and self.checker.commits[ledger][-1].last == offered_at:
                raise Violation(f"{ledger}: {kind} is offered, and refused with nothing changed: {said}")

        self._given.append(command)
        self._pending_commands.send(ledger, _actor(command, ledger), command, on_answer)


def _actor(command: Command, ledger: str) -> str:
    """Real dice are entered on the table's screen, and so is what only that screen gives."""
    sender = COMMANDS[kind_of(command)].sender
    if sender == SENDER_TABLE or command.throw_dice.dice:
        return TABLE_SCREEN + ledger
    return command.player if sender == SENDER_PLAYER and command.player else FACILITATOR


def _is_refused(answer: Answer) -> bool:
    """Only a refusal by the rules counts, and not one for a failed write."""
    return answer.refusal.key not in ("", f"refusal.{Why.NOT_STORED}")


def _described(error: Exception) -> str:
    cause = error.__cause__ or error
    frames = traceback.extract_tb(cause.__traceback__)[:-4:-1]
    lines = ", from ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)
    return f"{type(cause).__name__}: {cause}, in {lines}"
