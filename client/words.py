"""The words of a game script that act: each line becomes a command. docs/scripts.md lists them."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from client.room import Room, boards, find_player, has_lapsed
from protos import commands_pb2 as commands
from protos.commands_pb2 import Command
from protos.game_pb2 import Bundle, Card

_LARGEST = 2**31 - 1
_LARGEST_AMOUNT = 10**18
_FACES = ("bus", "or", "tycoon")


class Unreadable(Exception):
    """The line is not in the language."""


class Unknown(Unreadable):
    """The line is in the language, but names something that no game could have or this one has not."""


@dataclass
class Line:
    """The words that are left, read from the front."""

    room: Room
    players: Mapping[str, str]  # ids, by name
    words: list[str]

    def word(self, wanted: str) -> str:
        if not self.words:
            raise Unreadable(f"{wanted} is missing")
        return self.words.pop(0)

    def has(self, keyword: str) -> bool:
        found = bool(self.words) and self.words[0].lower() == keyword
        self.words = self.words[found:]
        return found

    def one_of(self, *keywords: str) -> str:
        wanted = " or ".join(keywords)
        if (word := self.word(wanted)).lower() not in keywords:
            raise Unreadable(f'expected {wanted}, not "{word}"')
        return word.lower()

    def yes(self) -> bool:
        return self.one_of("yes", "no") == "yes"

    def number(self, wanted: str, largest: int = _LARGEST) -> int:
        if not re.fullmatch(r"-?[0-9]{1,30}", word := self.word(wanted)):
            raise Unreadable(f'{wanted} must be a whole number, not "{word}"')
        if not 0 <= int(word) <= largest:
            raise Unknown(f"{wanted} cannot be {word}")
        return int(word)

    def amount(self) -> int:
        return self.number("the amount", _LARGEST_AMOUNT)

    def square(self, country: str) -> int:
        return self.number("the square", len(self.room.countries[country].edition.squares) - 1)

    def country(self) -> str:
        if (word := self.word("the country").lower()) not in self.room.countries:
            raise Unknown(f'no country "{word}" in this game; it has {", ".join(self.room.countries)}')
        return word

    def player(self) -> str:
        if (word := self.word("the player")) not in self.players:
            raise Unknown(f'no player "{word}" in this game')
        return self.players[word]

    def rest(self, read: Callable[[], str]) -> list[str]:
        return [read() for _ in range(len(self.words))]

    def end(self) -> None:
        if self.words:
            raise Unreadable(f'"{self.words[0]}" is one word too many')

    def table_of(self, player: str) -> str:
        found = find_player(self.room, player)
        return (found.country or found.home) if found else ""


def _deed(line: Line) -> Command:
    owner = "" if line.has("bank") else line.player()
    country = line.country()
    wish = commands.SetDeed(square=line.square(country), mortgaged=line.has("mortgaged"))
    wish.houses = line.number("the number of houses") if line.has("houses") else 0
    wish.mortgaged |= line.has("mortgaged")
    return Command(player=owner, country=country, set_deed=wish)


def _place(line: Line) -> Command:
    country = line.table_of(player := line.player())
    wish = (
        commands.PlaceToken(in_jail=True)
        if line.has("jail")
        else commands.PlaceToken(square=line.square(country))
    )
    return Command(player=player, country=country, place_token=wish)


def _add_card(line: Line) -> Command:
    country = line.country()
    card = Card(deck=line.word("the deck").lower(), effect=line.word("the effect").lower())
    if card.effect == "advance_to":
        card.target = line.square(country)
    elif card.effect == "summons":
        card.to_country = line.country()
    else:
        card.amount, card.amount2 = (line.amount() if line.words else 0 for _ in range(2))
    return Command(country=country, add_card=commands.AddCard(card=card))


def _appoint(line: Line) -> Command:
    country, office = line.country(), line.one_of("banker", "officer")
    return Command(
        country=country,
        appoint=commands.Appoint(office=office),
        player="" if line.has("none") else line.player(),
    )


FACILITATOR_WORDS: dict[str, Callable[[Line], Command]] = {
    "place": _place,
    "deed": _deed,
    "add": _add_card,
    "appoint": _appoint,
    "cash": lambda line: Command(
        player=line.player(), country=line.country(), set_cash=commands.SetCash(amount=line.amount())
    ),
    "stamps": lambda line: Command(
        player=line.player(),
        country=line.country(),
        set_stamps=commands.SetStamps(stamps=line.number("the number of stamps")),
    ),
    "top": lambda line: Command(
        country=line.country(),
        put_card_on_top=commands.PutCardOnTop(
            deck=line.word("the deck").lower(), card=line.word("the card").lower()
        ),
    ),
    "rate": lambda line: Command(
        country=line.country(), set_rate=commands.SetRate(rate=line.word("the rate"))
    ),
    "ballot": lambda line: Command(country=line.country(), call_ballot=commands.CallBallot()),
    "undo": lambda line: Command(country=line.country(), undo=commands.Undo()),
    "pause": lambda line: Command(pause=commands.Pause()),
    "resume": lambda line: Command(resume=commands.Resume()),
    "end": lambda line: Command(ring_bell=commands.RingBell()),
}

_ANSWERS = {"buy": "buy", "decline": "decline", "stay": "stay", "fine": "pay_fine", "card": "play_jail_card"}
_IN_A_COUNTRY = {"claim": "claim_rent", "return": "play_return_card", "sing": "sing", "propose": "propose"}
_ON_A_DEED = ("build", "sell", "mortgage", "unmortgage")
PLAYER_WORDS = (
    *(*_ANSWERS, *_IN_A_COUNTRY, *_ON_A_DEED, "throw", "move", "travel", "bid", "pass", "exchange"),
    *("offer", "accept", "reject", "withdraw", "vote", "resign", "rejoin", "settle"),
)


def player_command(line: Line, player: str, verb: str) -> Command:
    """A script does not name the question that it answers, so this takes the one that is open."""
    command = Command(player=player, country=line.table_of(player))
    board = line.room.board(command.country)
    command.question = board.question.id if board else 0
    if verb in _ANSWERS:
        getattr(command, _ANSWERS[verb]).SetInParent()
    elif verb in _IN_A_COUNTRY:
        command.country = line.country()
        getattr(command, _IN_A_COUNTRY[verb]).SetInParent()
    elif verb in _ON_A_DEED:
        command.country = line.country()
        getattr(command, verb).square = line.square(command.country)
    elif verb in ("bid", "pass"):
        _bid_or_pass(line, command, verb)
    elif verb in ("accept", "reject", "withdraw"):
        wish = command.accept_offer if verb == "accept" else command.reject_offer
        wish.trade = _offer_meant(line, player, own=verb == "withdraw")
    else:
        _other(line, command, verb)
    return command


def _other(line: Line, command: Command, verb: str) -> None:
    match verb:
        case "throw":
            command.throw_dice.SetInParent()
            while line.words:
                if line.words[0].lower() in _FACES:
                    raise Unknown(f'no die of this board shows "{line.words[0]}"')
                command.throw_dice.dice.append(line.number("a die"))
        case "move":
            command.choose.option = line.word("the distance")
        case "travel":
            command.travel.to_country = line.country()
            command.travel.square = line.square(command.travel.to_country)
        case "exchange":
            command.country, command.exchange.to_country = line.country(), line.country()
            command.exchange.amount = line.amount()
        case "offer":
            command.make_offer.partner = line.player()
            _bundle(line, "give", command.make_offer.give)
            _bundle(line, "get", command.make_offer.get)
        case "vote":
            command.country, command.vote.yes = line.country(), line.yes()
            command.question = next(
                n.ballot.id for n in line.room.world().nations if n.country == command.country
            )
        case "resign":
            command.resign.cash_country, command.resign.deeds_country = line.country(), line.country()
        case "rejoin":
            command.rejoin.SetInParent()
        case "settle":
            debtor = find_player(line.room, command.player)
            command.country = debtor.owes_in[0] if debtor and debtor.owes_in else command.country
            command.settle.SetInParent()


def _bid_or_pass(line: Line, command: Command, verb: str) -> None:
    tables = sorted(
        boards(line.room),
        key=lambda b: (command.player not in b.auction.bidders, b.country != command.country),
    )
    if tables:
        command.country, command.question = tables[0].country, tables[0].auction.id
    if verb == "pass":
        command.pass_bid.SetInParent()
        return
    command.bid.amount = line.amount()
    if line.words:
        command.bid.square = line.square(command.country)


def _offer_meant(line: Line, player: str, *, own: bool) -> int:
    """The latest that stands, of the other party if one is named; or the one with the number given."""
    room = line.room
    offers = [offer for offer in room.world().offers if player == (offer.proposer if own else offer.partner)]
    if line.words and line.words[0].isdigit() and line.words[0] not in line.players:
        return line.number("the offer")
    if line.words:
        other = line.player()
        offers = [offer for offer in offers if other == (offer.partner if own else offer.proposer)]
    return max(offers, key=lambda offer: (not has_lapsed(room, offer), offer.trade)).trade if offers else 0


def _bundle(line: Line, keyword: str, bundle: Bundle) -> None:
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
                _add_kept_card(line, bundle, country, thing[2])
        else:
            raise Unreadable(f'"{item}" is not a deed (us:39), cash (200us) or a kept card (us:free)')


def _add_kept_card(line: Line, bundle: Bundle, country: str, card: str) -> None:
    deck, _, id = card.rpartition("/")
    board = line.room.board(country)
    listed = {(ref.country, ref.deck, ref.card) for ref in bundle.cards}
    decks = (
        [kept.deck for kept in board.cards if kept.card == id and (country, kept.deck, id) not in listed]
        if board
        else []
    )
    bundle.cards.add(country=country, deck=deck or next(iter(decks), ""), card=id)


def _items(line: Line, keyword: str) -> Iterator[str]:
    if line.has(keyword):
        while line.words and line.words[0].lower() != "get":
            yield line.word("an item").lower()
