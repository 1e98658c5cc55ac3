"""What a module of `rules/` can register, beside the commands, events and deadlines of any feature."""

from collections.abc import Callable, Iterable

from board_node.state import BoardState
from board_node.table import Table
from ledger.feature import Feature, Handler, Hooks
from protos.value_types import PlayerId
from protos.views_pb2 import Action, BoardView

PlayerActions = Callable[[BoardState, PlayerId], Iterable[Action]]


class BoardFeature(Feature[BoardState, Table]):
    def __init__(self) -> None:
        super().__init__()
        self.corrections: list[str] = []
        self.offers: list[tuple[tuple[str, ...], PlayerActions]] = []
        # What a player would look for in vain among their actions, each with the reason.
        self.barred_actions = Hooks[PlayerActions]()
        self.facilitator_actions = Hooks[Callable[[BoardState], Iterable[Action]]]()
        self.view = Hooks[Callable[[BoardView, BoardState], None]]()

    def correction(self, kind: str) -> Callable[[Handler[Table]], Handler[Table]]:
        """Registers a command that the facilitator is offered until the close, and may give a reason for."""
        self.corrections.append(kind)
        return self.command(kind)

    def player_actions(self, *kinds: str) -> Callable[[PlayerActions], PlayerActions]:
        """Registers what offers a player these kinds of command. A question offers its own answers."""

        def register(actions: PlayerActions) -> PlayerActions:
            self.offers.append((kinds, actions))
            return actions

        return register
