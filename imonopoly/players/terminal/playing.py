"""One player's game in a terminal: news and prompts as they come, and a step for each line typed."""

from collections.abc import Callable, Iterable

from imonopoly.players.scripts import Unreadable
from imonopoly.players.terminal import local_rules, market, pages, poll_pages, prompts
from imonopoly.players.terminal.input_output import Printer, lines_until
from imonopoly.players.typed_client import typed_steps
from imonopoly.players.typed_client.connection import GatewayConnection
from imonopoly.players.typed_client.seat import Seat
from imonopoly.players.typed_client.watched_room import WatchedRoom
from imonopoly.room import find_player
from ledger.core import COORDINATOR
from ledger.news import concerns
from protos.gateway_pb2 import RequestFrame, ShowHistoryRequest
from protos.market_pb2 import MarketAccount
from protos.views_pb2 import News


class PlayerPrinter(Printer):
    """Prints what each update from the gateway brings. It is called in the connection's thread."""

    def __init__(self, say: Callable[[str], None], language: str, link: str) -> None:
        super().__init__(say, language)
        self._link = link
        self._table: str | None = None
        self._pace = ""
        self._waited = False
        self._market_account = MarketAccount()
        self._prompted: list[bytes] = []
        self._polls: list[int] = []

    def show(self, room: WatchedRoom) -> None:
        translator, me = room.translator(self.language), find_player(room, room.viewer.player)
        if not me:
            return
        if not room.countries:  # a closed room has yet to admit them
            self.say([translator.tell("refusal.not_admitted")] if not self._waited else [])
            self._waited = True
            return
        if self._table is None:
            self.say([translator.tell("terminal.welcome", player=me.id, link=self._link)])
        fresh = [item for item in self.fresh_news(room) if self._is_of_interest(item, me.id, me.country)]
        self.say(translator.say(item.sentence) for item in fresh)
        notes = [note for note in self.fresh_announcements(room) if note.country in ("", me.country)]
        self.say(translator.tell("event.Announced", text=note.text) for note in notes)
        before, self._market_account = self._market_account, room.market_account(me.id)
        self.say(market.changes(before, self._market_account, translator))
        if me.country != self._table and me.status in ("playing", "waiting"):
            key = "terminal.table" if me.country else "terminal.waiting"
            self.say([translator.tell(key, country=me.country)])
            if self._finds_other_rules(room, me.country):
                self.say(local_rules.differences(me.country, translator))
        self._table = me.country
        if (pace := _pace_at(room, me.country)) not in ("", self._pace):
            self.say([translator.tell(pace)])
            self._pace = pace
        fresh_polls = [poll for poll in room.world().polls if poll.id not in self._polls]
        self.say(poll_pages.to_answer(room, fresh_polls, translator))
        self._polls = [poll.id for poll in room.world().polls]
        awaited = [action.command.SerializeToString() for action in prompts.awaited(room)]
        if awaited != self._prompted:
            self.say(prompts.prompt(room, translator))
        self._prompted = awaited

    def _finds_other_rules(self, room: WatchedRoom, table: str) -> bool:
        here, before = room.countries.get(table), room.countries.get(self._table or "")
        return here is not None and (not before or local_rules.rules_at(before) != local_rules.rules_at(here))

    def _is_of_interest(self, item: News, me: str, table: str) -> bool:
        return item.ledger in (COORDINATOR, table, self._table) or me in concerns(item.sentence)


def _pace_at(room: WatchedRoom, country: str) -> str:
    """Gives the key of a sentence, under the one pace that not every table need follow."""
    if room.world().settings.pace != "together" or not (board := room.board(country)) or not board.seats:
        return ""
    return "ui.differs.together" if board.HasField("round") else "ui.differs.turns"


def play(connection: GatewayConnection, seat: Seat, printer: PlayerPrinter, lines: Iterable[str]) -> None:
    """Runs until the game ends, the player quits or the lines run out."""
    for line in lines_until(_has_ended, connection, lines):
        printer.say(list(_reply(connection, seat, printer.language, line)))
    if _has_ended(room := connection.room):
        printer.say(pages.standings(room, room.translator(printer.language)))


def _has_ended(room: WatchedRoom) -> bool:
    return room.world().phase == "ended"


def _reply(connection: GatewayConnection, seat: Seat, language: str, line: str) -> Iterable[str]:
    room = connection.room
    translator = room.translator(language)
    verb, _, rest = " ".join(line.lower().split()).partition(" ")
    match verb:
        case "" | "now":
            idle = [f"{translator.tell('terminal.youCan')} {', '.join(pages.PAGES)}, help"]
            polls = poll_pages.to_answer(room, room.world().polls, translator)
            return [*polls, *prompts.prompt(room, translator)] or idle
        case "help" | "?":
            return pages.words(translator)
        case _ if not room.countries:  # a closed room shows nothing until one is admitted
            return [translator.tell("refusal.not_admitted")]
        case "wallet":
            return pages.wallet(room, seat.player, translator)
        case "market":
            return market.page(room, seat.player, translator)
        case "who":
            return pages.who(room, translator)
        case "look":
            return pages.look(room, rest or seat.country or next(iter(room.countries)), translator)
        case "rules":
            return local_rules.in_full(rest or seat.country or next(iter(room.countries)), translator)
        case _ if not connection.is_up and (verb == "history" or verb in typed_steps.USAGE):
            return [translator.tell("terminal.offline")]
        case "history":
            asked = ShowHistoryRequest(key=connection.key, player=seat.player)
            history = connection.ask(RequestFrame(show_history=asked)).show_history
            if history.HasField("refusal"):
                return [translator.say(history.refusal)]
            return [translator.say(item.sentence) for item in history.news]
    if verb not in typed_steps.USAGE:
        return [translator.tell("terminal.unknown", word=verb)]
    try:
        reply = seat.send(command := typed_steps.command_for(room, typed_steps.split(line)))
    except Unreadable as error:
        return [pages.misread(error, typed_steps.USAGE[verb], translator)]
    if reply and verb == "offer":  # an offer is private, so no news will confirm it
        return [translator.tell("event.OfferMade", proposer=seat.player, partner=command.make_offer.partner)]
    if reply and command.HasField("answer_poll"):
        return [translator.tell("polls.answer.thanks")]
    return [] if reply else [reply.message]
