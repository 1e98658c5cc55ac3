"""Fills in at random what an action leaves open. Squares, dice and cards are those of the board at hand."""

from collections.abc import Mapping
from copy import copy
from random import Random
from typing import Any

from board_node.rules.jail import JAIL_CARD
from board_node.rules.throwing import dice_for
from board_node.state import HOTEL, BoardState
from coordinator.features.poll_plan import KINDS
from coordinator.features.screen_keys import SCREENS
from coordinator.features.tokens import FIGURES
from imonopoly.room import Room, boards
from ledger.commands import kind_of
from ledger.reasons import Policy, Regime
from protos.commands_pb2 import Command
from protos.game_pb2 import Bundle, Card
from protos.polls_pb2 import Poll
from protos.value_types import CountryId, PlayerId
from protos.views_pb2 import Action

_ABOUT_ANYONE = {
    "place_token", "set_cash", "set_deed", "appoint", "set_stamps", "reseat", "rename", "remove", "erase",
    "hand_to_bot", "revoke_key",
}  # fmt: skip


def filled(random: Random, action: Action, room: Room, tables: Mapping[str, BoardState]) -> Command:
    """`tables` are needed because no view says what a die's faces or a deck's cards are."""
    command = copy(action.command)
    kind = kind_of(command)
    details, countries = getattr(command, kind), list(room.countries)
    anyone = PlayerId(random.choice([player.id for player in room.world().players] or [""]))
    if kind in _ABOUT_ANYONE:
        command.player = anyone
    command.reason = random.choice(["", "A slip"])
    match kind:
        case "bid":
            details.amount = random.choice([action.amount, random.randint(action.amount, action.most)])
        case "exchange" | "place_order":
            details.to_country = random.choice(action.countries)
            details.amount = random.randint(1, action.most)
        case "borrow" | "bet_against":
            command.country = random.choice(action.countries)
            details.amount = random.randint(1, max(1, action.most))
        case "vote_policy" | "set_policy":
            details.policy = random.choice(list(Policy))
        case "set_regime":
            details.regime = random.choice(list(Regime))
        case "send_news":
            details.percent, details.seconds = random.choice([-25, 10]), random.choice([0, 5, 60])
        case "make_offer":
            received = [offer for offer in room.world().offers if offer.partner == command.player]
            if received and random.random() < 0.5:
                answered = random.choice(received)
                details.counters, anyone = answered.trade, answered.proposer
            details.partner = anyone
            _fill_bundle(random, details.give, room, command.player)
            _fill_bundle(random, details.get, room, anyone)
        case "resign":
            details.cash_country, details.deeds_country = random.choice(countries), random.choice(countries)
        case "sign_passport":
            details.signature.strokes.append(random.randbytes(2))
            details.portrait.strokes.append(random.randbytes(4))
        case "choose_token":
            details.figure = random.choice([one for one in FIGURES if one not in room.world().taken_figures])
        case "enter_sale" if random.random() < 0.8:
            details.winner, details.amount = anyone, action.amount + random.randint(0, 50)
        case "join" | "enrol" | "rename":
            details.name = f"Person {random.randrange(10**6)}"
        case "choose_anthem":
            details.title = f"Anthem {random.randrange(100)}"
        case "announce":
            details.text = "Typed by the facilitator"
        case "erase":
            details.paper = random.choice(["name", "passport", "everything"])
        case "enrol_roster":
            details.lines.add(name="Listed", country=random.choice(["", *countries]), group="Listed")
        case "start":  # dropping is offered only while enough would be left
            enough = sum(player.joined and player.status == "playing" for player in room.world().players) > 1
            details.absentees = random.choice(["", "bots", "drop" if enough else ""])
        case "replace_key":
            details.screen = random.choice(SCREENS)
        case "reseat":
            command.country = CountryId(random.choice(countries))
        case "set_rate":
            details.rate = random.choice(["1", "1/3", "18.5", "140"])
        case "revalue":
            details.percent, details.seconds = random.choice([-40, -7, 25]), random.choice([0, 5, 60])
        case "add_time":
            details.minutes = 5
        case "plan_cues":
            details.cues.add(minute=1, kind="ballot", country=random.choice(countries))
        case "plan_polls":
            details.polls.append(_some_poll(random))
        case "ask_poll" if not command.question:
            details.poll.CopyFrom(_some_poll(random))
        case "answer_poll":  # whatever its kind, the poll takes its own part of this
            details.choice, details.number, details.text = random.randrange(2), random.random(), "Typed"
        case "approve_answers":
            details.answers.extend(range(1, 50))
        case "show_chart":
            details.shown.chart = random.choice(["", "inequality"])
        case "set_stamps":
            details.stamps = random.randint(0, 2)
        case "set_cash":
            details.relative = random.random() < 0.2
            details.amount = random.choice([-20, 500] if details.relative else [0, 0, 0, 7, 3000])
        case _ if command.country in tables:
            _fill_from_the_board(random, action, details, tables[command.country])
    return command


def _some_poll(random: Random) -> Poll:
    return Poll(kind=random.choice(KINDS), text=f"Question {random.randrange(100)}", choices=["Yes", "No"])


def _fill_from_the_board(random: Random, action: Action, details: Any, table: BoardState) -> None:
    square = random.randint(0, len(table.squares))  # the last is one too many
    match kind_of(action.command):
        case "throw_dice":
            if action.typed_dice and (question := table.question_for(action.command.player)):
                details.dice.extend(map(random.choice, dice_for(table, question)))
            details.own_cards = random.random() < 0.5
        case "name_card" if random.random() < 0.3:
            details.card.CopyFrom(Card(effect=random.choice(["pay", JAIL_CARD]), amount=30))
        case "place_token":
            details.square = random.choice([square, len(table.squares) - 1])  # from where any throw passes GO
            details.in_jail = random.random() < 0.25
        case "set_deed":
            # Mostly the same few, so that whole groups come about.
            deeds = list(table.deeds)
            details.square = random.choice([*deeds[:2], *deeds[-2:], square, square, square])
            details.houses = random.choice([0, HOTEL, random.randint(0, HOTEL)])
            details.mortgaged = random.random() < 0.1
        case "put_card_on_top" if table.edition.cards:
            # By effect, so that the rare cards come up as often as the many that pay.
            effect = random.choice(sorted({card.effect for card in table.edition.cards}))
            card = random.choice([card for card in table.edition.cards if card.effect == effect])
            abroad = f"-{random.choice(list(table.countries))}" if random.random() < 0.1 else ""
            details.deck, details.card = card.deck, card.id + abroad
        case "add_card" if table.decks:
            details.card.deck = random.choice(sorted(table.decks))
            details.card.effect = random.choice([JAIL_CARD, *table.rules.effects])
            details.card.target, details.card.amount = square, random.randint(0, len(table.squares))
            details.words = random.choice(["", "Written by hand"])


def _fill_bundle(random: Random, bundle: Bundle, room: Room, owner: str) -> None:
    for board in boards(room):
        country = board.country
        for deed in board.deeds:
            if deed.owner == owner and random.random() < 0.25:
                bundle.deeds.add(country=country, square=deed.square)
        for card in board.cards:
            if card.holder == owner and random.random() < 0.4:
                bundle.cards.add(country=country, deck=card.deck, card=card.card)
        for account in board.accounts:
            if account.player == owner and account.cash and random.random() < 0.4:
                bundle.cash.add(country=country, amount=random.randint(1, account.cash))
