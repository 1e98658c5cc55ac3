"""The script words that stand for a player's commands."""

import re
from collections.abc import Iterator

from imonopoly.players.scripts import market_words, poll_words
from imonopoly.players.scripts.line import Line, Unreadable
from imonopoly.room import auctions, boards, find_player, has_lapsed, question_for
from ledger import dice_faces
from protos.commands_pb2 import Command
from protos.game_pb2 import Bundle
from protos.views_pb2 import Ballot

_ANSWERS = {"buy": "buy", "decline": "decline", "stay": "stay", "fine": "pay_fine", "card": "play_jail_card"}
_IN_A_COUNTRY = {"claim": "claim_rent", "return": "play_return_card", "sing": "sing", "propose": "propose"}
_ON_A_DEED = ("build", "sell", "mortgage", "unmortgage")
PLAYER_WORDS = (
    *(*_ANSWERS, *_IN_A_COUNTRY, *_ON_A_DEED, "throw", "move", "travel", "bid", "pass", "exchange"),
    *("offer", "accept", "reject", "withdraw", "vote", "resign", "rejoin", "settle", "draw", "back"),
    *("counter", "plead", "choose", "remote", "here", "answer", "write"),
    *market_words.PLAYER_USAGE,
)


def player_command(line: Line, player: str, verb: str) -> Command:
    """A script does not name the question that it answers, so this takes the one that is open."""
    command = Command(player=player, country=line.table_of(player))
    board = line.room.board(command.country)
    command.question = question_for(board, player).id if board else 0
    if verb in _ANSWERS:
        getattr(command, _ANSWERS[verb]).SetInParent()
    elif verb in _IN_A_COUNTRY:
        command.country = line.country()
        getattr(command, _IN_A_COUNTRY[verb]).SetInParent()
    elif verb in _ON_A_DEED:
        command.country = line.country()
        getattr(command, verb).square = line.square(command.country)
    elif verb in market_words.PLAYER_USAGE:
        market_words.read_player_step(line, command, verb)
    elif verb in ("bid", "pass"):
        _bid_or_pass(line, command, verb)
    elif verb in ("accept", "reject", "withdraw"):
        details = command.accept_offer if verb == "accept" else command.reject_offer
        details.trade = _offer_meant(line, player, own=verb == "withdraw")
    else:
        _other(line, command, verb)
    return command


def _other(line: Line, command: Command, verb: str) -> None:
    match verb:
        case "throw":
            command.throw_dice.SetInParent()
            while line.words and line.words[0].lower() != "cards":
                command.throw_dice.dice.append(_face(line))
            command.throw_dice.own_cards = line.has("cards")
        case "draw" if not line.words and _begins_with_a_card(line, command):
            command.throw_dice.SetInParent()
        case "draw":
            command.name_card.SetInParent()
            if line.has("effect"):
                command.name_card.card.CopyFrom(line.effect(command.country))
            elif line.words:
                command.name_card.card.id = line.word("the card").lower()
        case "answer":
            poll_words.answer(line, command, poll_words.live(line))
        case "write":
            poll_words.answer(line, command, poll_words.on_the_worksheet(line))
        case "back":
            command.take_seat_back.SetInParent()
        case "here":
            command.come_back.SetInParent()
        case "remote":
            command.play_remotely.remote = line.yes()
        case "move":
            command.choose.option = _distance(line, command)
        case "choose":
            _choice(line, command)
        case "travel":
            command.travel.to_country = line.country()
            command.travel.square = line.square(command.travel.to_country)
        case "exchange":
            command.country, command.exchange.to_country = line.country(), line.country()
            command.exchange.amount = line.amount()
        case "offer" | "counter":
            command.make_offer.partner = line.player()
            if verb == "counter":
                command.make_offer.counters = _latest_offer(line, command.make_offer.partner, command.player)
            _bundle(line, "give", command.player, command.make_offer.give)
            _bundle(line, "get", command.make_offer.partner, command.make_offer.get)
        case "vote":
            ballot = _ballot_meant(line, command)
            has_voted = command.player in (*ballot.yes, *ballot.no)
            (command.change_vote if has_voted else command.vote).yes = line.yes()
        case "plead":
            _ballot_meant(line, command)
            command.plead.plea = line.word("the plea").lower()
        case "resign":
            command.resign.cash_country, command.resign.deeds_country = line.country(), line.country()
        case "rejoin":
            command.rejoin.SetInParent()
        case "settle":
            debtor = find_player(line.room, command.player)
            command.country = debtor.owes_in[0] if debtor and debtor.owes_in else command.country
            command.settle.SetInParent()


