"""All the bots of one game: which of them the game waits for, and what they do on their turn."""

from collections.abc import Container, Iterable, Iterator, Sequence

from imonopoly.players.bots import choosing, investing, trading, travelling, voting
from imonopoly.players.bots.bot import Bot, BotView, SharedKnowledge
from imonopoly.players.bots.lookups import IN_VIEWS, Lookups
from imonopoly.players.bots.market import policy_votes
from imonopoly.players.bots.market.dealing import Dealing
from imonopoly.players.bots.market.expectations import runs_to_join
from imonopoly.players.bots.market.watching import MarketWatch
from imonopoly.players.bots.market_styles import EVERY_STYLE, Style
from imonopoly.players.bots.rent_spotting import RentSpotter
from imonopoly.room import Room, auctions, find_player, question_for, questions
from ledger.copies import copy
from ledger.core import COORDINATOR
from protos.commands_pb2 import Command
from protos.views_pb2 import BoardView, WorldView


class BotPool:
    """A command that it returns may be part of one of the room's actions, so it must not be changed."""

    def __init__(self, seed: str, styles: Sequence[Style] = EVERY_STYLE, lookups: Lookups = IN_VIEWS) -> None:
        self._seed, self._styles = seed, styles
        self._bots: dict[str, Bot] = {}
        self._shared = SharedKnowledge(lookups)
        self._world: WorldView | None = None  # the last one in which nothing was left for a bot to do
        self._refreshed_for: WorldView | None = None
        self._rent_is_silent = False
        self._rent_spotter = RentSpotter()
        self._market = MarketWatch()
        self._market_revision = 0

    def plays(self, player: str) -> bool:
        return player in self._bots

    def respond(self, room: Room, ledger: str, busy: Container[str] = ()) -> Command | None:
        """Gives a bot's answer to whatever waits for it at that ledger, other than its turn.

        The `busy` ones are not asked at a table, because each has a command on its way.
        """
        self._refresh(room)
        if ledger == COORDINATOR:
            if room.world() is self._world:
                return None
            command = next(filter(None, self._in_the_room(room)), None)
            self._world = None if command else room.world()
            return command
        board = room.board(ledger)
        return self._at_the_table(room, board, busy) if board else None

    def throwers(self, room: Room, ledger: str) -> dict[str, int]:
        """Gives the bots whose turn it is there, each with the time from which it may throw."""
        self._refresh(room)
        board = None if ledger == COORDINATOR else room.board(ledger)
        due = self._shared.lookups.throwers(room, board) if board else {}
        return due if due.keys() <= self._bots.keys() else {p: due[p] for p in due if p in self._bots}

    def take_turn(self, room: Room, country: str, player: str) -> Command | None:
        """Gives the bot's next command. It builds, trades and proposes first, and throws last."""
        board = room.board(country)
        assert board is not None
        view = self._view_of(room, player)
        if view.awaits_deposit():
            return None
        # Where the rules give trading a phase of its own, any other command would end that phase.
        if board.trader == view.me:
            if trading.awaits_answer(view, board):
                return None
            if offer := trading.seek_a_group(view, board):
                return offer
        if not (board.mover or (seat := self._shared.lookups.seat(board, player)).moving):
            business = (
                investing.improve(view)
                or trading.seek_a_group(view, board)
                or choosing.play(view, board)
                or (voting.propose(view) if len(room.countries) > 1 else None)
                or (travelling.leave_jail(view, board) if seat.in_jail else None)
            )
            if business:
                return business
            view.bot.turns += 1
            view.bot.done_this_turn.clear()
        return _throw(view, country)

    def due_at_market(self, room: Room) -> list[str]:
        """Gives the bots that have something new to see there: a fixing, or a run that they would join."""
        self._refresh(room)
        market = self._market
        if market.revision == self._market_revision or not market.currencies:
            return []
        self._market_revision = market.revision
        return [
            player
            for player, bot in self._bots.items()
            if bot.trader.changes != market.changes or runs_to_join(bot.trader, market) - bot.trader.runs
        ]

    def look_at_market(self, room: Room, player: str) -> list[Command]:
        """Gives the bot's orders, bets, repayments and votes, to be sent in that order."""
        self._refresh(room)
        me = find_player(room, player)
        if (
            not (me and self.plays(player) and self._market.currencies)
            or me.status != "playing"
            or me.owes_in
        ):
            return []
        view = self._view_of(room, player)
        return [
            *Dealing(view, self._market, me.country).commands(),
            *policy_votes.votes(view, self._market, me),
        ]

    def _refresh(self, room: Room) -> None:
        if (world := room.world()) is not self._refreshed_for:
            self._refreshed_for = world
            self._shared.update(room, world)
            self._rent_is_silent = world.settings.rent == "silent"
            self._bots = {
                player.id: self._bots.get(player.id) or Bot.create(player.id, self._seed, self._styles)
                for player in world.players
                if player.bot or player.stand_in
            }
            if world.market.next_fixing_ms and not self._market.currencies:
                self._market.open(world, room.countries)
            if world.HasField("market"):
                self._market.see(world.market)

    def _view_of(self, room: Room, player: str) -> BotView:
        return BotView(room, self._bots[player], self._shared)

    def _views_of(self, room: Room, players: Iterable[str]) -> Iterator[BotView]:
        return (self._view_of(room, player) for player in players if player in self._bots)

    def _first_offered(self, room: Room, player: str, ledger: str, kind: str) -> Command | None:
        return self._view_of(room, player).first_offered(ledger, kind) if player in self._bots else None

    def _in_the_room(self, room: Room) -> Iterator[Command | None]:
        world = room.world()
        for nation in world.nations:
            if nation.HasField("ballot"):
                for view in self._views_of(room, nation.citizens):
                    yield voting.vote(view, nation.country, nation.ballot)
            if nation.singers:
                yield self._first_offered(room, nation.officer, COORDINATOR, "hear_anthem")
        for offer in world.offers:
            if self.plays(offer.partner) and not offer.accepted:
                yield trading.answer(self._view_of(room, offer.partner), offer)
        officers, needed = [nation.officer for nation in world.nations], world.settings.stamps_needed
        for player in world.players:
            if player.passport_signed and not player.passport_valid:
                for officer in officers:
                    yield self._first_offered(room, officer, COORDINATOR, "validate_passport")
            if player.status == "bankrupt" and world.settings.rejoin:
                yield self._first_offered(room, player.id, COORDINATOR, "rejoin")
            stamps = player.stamps
            earned = (c for c in stamps if stamps[c] >= needed) if needed else room.countries
            if self.plays(player.id) and any(country not in player.citizenships for country in earned):
                yield self._first_offered(room, player.id, COORDINATOR, "sing")

    def _at_the_table(self, room: Room, board: BoardView, busy: Container[str]) -> Command | None:
        country, bots = board.country, self._bots
        creditors: Iterable[str] = ()
        if self._rent_is_silent:
            creditors = self._rent_spotter.owners_who_notice(room, board)
        elif claims := board.claims:
            creditors = (claim.creditor for claim in claims if claim.creditor not in busy)
        for player in creditors:
            if command := self._first_offered(room, player, country, "claim_rent"):
                return command
        for debt in board.debts:
            if debt.debtor not in busy and (
                command := self._first_offered(room, debt.debtor, country, "settle")
            ):
                return command
        for auction in auctions(board):
            outbid = (player for player in auction.bidders if player != auction.leader and player not in busy)
            for view in self._views_of(room, outbid):
                if command := investing.bid_or_pass(view, board, auction):
                    return command
        for question in questions(board):
            if question.kind != "throw" and question.player in bots and question.player not in busy:
                view = self._view_of(room, question.player)
                if not view.awaits_deposit() and (command := _answer(view, board)):
                    return command
        return None

    def wake_absent(self, room: Room, country: str) -> Iterator[Command]:
        """A slow bot can miss two deadlines too, and one that takes over a seat may find it played for."""
        board = room.board(country)
        absent = (seat.player for seat in (board.seats if board else ()) if seat.absent)
        return filter(None, (self._first_offered(room, player, country, "come_back") for player in absent))


def _answer(view: BotView, board: BoardView) -> Command | None:
    country = board.country
    match question_for(board, view.me).kind:
        case "buy":
            return investing.buy_or_decline(view, board)
        case "journey":
            return travelling.stay_or_travel(view, board)
        case "card":
            return view.first_offered(country, "name_card")
        case "jail_exit":
            return view.first_offered(country, "play_jail_card") or view.first_offered(country, "pay_fine")
    return choosing.answer(view, board) or _throw(view, country)


def _throw(view: BotView, country: str) -> Command | None:
    """Where the table plays with real dice, a bot brings its own."""
    for action in view.offered(country, "throw_dice"):
        if not action.typed_dice:
            return action.command
        command = copy(action.command)
        command.throw_dice.dice.extend(view.bot.random.choice(die.faces) for die in action.dice)
        return command
    return None
