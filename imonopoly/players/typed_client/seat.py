"""One player's seat, for a program to play."""

import random
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from typing import Self

from imonopoly.players.scripts import Unreadable
from imonopoly.players.typed_client import typed_steps
from imonopoly.players.typed_client.connection import GatewayConnection
from imonopoly.players.typed_client.options import Option, is_awaited, seconds_until
from imonopoly.players.typed_client.watched_room import WatchedRoom
from imonopoly.poll_wording import in_words
from imonopoly.room import cash_of, find_player
from ledger.core import COORDINATOR
from protos.commands_pb2 import AnswerPoll, Command
from protos.game_pb2 import Country
from protos.market_pb2 import MarketAccount, MarketView
from protos.polls_pb2 import Poll
from protos.value_types import Money, PlayerId
from protos.views_pb2 import BoardView, WorldView

ASK_AGAIN_SECONDS = 1


@dataclass(frozen=True)
class Reply:
    """True if the command was accepted. A refusal is no error: another player may have been quicker."""

    accepted: bool
    reason: str = ""  # a word such as not_enough_cash
    message: str = ""  # a sentence for a person

    def __bool__(self) -> bool:
        return self.accepted


class Seat:
    """`join` makes one. Its properties show the latest state of the game, which a thread keeps up to date."""

    def __init__(self, connection: GatewayConnection, link: str, language: str) -> None:
        self.player: str = connection.room.viewer.player
        self.link = link  # `join` takes it to come back to this seat
        self._connection = connection
        self._language = language

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Leaves the seat in the game, for `link` to come back to."""
        self._connection.close()

    @property
    def world(self) -> WorldView:
        return copy(self._connection.room.world())

    @property
    def countries(self) -> dict[str, Country]:
        return {id: copy(country) for id, country in self._connection.room.countries.items()}

    @property
    def country(self) -> str:
        """The table that the player is at, or bound for. Empty while they are not in the game."""
        me = find_player(self._connection.room, self.player)
        return me.country if me else ""

    @property
    def net_worth(self) -> int:
        """The player's net worth in the first country's currency."""
        return self._connection.room.picture.net_worth.get(self.player, 0)

    @property
    def rank(self) -> int | None:
        """The player's rank, which is None until the game has ended."""
        return next((row.rank for row in self.world.standings.players if row.player == self.player), None)

    def board(self, country: str | None = None) -> BoardView:
        """Gives the player's own table unless another is named. It is empty before the start."""
        room = self._connection.room
        if country and country not in room.countries:
            raise KeyError(f'no country "{country}" in this game; it has {", ".join(room.countries)}')
        return copy(room.board(country or self.country) or BoardView())

    def cash(self, country: str | None = None) -> int:
        return cash_of(self.board(country), self.player)

    def polls(self) -> list[Poll]:
        """Gives the open questions to the room that the player has yet to answer, with their wording."""
        room = self._connection.room
        offered = room.actions(COORDINATOR, self.player, "answer_poll")
        due = {action.command.question for action in offered if not action.answered}
        return [
            in_words(poll, room.translator(self._language)) for poll in room.world().polls if poll.id in due
        ]

    def answer(self, poll: Poll, value: str | float) -> Reply:
        """Answers with a text, a number, or the words of a choice. A later answer replaces the earlier."""
        given = AnswerPoll()
        if poll.kind == "text":
            given.text = str(value)
        elif poll.kind == "number":
            given.number = float(value)
        elif value in poll.choices:
            given.choice = list(poll.choices).index(str(value))
        else:
            raise ValueError(f"{value!r} is not among the choices: {', '.join(poll.choices)}")
        return self.send(Command(question=poll.id, answer_poll=given))

    def options(self) -> list[Option]:
        return _options(self._connection.room)

    def turns(self) -> Iterator[list[Option]]:
        """Gives all options whenever the game waits for this player, until it has ended."""
        room = self._connection.room
        while room.world().phase != "ended":
            waits = [seconds_until(room, a, a.opens_ms) for a in room.picture.actions if is_awaited(room, a)]
            if 0 in waits:
                yield _options(room)
            # What was refused or left undone is asked again, even if nothing else happens in the room.
            room = self._next_room(room, min((wait or ASK_AGAIN_SECONDS for wait in waits), default=None))

    @property
    def market(self) -> MarketView:
        """The prices, regimes and reserves. It is empty in a game without a market."""
        return copy(self._connection.room.world().market)

    @property
    def market_account(self) -> MarketAccount:
        """This player's orders, loans, last fills and telegrams."""
        return copy(self._connection.room.market_account(self.player))

    def take(self, option: Option, *, amount: int | None = None) -> Reply:
        """Takes an option. A bid is the least unless `amount` is given. Real dice are thrown at random."""
        command = copy(option.action.command)
        if option.action.typed_dice:
            command.throw_dice.dice.extend(random.choice(die.faces) for die in option.action.dice)
        if option.kind == "sign_passport":
            command.sign_passport.CopyFrom(typed_steps.stock_drawings(self.player))
        if amount is not None:
            if option.kind != "bid":
                raise ValueError(f"only a bid takes an amount; for {option.kind}, see Seat.do")
            command.bid.amount = Money(amount)
        return self.send(command)

    def do(self, step: str) -> Reply:
        """Takes a step in the words of the scripts, without the name: `exchange us de 100`."""
        try:
            return self.send(typed_steps.command_for(self._connection.room, typed_steps.split(step)))
        except Unreadable as error:
            return Reply(False, "malformed", str(error))

    def send(self, command: Command) -> Reply:
        """Returns once the seat shows what came of it."""
        command = copy(command)
        command.player = PlayerId(self.player)
        answer = self._connection.submit(command)
        if not answer.HasField("refusal"):
            return Reply(True)
        message = self._connection.room.translator(self._language).say(answer.refusal)
        return Reply(False, answer.refusal.key.removeprefix("refusal."), message)

    def _next_room(self, last: WatchedRoom, seconds: float | None) -> WatchedRoom:
        return self._connection.wait(lambda room: room is not last, seconds)


def _options(room: WatchedRoom) -> list[Option]:
    return [Option.of(room, a) for a in room.picture.actions if not seconds_until(room, a, a.opens_ms)]