def _ballot_meant(line: Line, command: Command) -> Ballot:
    command.country = line.country()
    ballot = next(n.ballot for n in line.room.world().nations if n.country == command.country)
    command.question = ballot.id
    return ballot


def _latest_offer(line: Line, proposer: str, partner: str) -> int:
    """With none, a number that no offer has, so that the answer is refused and does not become an offer."""
    offers = line.room.world().offers
    return max((o.trade for o in offers if (o.proposer, o.partner) == (proposer, partner)), default=2**63)


def _begins_with_a_card(line: Line, command: Command) -> bool:
    return any(a.HasField("label") for a in line.room.actions(command.country, command.player, "throw_dice"))


def _face(line: Line) -> int:
    if line.words[0].lower() in dice_faces.BY_NAME:
        return dice_faces.BY_NAME[line.word("a die").lower()]
    # The codes of faces such as the bus must not be accepted as numbers.
    return 0 if (number := line.number("a die")) in dice_faces.NAMES else number


def _distance(line: Line, command: Command) -> str:
    """`move to SQ` names the distance by where it ends."""
    if not line.has("to"):
        return line.word("the distance")
    square = line.square(command.country)
    choices = line.room.actions(command.country, command.player, "choose")
    answers = (choice.command for choice in choices if choice.squares == [square])
    return next((answer.choose.option for answer in answers if answer.question), "")


def _choice(line: Line, command: Command) -> None:
    """The choice is an answer if the open question has options for this player, and otherwise a play."""
    word, board = line.word("the option"), line.room.board(command.country)
    options = question_for(board, command.player).options if board else ()
    command.choose.option = line.players[word] if line.players.get(word) in options else word.lower()
    if not options:
        command.question = 0


def _bid_or_pass(line: Line, command: Command, verb: str) -> None:
    """It answers the oldest auction that waits for the player, at their own table if one there does."""
    held = [(board.country, auction) for board in boards(line.room) for auction in auctions(board)]
    held.sort(key=lambda at: (command.player not in at[1].bidders, at[0] != command.country))
    if held:
        command.country, command.question = held[0][0], held[0][1].id
    if verb == "pass":
        command.pass_bid.SetInParent()
        return
    command.bid.amount = line.amount()
    if line.words:
        command.bid.square = line.square(command.country)


def _offer_meant(line: Line, player: str, *, own: bool) -> int:
    """Finds the offer with the number given, or else the latest open one, with the other party if named."""
    room = line.room
    offers = [offer for offer in room.world().offers if player == (offer.proposer if own else offer.partner)]
    if line.words and line.words[0].isdigit() and line.words[0] not in line.players:
        return line.number("the offer")
    if line.words:
        other = line.player()
        offers = [offer for offer in offers if other == (offer.partner if own else offer.proposer)]
    return max(offers, key=lambda offer: (not has_lapsed(room, offer), offer.trade)).trade if offers else 0


def _bundle(line: Line, keyword: str, giver: str, bundle: Bundle) -> None:
    for item in _items(line, keyword):
        if cash := re.fullmatch(r"(-?[0-9]+)([a-z][a-z0-9-]*)", item):
            part = Line(line.room, line.players, list(cash.groups()))
            bundle.cash.add(amount=part.amount(), country=part.country())
        elif thing := re.fullmatch(r"([^:]+):([^:]+)", item):
            part = Line(line.room, line.players, list(thing.groups()))
            country = part.country()
            if thing[2].isdigit():
                bundle.deeds.add(country=country, square=part.square(country))
            else:
                _add_kept_card(line, giver, bundle, country, thing[2])
        else:
            raise Unreadable(f'"{item}" is not a deed (us:39), cash (200us) or a kept card (us:free)')


def _add_kept_card(line: Line, giver: str, bundle: Bundle, country: str, card: str) -> None:
    """A deck's name stands for any of its cards, and `free` for any card that gets one out of jail."""
    deck, _, id = card.rpartition("/")
    board = line.room.board(country)
    listed = {(ref.country, ref.deck, ref.card) for ref in bundle.cards}
    for kept in board.cards if board else ():
        is_named = id in (kept.card, kept.deck) or (id, kept.effect) == ("free", "get_out_of_jail")
        is_at_hand = kept.holder == giver and (country, kept.deck, kept.card) not in listed
        if is_named and is_at_hand and deck in ("", kept.deck):
            deck, id = kept.deck, kept.card
            break
    bundle.cards.add(country=country, deck=deck, card=id)


def _items(line: Line, keyword: str) -> Iterator[str]:
    if line.has(keyword):
        while line.words and line.words[0].lower() != "get":
            yield line.word("an item").lower()
