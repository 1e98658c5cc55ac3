"""The fault simulator can fail: each bug here is patched into the real code, and its own check finds it."""

import re
from copy import copy
from dataclasses import replace

import pytest

from board_node.rules import estates, exchange, inquiries, journeys, trades
from imonopoly import simulate
from imonopoly.storage.record import core_of
from ledger.log import MemoryLog
from ledger.writer import Ledger
from protos import orders_pb2 as orders

MOST_SEEDS = 20
PLANTED = {}
BOARD = core_of("us")


def caught_as(check):
    return lambda plant: PLANTED.setdefault(plant, check)


@caught_as(r"deposit \S+ meets no withdrawal \(invariant 2\)")
def a_deposit_is_applied_twice(patch):
    def deposit(table, order):
        exchange.deposit(table, order)
        exchange.deposit(table, order)

    patch.setitem(BOARD.reactions, orders.Exchanged, deposit)


@caught_as(r"takes effect twice or out of order \(invariant 7\)")
def a_follower_takes_whatever_the_stream_repeats(patch):
    follow = Ledger.follow

    def forgetful(ledger, border_event):
        if isinstance(border_event.event, orders.RatesChanged | orders.Exchanged):
            ledger._followed[border_event.source] = 0
        follow(ledger, border_event)

    patch.setattr(Ledger, "follow", forgetful)


@caught_as(r"is acknowledged as event \d+, and is not there in the log")
def the_answer_comes_before_the_commit(patch):
    decide = Ledger.decide

    def hasty(ledger, request):
        if not request.command.HasField("throw_dice"):
            return decide(ledger, request)
        log, ledger.log = ledger.log, MemoryLog()  # a buffer, to be written later
        try:
            return decide(ledger, request)
        finally:
            ledger.log = log

    patch.setattr(Ledger, "decide", hasty)


@caught_as(r"never arrived \(invariant 3\)")
def an_arrival_is_dropped(patch):
    def admit(table, order):
        if not order.from_country:
            journeys.admit(table, order)

    patch.setitem(BOARD.reactions, orders.Admitted, admit)


@caught_as(r"ends here otherwise than the coordinator decided \(invariant 5\)")
def a_trade_is_settled_on_the_first_board_alone(patch):
    def conclude(table, order):
        order = copy(order)
        order.settled &= table.state.country == next(iter(table.state.countries))
        trades.conclude(table, order)

    patch.setitem(BOARD.reactions, orders.TradeDecided, conclude)


@caught_as(r"has left the game but still holds something \(invariant 4\)")
def a_deed_is_left_with_a_leaver(patch):
    patch.setattr(estates, "_pass_on_holdings", lambda table, player, estate: None)


@caught_as(r"has -\d+ \(invariant 1\)")
def an_exchange_may_overdraw(patch):
    def overdraw(table, command):
        cash = table.state.cash(command.player)
        exchange.exchange(table, command)
        exchange.pay(table, command.player, "bank", cash, "tax")

    patch.setitem(BOARD.commands, "exchange", overdraw)


@caught_as(r"\(invariant 6\)")
def a_board_never_says_what_its_players_are_worth(patch):
    patch.setattr(inquiries, "answer_what_can_be", lambda table: None)


@caught_as(r"the command \S+ is in the log twice|is in the log, and its repeat is refused")
def a_restart_forgets_which_commands_were_accepted(patch):
    start = Ledger.__init__

    def forgetful(ledger, *arguments):
        start(ledger, *arguments)
        ledger._accepted.clear()

    patch.setattr(Ledger, "__init__", forgetful)


@caught_as("memory differs from the fold of the log")
def a_failed_write_stays_in_memory(patch):
    patch.setattr(Ledger, "_abandon", lambda ledger, decision: None)


@caught_as(r"is refused \(refusal.not_stored\), and yet something is written")
def personal_data_is_written_apart_from_its_events(patch):
    commit = Ledger._commit

    def in_two_steps(ledger, decision, *command_id, **cause):
        ledger.log.keep(decision.personal_data)
        return commit(ledger, decision, *command_id, **cause)

    patch.setattr(Ledger, "_commit", in_two_steps)


@caught_as("the merged order has it before its cause")
def the_order_trusts_the_wall_clock(patch):
    follow = Ledger.follow
    patch.setattr(
        Ledger, "follow", lambda ledger, border_event: follow(ledger, replace(border_event, order=0))
    )


@pytest.mark.parametrize("plant", PLANTED, ids=lambda plant: plant.__name__)
def test_a_planted_bug_is_caught(plant, monkeypatch):
    plant(monkeypatch)
    problems = (
        problem for seed in range(MOST_SEEDS) for problem in simulate(faults=True, seed=seed).problems
    )
    assert re.search(PLANTED[plant], next(problems, "none was found"))
