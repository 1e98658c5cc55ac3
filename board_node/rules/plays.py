"""What a local rule set lets a player do without being asked, such as spending a card that they hold."""

from collections.abc import Iterator

from board_node.feature import BoardFeature
from board_node.rules import questions
from board_node.state import BoardState
from board_node.table import Table
from ledger.refusals import Refusal, Why, require
from protos.board_events_pb2 import CounterSet, LocalRuleApplied
from protos.commands_pb2 import Command
from protos.value_types import PlayerId
from protos.views_pb2 import Action, BoardView

feature = BoardFeature()
feature.records(LocalRuleApplied)


@feature.command("choose")
def choose(table: Table, command: Command) -> None:
    """A choice that names no question is a play."""
    state, plays = table.state, table.state.rules.plays
    if command.question or not plays:
        questions.choose(table, command)
        return
    if not (play := plays.get(command.choose.option)):
        raise Refusal(Why.NO_SUCH_OPTION, options=", ".join(plays))
    require(Refusal(Why.GAME_OVER) if state.closing else play.why_not(state, command.player))
    play.make(table, command.player)


@feature.player_actions("choose")
def offers(state: BoardState, player: PlayerId) -> Iterator[Action]:
    for option, play in state.rules.plays.items():
        if not state.closing and not play.why_not(state, player):
            action = play.offer(state, player)
            action.command.player, action.command.country = player, state.country
            action.command.choose.option = option
            yield action


@feature.view
def _show(shown: BoardView, state: BoardState) -> None:
    if state.counters:
        shown.counters.update(state.counters)
    if state.rules.pieces:
        shown.pieces.extend(state.rules.pieces(state))


@feature.event
def _counter_set(state: BoardState, event: CounterSet) -> None:
    state.counters[event.name] = event.value
    state.shown_deeds = None
