"""Bots play a stored game again from its start, with other dice and cards."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from imonopoly.bot_games.bot_game import BotRun, Stuck, Timed
from imonopoly.bot_games.unstored_game import UnstoredGame
from imonopoly.storage.folder import seed_from
from imonopoly.storage.fork_points import playable
from imonopoly.storage.record import Record
from imonopoly.storage.truncating import cut
from ledger.core import CLOCK, COORDINATOR
from ledger.log import Commit, MemoryLog
from ledger.refusals import Refusal, Why
from protos import coordinator_events_pb2 as events
from protos.cluster_pb2 import Arrangement
from protos.commands_pb2 import (
    CallBallot,
    Command,
    HandToBot,
    Resume,
    Revalue,
    RingBell,
    SendNews,
    SetPolicy,
    SetRegime,
)
from protos.orders_pb2 import Forked

SHORTEST_MS = 60_000  # no time passes in a game that a script has played


class Rematch:
    """The seats, the deal, any position, the facilitator's shocks and the length are the game's own."""

    def __init__(self, record: Record) -> None:
        if not record.world_events(events.GameStarted):
            raise Refusal(Why.NOT_STARTED)
        self._opening = _opening(record)
        self._arrangement = Arrangement(game=record.world_events(events.GameSetUp)[-1])
        length_ms = max(SHORTEST_MS, *(log[-1].game_ms for log in record.logs.values() if log))
        self._schedule = [*_shocks(record), Timed(length_ms, Command(ring_bell=RingBell()))]

    def play(self, number: int) -> Record:
        """The same number gives the same game."""
        logs = {
            name: MemoryLog.of(log, self._opening.personal_data) for name, log in self._opening.logs.items()
        }
        game = UnstoredGame(self._arrangement, seed_from(number), logs.__getitem__)
        game.catch_up()
        state = game.coordinator.state
        game.carry_out_or_raise(fork=Forked(game=state.game, parent=state.game, seq=self._opening.length))
        for player in state.playing():
            game.submit(
                Command(player=player.id, hand_to_bot=HandToBot())
            )  # refused where a bot plays already
        outcome = BotRun(game, str(number), self._schedule).play(Command(resume=Resume()))
        if not outcome.finished:
            raise Stuck(outcome.problems[0])
        return game.record()


def _opening(record: Record) -> Record:
    """All before the clock ran, which takes in a starting position. No new command must pass for a repeat."""
    span = playable(record)
    *_, last = takewhile(lambda step: step.commit.game_ms == 0, record.steps())
    past = cut(record, min(last.seq, max(span.start, span.stop - 1)))
    past.logs = {name: [replace(each, command_id="") for each in log] for name, log in past.logs.items()}
    return past


def _shocks(record: Record) -> Iterator[Timed]:
    notice = dict[str, int]()  # in seconds, by country
    for commit in record.logs[COORDINATOR]:
        for event in commit.events if commit.game_ms else ():
            match event:
                case events.RevaluationAnnounced():
                    notice[event.country] = event.seconds
                case events.CurrencyRevalued():
                    seconds = notice.get(event.country, 0) if commit.actor == CLOCK else 0
                    percent = -event.percent if event.reason == "down" else event.percent
                    revalue = Command(
                        country=event.country, revalue=Revalue(percent=percent, seconds=seconds)
                    )
                    yield Timed(commit.game_ms - 1000 * seconds, revalue)
                case events.BallotOpened(reason="called"):
                    yield Timed(commit.game_ms, Command(country=event.country, call_ballot=CallBallot()))
        if commit.game_ms:
            yield from (Timed(commit.game_ms, command) for command in _on_the_market(commit))


def _on_the_market(commit: Commit) -> Iterator[Command]:
    """What a fixing draws or the citizens vote for is not the facilitator's doing."""
    if any(isinstance(event, events.FixingHeld | events.PolicyVoteCast) for event in commit.events):
        return
    for event in commit.events:
        match event:
            case events.NewsHeard():
                yield Command(country=event.of_country, send_news=SendNews(percent=event.change))
            case events.RegimeSet():
                yield Command(country=event.country, set_regime=SetRegime(regime=event.reason))
            case events.PolicyAdopted() | events.PegEnded():
                yield Command(country=event.country, set_policy=SetPolicy(policy=event.reason))
