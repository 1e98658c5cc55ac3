"""The card with which every turn begins."""

from board_node.local_rules.newopoly import endings
from board_node.rule_set import Effect
from board_node.rules import cards, throwing
from board_node.table import Table
from protos.board_events_pb2 import Step
from protos.game_pb2 import Card
from protos.value_types import PlayerId

_MOVING = ("advance_to", "nearest_railroad", "nearest_utility", "move_back", "go_to_jail")


def draw(table: Table, step: Step) -> None:
    endings.count_card(table)
    cards.draw(table, step)


def _instead_of_the_throw(effect: Effect) -> Effect:
    def obey(table: Table, player: PlayerId, card: Card) -> None:
        if not table.state.tokens[player].in_jail:
            throwing.lose_further_throw(table, player)
            effect(table, player, card)

    return obey


EFFECTS = cards.EFFECTS | {name: _instead_of_the_throw(cards.EFFECTS[name]) for name in _MOVING}
