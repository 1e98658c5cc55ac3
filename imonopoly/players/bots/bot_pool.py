"""All the bots of one game: who is wanted for what, and what they do on their turn."""

from collections.abc import Iterable, Iterator
from operator import attrgetter

from imonopoly.players.bots import choosing, investing, trading, travelling, voting
from imonopoly.players.bots.bot import Bot, Outlook, SharedKnowledge
from imonopoly.players.bots.rent_spotting import RentSpotter
from imonopoly.room import Room
from ledger.copies import copy
from ledger.core import COORDINATOR
from protos.commands_pb2 import Command
from protos.views_pb2 import BoardView, WorldView

_CREDITOR = attrgetter("creditor")


class BotPool:
    """A command that it gives may be part of one of the room's actions, and must not be changed."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._minds: dict[str, Bot] = {}
        self._atlas = SharedKnowledge()
        self._world: WorldView | None = None  # the last one in which nothing was left for a bot to do
        self._enlisted: WorldView | None = None
        self._rent_is_silent = False
        self._lookout = RentSpotter()

    def plays(self, player: str) -> bool:
        return player in self._minds

    def respond(self, room: Room, ledger: str) -> Command | None:
        """What a bot does about something that waits for it there, other than its turn."""
        self._enlist(room)
        if ledger == COORDINATOR:
            if room.world() is self._world:
                return None
            command = next(filter(None, self._in_the_room(room)), None)
            self._world = None if command else room.world()
            return command
        board = room.board(ledger)
        return self._at_the_table(room, board) if board else None

    def opens_ms(self, room: Room, country: str) -> int | None:
        """When a bot may throw at this table, if the next throw is a bot's and nothing else holds it up."""
        self._enlist(room)
        board = room.board(country)
        if not board or (question := board.question).kind != "throw" or question.player not in self._minds:
            return None
        throws = room.actions(country, question.player, "throw_dice")
        return throws[0].opens_ms if throws else None

    def take_turn(self, room: Room, country: str) -> Command | None:
        """Business first, one command at a time, and then the throw."""
        board = room.board(country)
        assert board is not None
        look = self._look(room, board.question.player)
        if look.awaits_deposit():
            return None
        # Where trading has its time, anything else would end it.
        if board.trader == look.me:
            if trading.awaits_answer(look, board):
                return None
            if offer := trading.seek_a_group(look, board):
                return offer
        if not board.mover:
            business = (
                investing.improve(look)
                or trading.seek_a_group(look, board)
                or choosing.play(look, board)
                or (voting.propose(look) if len(room.countries) > 1 else None)
                or (travelling.leave_jail(look, board) if board.seats[0].in_jail else None)
            )
            if business:
                return business
            look.mind.turns += 1
            look.mind.done_this_turn.clear()
        return _throw(look, country)

    def _enlist(self, room: Room) -> None:
        if (world := room.world()) is not self._enlisted:
            self._enlisted = world
            self._atlas.revise(room, world)
            self._rent_is_silent = world.settings.rent == "silent"
            self._minds = {
                player.id: self._minds.get(player.id) or Bot.born(player.id, self._seed)
                for player in world.players
                if player.bot or player.stand_in
            }

    def _look(self, room: Room, player: str) -> Outlook:
        return Outlook(room, self._minds[player], self._atlas)

    def _looks(self, room: Room, players: Iterable[str]) -> Iterator[Outlook]:
        return (self._look(room, player) for player in players if player in self._minds)

    def _in_the_room(self, room: Room) -> Iterator[Command | None]:
        world = room.world()
        for nation in world.nations:
            if nation.HasField("ballot"):
                yield from (voting.vote(look, nation.country) for look in self._looks(room, nation.citizens))
            if nation.singers:
                yield from (
                    look.take(COORDINATOR, "hear_anthem") for look in self._looks(room, [nation.officer])
                )
        for offer in world.offers:
            yield from (
                trading.answer(look, offer)
                for look in self._looks(room, [offer.partner])
                if not offer.accepted
            )
        officers, needed = [nation.officer for nation in world.nations], world.settings.stamps_needed
        for player in world.players:
            if player.passport_signed and not player.passport_valid:
                yield from (
                    look.take(COORDINATOR, "validate_passport") for look in self._looks(room, officers)
                )
            if self.plays(player.id) and player.status == "bankrupt" and world.settings.rejoin:
                yield self._look(room, player.id).take(COORDINATOR, "rejoin")
            stamps = player.stamps
            earned = (c for c in stamps if stamps[c] >= needed) if needed else room.countries
            if self.plays(player.id) and any(country not in player.citizenships for country in earned):
                yield self._look(room, player.id).take(COORDINATOR, "sing")

    def _at_the_table(self, room: Room, board: BoardView) -> Command | None:
        country, minds = board.country, self._minds
        creditors = (
            self._lookout.owners_who_notice(room, board)
            if self._rent_is_silent
            else map(_CREDITOR, board.claims)
        )
        for player in creditors:
            if player in minds and (command := self._look(room, player).take(country, "claim_rent")):
                return command
        for debt in board.debts:
            if debt.debtor in minds and (command := self._look(room, debt.debtor).take(country, "settle")):
                return command
        if (auction := board.auction).id:
            for look in self._looks(room, (player for player in auction.bidders if player != auction.leader)):
                if command := investing.bid_or_pass(look, board):
                    return command
        if (question := board.question).kind in ("", "throw") or question.player not in minds:
            return None
        look = self._look(room, question.player)
        return None if look.awaits_deposit() else _answer(look, board)


def _answer(look: Outlook, board: BoardView) -> Command | None:
    country = board.country
    match board.question.kind:
        case "buy":
            return investing.buy_or_decline(look, board)
        case "journey":
            return travelling.stay_or_travel(look, board)
        case "card":
            return look.take(country, "name_card")
        case "jail_exit":
            return look.take(country, "play_jail_card") or look.take(country, "pay_fine")
    return choosing.answer(look, board) or _throw(look, country)


def _throw(look: Outlook, country: str) -> Command | None:
    """Where the table plays with real dice, a bot brings its own."""
    for action in look.offered(country, "throw_dice"):
        if not action.typed_dice:
            return action.command
        command = copy(action.command)
        command.throw_dice.dice.extend(look.mind.random.choice(die.faces) for die in action.dice)
        return command
    return None
