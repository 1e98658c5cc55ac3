"""What the protos declare and what the features register fit each other, and state is plain data."""

from collections import Counter, deque
from dataclasses import fields, is_dataclass
from fractions import Fraction

import pytest
from google.protobuf.message import Message

from board_node import core as board
from board_node import view as board_view
from coordinator import core as world
from ledger import events, undo
from ledger.commands import COMMANDS
from ledger.event_sentences import PLAYER_FACTS
from ledger.loading import load
from ledger.snapshots.plain_data import state_codec
from ledger.snapshots.snapshot import pack, unpack
from protos.commands_pb2 import SENDER_FACILITATOR, Command
from protos.ledger_pb2 import Undone
from tests.support.hosts import ROOT
from tests.support.random_games import RandomGame


def test_every_command_is_declared_and_one_feature_decides_it_where_it_is_sent():
    assert set(COMMANDS) == {field.name for field in Command.DESCRIPTOR.oneofs_by_name["kind"].fields}
    for ledger, to_board in ((board, True), (world, False)):
        decided = Counter(kind for feature in ledger.FEATURES for kind in feature.commands)
        assert decided == {kind: 1 for kind, options in COMMANDS.items() if options.to_board == to_board}
    assert {COMMANDS[kind].sender for kind in board.CORRECTIONS} == {SENDER_FACILITATOR}


def test_every_event_is_applied_and_one_feature_reacts_to_each_that_crosses_a_border():
    assert {*board.BoardCore().apply, *world.WorldCore().apply, Undone} == set(events.KINDS.values())
    for ledger, sent in ((board, events.ORDERS), (world, events.REPORTS)):
        assert Counter(kind for feature in ledger.FEATURES for kind in feature.reactions) == Counter(sent)


@pytest.mark.parametrize(("ledger", "folder"), [(board, "board_node/rules"), (world, "coordinator/features")])
def test_every_module_with_a_feature_is_listed(ledger, folder):
    modules = [path for path in (ROOT / folder).rglob("*.py") if "\nfeature = " in path.read_text("utf-8")]
    names = (".".join(path.relative_to(ROOT / folder).with_suffix("").parts) for path in modules)
    assert sorted(names) == sorted(ledger._MODULES.split())


def test_an_events_options_name_only_fields_that_it_has():
    for kind, options in events.OPTIONS.items():
        own = kind.DESCRIPTOR.fields
        has = {field.name for field in own}
        assert set(options.patch.players) <= has, kind
        has |= {inner.name for field in own if field.message_type for inner in field.message_type.fields}
        for told in events.AUDIENCES.get(kind, ()):
            assert {*told.history, *told.brief, *told.afar, *told.lasting} <= has, kind
            assert {*told.history, *told.brief, *told.afar, *told.lasting} <= PLAYER_FACTS, kind


def is_plain(value):
    if is_dataclass(value):
        return all(is_plain(getattr(value, field.name)) for field in fields(value) if field.init)
    if isinstance(value, dict):
        return all(map(is_plain, (*value, *value.values())))
    if isinstance(value, list | tuple | set | frozenset | deque):
        return all(map(is_plain, value))
    return value is None or isinstance(value, int | str | Fraction | Message)


@pytest.mark.parametrize("seed", range(6))
def test_a_state_saved_as_plain_data_at_any_moment_loads_on_to_the_same_state(seed):
    random_game = RandomGame(seed)
    random_game.play(200)
    for ledger in random_game.game.ledgers.values():
        commits, resumed = list(ledger.log.commits()), 0
        for moment in range(1, len(commits), 7):
            if any(first < commits[moment].first for first in undo.undone_commits(commits[moment:])):
                continue
            earlier = load(ledger.core, commits[:moment])
            assert is_plain(earlier)
            codec = state_codec(ledger.core.new_state())
            start = codec.decode(unpack(pack(codec.encode(earlier))))
            assert start == earlier
            state = load(ledger.core, commits[moment:], start=start)
            assert state == ledger.state
            if ledger is not random_game.game.coordinator:
                assert board_view.view(state) == board_view.view(ledger.state)
            resumed += 1
        assert resumed
