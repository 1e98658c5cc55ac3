"""The coordinator's pure core: which job answers which command and which report."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from google.protobuf.message import Message

from coordinator import (
    accounts,
    announcements,
    approvals,
    ballots,
    baton,
    bell,
    class_list,
    cues,
    defaults,
    draws,
    ending,
    erasing,
    estates,
    exchange,
    forking,
    inquiries,
    joining,
    offices,
    passports,
    revaluations,
    roster,
    screen_keys,
    seating,
    seats,
    setting_up,
    starting,
    trades,
    travel,
)
from coordinator.checks import World, why_over
from coordinator.evolve import EVOLUTION
from coordinator.state import Phase, WorldState
from ledger.core import OnUndo
from ledger.refusals import Refusal, Why, require
from protos import reports_pb2 as reports
from protos.cluster_pb2 import DecideRequest
from protos.commands_pb2 import Command


def _take_cue(world: World, command: Command) -> None:
    wish = command.take_cue
    require(why_over(world.state))
    planned = cues.close(world, wish.cue.id, cues.SKIPPED if wish.skip else cues.TAKEN)
    if not wish.skip:
        prompted = cues.command_for(world.state, wish.cue if wish.cue.kind else planned)
        COMMANDS[prompted.WhichOneof("kind") or ""](world, prompted)


COMMANDS: dict[str, Callable[[World, Command], None]] = {
    "join": joining.join,
    "enrol": roster.enrol,
    "admit": joining.admit,
    "turn_away": joining.turn_away,
    "rejoin": roster.rejoin,
    "enrol_roster": class_list.enrol,
    "fill_tables": roster.fill_tables,
    "rename": roster.rename,
    "remove": roster.remove,
    "spread_seats": seating.spread_everybody,
    "reseat": seating.reseat,
    "hand_to_bot": seats.hand_to_bot,
    "take_seat_back": seats.take_back,
    "revoke_key": seats.revoke_key,
    "reopen_names": seats.reopen_names,
    "lock_room": seats.lock,
    "replace_key": screen_keys.replace,
    "add_assistant": screen_keys.add_assistant,
    "dismiss_assistant": screen_keys.dismiss_assistant,
    "appoint": offices.appoint,
    "approve": approvals.approve,
    "start": starting.start,
    "pause": starting.pause,
    "resume": starting.resume,
    "sign_passport": passports.sign,
    "validate_passport": passports.validate,
    "set_stamps": passports.set_stamps,
    "sing": passports.sing,
    "hear_anthem": passports.hear,
    "choose_anthem": passports.choose_anthem,
    "propose": ballots.propose,
    "call_ballot": ballots.call,
    "vote": ballots.vote,
    "close_ballot": ballots.close_early,
    "reject_offer": trades.reject_offer,
    "set_rate": exchange.set_rate,
    "revalue": revaluations.revalue,
    "call_off_revaluation": revaluations.call_off,
    "resign": estates.resign,
    "ring_bell": ending.ring_bell,
    "add_time": bell.add_time,
    "give_warning": bell.warn,
    "announce": announcements.announce,
    "set_bookmark": announcements.set_bookmark,
    "plan_cues": cues.plan,
    "take_cue": _take_cue,
    "erase": erasing.erase,
}

AFTER_INSPECTION: dict[str, Callable[[World, Command, trades.Inspections], None]] = {
    "make_offer": trades.make_offer,
    "accept_offer": trades.accept_offer,
}

_CONCLUSIONS = {
    inquiries.MEANS: draws.weigh_means,
    inquiries.DEFAULT: defaults.conclude,
    inquiries.RESIGNATION: estates.weigh_resignation,
    inquiries.WORTH: ending.weigh_worth,
}


def _take_answer(world: World, source: str, answer: reports.InquiryAnswered) -> None:
    if asked := inquiries.note_answer(world, source, answer):
        _CONCLUSIONS[asked.opened.inquiry.kind](world, asked)


REACTIONS: dict[type[Message], Callable[[World, str, Any], None]] = {
    reports.Departed: travel.pass_through,
    reports.RecallRequested: travel.queue_recall,
    reports.GoPassed: passports.stamp,
    reports.GoPassUndone: passports.take_stamp_back,
    reports.Withdrawn: exchange.forward,
    reports.AccountOpened: accounts.note_account,
    reports.CashGained: accounts.note_gain,
    reports.FundsRequested: draws.request,
    reports.DrawAnswered: draws.go_on,
    reports.DebtsCleared: draws.clear,
    reports.InquiryAnswered: _take_answer,
    reports.Defaulted: defaults.check,
    reports.TradeHeld: trades.note_hold,
    reports.TradeRefused: trades.note_refusal,
    reports.BatonPassed: baton.pass_on,
    reports.MovesReported: ending.count_moves,
    reports.EndingReached: ending.follow_local_ending,
}


class WorldCore:
    evolution = EVOLUTION

    def new_state(self) -> WorldState:
        return WorldState()

    def decide(self, decision: World, request: DecideRequest) -> None:
        command = request.command
        kind = command.WhichOneof("kind") or ""
        if request.HasField("arrangement"):
            setting_up.set_up(decision, request.arrangement)
        elif not decision.state.nations:
            raise Refusal(Why.NOT_STARTED)
        elif request.HasField("fork"):
            forking.fork(decision, request.fork)
        elif request.HasField("time_out"):
            due = [pair for pair in _deadlines(decision.state) if pair[0] <= decision.now_ms]
            if not due:
                raise Refusal(Why.NOTHING_DUE)
            min(due, key=lambda pair: pair[0])[1](decision)
        elif kind in COMMANDS:
            COMMANDS[kind](decision, command)
        elif kind in AFTER_INSPECTION:
            AFTER_INSPECTION[kind](decision, command, request.inspections)
        else:
            raise Refusal(Why.MALFORMED)

    def react(self, decision: World, source: str, event: Message) -> None:
        REACTIONS[type(event)](decision, source, event)

    def clock_runs(self, state: WorldState) -> bool:
        return state.phase in (Phase.PLAYING, Phase.CLOSING) and not state.paused

    def next_deadline(self, state: WorldState) -> int | None:
        return min((deadline for deadline, _ in _deadlines(state)), default=None)

    def on_undo(self, event: Message) -> OnUndo:
        return OnUndo.FORBIDS

    def reopen(self, decision: World, undone: list[Message]) -> None:
        raise Refusal(Why.NOTHING_TO_UNDO)


def _deadlines(state: WorldState) -> Iterator[tuple[int, Callable[[World], None]]]:
    if state.phase is not Phase.PLAYING or state.paused:
        return
    for country, nation in state.nations.items():
        if nation.ballot:
            yield nation.ballot.deadline_ms, partial(ballots.close_unfinished, country=country)
        if announced := nation.revaluation:
            yield (
                announced.due_ms,
                partial(revaluations.carry_out, country=country, percent=announced.percent),
            )
    if state.bell_ms:
        yield state.bell_ms, partial(ending.close, reason="minutes")
