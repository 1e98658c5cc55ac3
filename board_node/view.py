"""What a board shows, and what it lets each player do now."""

from collections.abc import Callable, Iterable

from board_node.core import CORRECTIONS, why_not_correct, why_not_play
from board_node.rules import (
    auctions,
    buildings,
    buying,
    cardboard,
    claims,
    deadlines,
    debts,
    exchange,
    holdings,
    jail,
    mortgages,
    plays,
    rent,
    travel,
)
from board_node.rules.prospects import TYPICAL_THROW
from board_node.state import BoardState, ShownDeeds
from ledger.money import POT
from protos.commands_pb2 import Command
from protos.views_pb2 import Action, BoardView, Claim

# Any other kind of command answers the table's question or its auction.
_OFFERS: dict[str, Callable[[BoardState, str], Iterable[Action]]] = {
    "settle": debts.offers,
    "claim_rent": claims.offers,
    "build": buildings.offers_to_build,
    "sell": buildings.offers_to_sell,
    "mortgage": mortgages.offers_to_mortgage,
    "unmortgage": mortgages.offers_to_lift,
    "exchange": exchange.offers,
    "play_return_card": travel.return_offers,
}


def view(state: BoardState) -> BoardView:
    return fill(BoardView(), state)


def fill(shown: BoardView, state: BoardState) -> BoardView:
    """In place, for a view that is part of another message. What is empty is left alone, which is quicker."""
    rules, deeds = state.rules, _deeds(state)
    shown.MergeFrom(deeds.view)
    shown.position, shown.moves, shown.pot = state.position, state.moves, state.cash(POT)
    shown.last_thrower, dice = state.last_throw
    shown.last_dice.extend(dice)
    for player in state.seats:
        token = state.tokens[player]
        shown.seats.add(player=player, square=token.square, in_jail=token.in_jail, journey=token.journey)
    balances, add_account = state.balances, shown.accounts.add
    for player in sorted(state.accounts.difference(state.gone)):
        cash = balances.get(player, 0)
        add_account(player=player, cash=cash, worth=cash + deeds.worth.get(player, 0))
    for kept in state.kept.values():
        card = kept.card
        shown.cards.add(
            deck=card.deck, card=card.id, effect=card.effect, holder=kept.holder, revision=kept.revision
        )
    if state.move:
        shown.mover = state.move.player
    if state.question:
        shown.question.CopyFrom(state.question)
    if state.auction:
        shown.auction.CopyFrom(state.auction)
    if due := open_claims(state):
        shown.claims.extend(due)
    if state.debts:
        shown.debts.extend(state.debts)
    if state.counters:
        shown.counters.update(state.counters)
    if state.handovers:
        shown.handovers.extend(state.handovers.values())
    if rules.pieces:
        shown.pieces.extend(rules.pieces(state))
    if rules.trader:
        shown.trader = rules.trader(state)
    return shown


def open_claims(state: BoardState) -> list[Claim]:
    """Under silent rent, nobody is told of them."""
    return state.claims if state.claims and state.settings.rent != "silent" else []


def actions(state: BoardState, player: str, kind: str = "") -> list[Action]:
    """All of a player's actions here, or only those of one kind of command."""
    if why_not_play(state, player):
        return []
    if not kind:
        sources = (_answers, plays.offers, auctions.offers, *_OFFERS.values())
        return [action for offers in sources for action in offers(state, player)]
    if kind == "choose":
        answers = _answers(state, player) if state.question and state.question.options else ()
        return [*answers, *plays.offers(state, player)]
    if kind in _OFFERS:
        return list(_OFFERS[kind](state, player))
    offers = auctions.offers if kind in ("bid", "pass_bid") else _answers
    return [action for action in offers(state, player) if action.command.WhichOneof("kind") == kind]


def barred(state: BoardState, player: str) -> list[Action]:
    """What a player would look for in vain among their actions, with the reason."""
    rules = () if why_not_play(state, player) else (buying, jail, auctions, buildings, mortgages)
    return [action for rule in rules for action in rule.barred(state, player)]


def facilitator_actions(state: BoardState) -> list[Action]:
    return corrections(state) + oversight(state) if state.country else []


def corrections(state: BoardState) -> list[Action]:
    kinds = () if why_not_correct(state, "") else CORRECTIONS
    commands = [Command(country=state.country) for _ in kinds]
    for command, kind in zip(commands, kinds, strict=True):
        getattr(command, kind).SetInParent()
    return [Action(command=command) for command in commands]


def oversight(state: BoardState) -> list[Action]:
    """What the facilitator may do about what the table waits for."""
    return [*deadlines.offers(state), *cardboard.offers(state)]


def _answers(state: BoardState, player: str) -> Iterable[Action]:
    question = state.question
    if not question or question.player != player:
        return ()
    return state.rules.questions[question.kind].offers(state, question)


def _deeds(state: BoardState) -> ShownDeeds:
    if not state.shown_deeds:
        bare = BoardView(
            country=state.country,
            houses_left=buildings.stock(state, "house"),
            hotels_left=buildings.stock(state, "hotel"),
            houses_to_a_hotel=state.rules.houses_to_a_hotel,
        )
        state.shown_deeds = shown = ShownDeeds(bare, {})
        for deed in filter(lambda deed: deed.owner, state.deeds.values()):
            shown.worth[deed.owner] = shown.worth.get(deed.owner, 0) + holdings.counted_worth(state, deed)
            shown.view.deeds.add(
                square=deed.square,
                owner=deed.owner,
                houses=deed.houses,
                mortgaged=deed.mortgaged,
                dormant=rent.is_dormant(state, deed),
                rent=state.rules.rent(state, deed, TYPICAL_THROW),
                worth=holdings.deed_worth(state, deed),
                revision=deed.revision,
            )
    return state.shown_deeds
