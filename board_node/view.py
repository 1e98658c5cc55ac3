"""What a board shows, and what it lets each player do now."""

from board_node.core import CORRECTIONS, why_not_correct, why_not_play
from board_node.rules import auctions, buildings, claims, debts, exchange, holdings, mortgages, rent, travel
from board_node.state import BoardState
from ledger.money import POT
from protos.commands_pb2 import Command
from protos.views_pb2 import Action, BoardView

TYPICAL_THROW = 7


def view(state: BoardState) -> BoardView:
    thrower, dice = state.last_throw
    shown = BoardView(
        country=state.country,
        position=state.position,
        pot=state.cash(POT),
        question=state.question,
        auction=state.auction,
        claims=[] if state.settings.rent == "silent" else state.claims,
        debts=state.debts,
        mover=state.move.player if state.move else "",
        last_thrower=thrower,
        last_dice=dice,
        houses_left=buildings.stock(state, "house"),
        hotels_left=buildings.stock(state, "hotel"),
        moves=state.moves,
        counters=state.counters,
    )
    for player in state.seats:
        token = state.tokens[player]
        shown.seats.add(player=player, square=token.square, in_jail=token.in_jail, journey=token.journey)
    for player, worth in holdings.worth_by_player(state).items():
        shown.accounts.add(player=player, cash=state.cash(player), worth=worth)
    for deed in state.deeds.values():
        if deed.owner:
            shown.deeds.add(
                square=deed.square,
                owner=deed.owner,
                houses=deed.houses,
                mortgaged=deed.mortgaged,
                dormant=rent.is_dormant(state, deed),
                rent=state.rules.rent(state, deed, TYPICAL_THROW),
                worth=holdings.deed_worth(state, deed),
                revision=deed.revision,
            )
    for kept in state.kept.values():
        card = kept.card
        shown.cards.add(
            deck=card.deck, card=card.id, effect=card.effect, holder=kept.holder, revision=kept.revision
        )
    return shown


def actions(state: BoardState, player: str) -> list[Action]:
    if why_not_play(state, player):
        return []
    question, deeds = state.question, state.deeds_of(player)
    asked = question and question.player == player
    return [
        *(state.rules.questions[question.kind].offers(state, question) if question and asked else ()),
        *auctions.offers(state, player),
        *debts.offers(state, player),
        *claims.offers(state, player),
        *buildings.offers(state, player, deeds),
        *mortgages.offers(state, player, deeds),
        *exchange.offers(state, player),
        *travel.return_offers(state, player),
    ]


def facilitator_actions(state: BoardState) -> list[Action]:
    if why_not_correct(state, ""):
        return []
    commands = [Command(country=state.country) for _ in CORRECTIONS]
    for command, kind in zip(commands, CORRECTIONS, strict=True):
        getattr(command, kind).SetInParent()
    return [Action(command=command) for command in commands]
