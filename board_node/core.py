"""A board's rules, put together from the modules of `rules/`."""

from importlib import import_module

from google.protobuf.message import Message

from board_node import indexes
from board_node.feature import BoardFeature
from board_node.rules import absence, automatic_steps, corrections, undoing
from board_node.state import BoardState
from board_node.table import Table
from ledger import notes
from ledger.commands import COMMANDS, kind_of
from ledger.core import Core, Decision
from ledger.money import INSTITUTIONS
from ledger.refusals import Refusal, Why, require
from protos.cluster_pb2 import DecideRequest
from protos.commands_pb2 import SENDER_PLAYER
from protos.orders_pb2 import FullTablesListed, TableOpened
from protos.value_types import PlayerId

# The modules that register anything, in the order in which their actions are offered.
_MODULES = """
    opening seats pausing questions steps throwing baton movement buying jail cards plays auctions
    sealed_auctions deadlines rounds absence debts claims buildings mortgages exchange journeys trades
    holdings payments nationalization estates inquiries closing handovers cardboard remote_guests
    corrections new_cards undoing seat_requests market
"""
FEATURES: list[BoardFeature] = [
    import_module(f"board_node.rules.{name}").feature for name in _MODULES.split()
]
CORRECTIONS = [kind for feature in FEATURES for kind in feature.corrections]


def why_not_play(state: BoardState, player: PlayerId) -> Refusal | None:
    if not state.country:
        return Refusal(Why.NOT_STARTED)
    if state.paused:
        return Refusal(Why.PAUSED)
    if not player or player in INSTITUTIONS:
        return Refusal(Why.NO_SUCH_PLAYER)
    if player in state.gone:
        return Refusal(Why.NOT_PLAYING, player=player)
    return Refusal(Why.DEFAULTED, player=player) if player in state.defaulted else None


def why_not_correct(state: BoardState, player: PlayerId) -> Refusal | None:
    if not state.country:
        return Refusal(Why.NOT_STARTED)
    if state.closing:
        return Refusal(Why.GAME_OVER)
    if player in INSTITUTIONS:
        return Refusal(Why.NO_SUCH_PLAYER)
    return Refusal(Why.NOT_PLAYING, player=player) if player in state.gone else None


class BoardCore(Core[BoardState]):
    def __init__(self) -> None:
        super().__init__(BoardState, [indexes.feature, *FEATURES])

    def decide(self, decision: Decision[BoardState], request: DecideRequest) -> None:
        table, state, command = Table(decision), decision.state, request.command
        kind = kind_of(command)
        table.attend_to(command.player)
        if request.HasField("time_out") and self.clock_runs(state):
            self.due(decision).act(table)
        elif kind not in self.commands:
            raise Refusal(Why.MALFORMED)
        elif kind in CORRECTIONS:
            require(why_not_correct(state, command.player))
            corrections.note_reversal(table, command)
            self.commands[kind](table, command)
            notes.give_reason(decision, state.country, state.country, command)
        elif COMMANDS[kind].sender == SENDER_PLAYER:
            require(why_not_play(state, command.player))
            self.commands[kind](table, command)
            absence.note_presence(table, command.player)
        else:
            self.commands[kind](table, command)
        if decision.events:
            automatic_steps.run_until_waiting(table)

    def react(self, decision: Decision[BoardState], source: str, event: Message) -> None:
        if not (decision.state.country or isinstance(event, TableOpened)):
            return  # the opening will hold all that came of it
        table = Table(decision)
        self.reactions[type(event)](table, event)
        if not isinstance(event, FullTablesListed):  # what it set off would be a step that no undo crosses
            automatic_steps.run_until_waiting(table)

    def clock_runs(self, state: BoardState) -> bool:
        return bool(state.country) and not state.paused

    def after_undo(self, decision: Decision[BoardState], undone: list[Message]) -> None:
        table = Table(decision)
        undoing.reopen(table, undone)
        automatic_steps.run_until_waiting(table)

    def rebuild(self, state: BoardState) -> BoardState:
        return indexes.rebuild(state)
