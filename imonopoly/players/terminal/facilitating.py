"""The facilitator's console in a terminal."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator

from imonopoly.players.scripts import Line, Unreadable
from imonopoly.players.terminal import facilitator_pages, local_rules, pages, poll_pages
from imonopoly.players.terminal.input_output import Printer, lines_until
from imonopoly.players.typed_client import facilitator_steps
from imonopoly.players.typed_client.connection import SHOWN_WITHIN_SECONDS, GatewayConnection
from imonopoly.players.typed_client.watched_room import WatchedRoom
from imonopoly.room import boards
from ledger.core import COORDINATOR
from protos.commands_pb2 import Command
from protos.gateway_pb2 import (
    IssueKeyRequest,
    RequestFrame,
    ReviewTableRequest,
    ReviewTableResponse,
    ShowAnswersRequest,
)
from protos.views_pb2 import News

NEWS_KEPT = 2000
NEWS_SHOWN = 20


class FacilitatorPrinter(Printer):
    """Prints the news of the room and of a few tables. That of all tables would bury what is typed."""

    def __init__(self, say: Callable[[str], None], language: str) -> None:
        super().__init__(say, language)
        self.followed: set[str] = set()
        self.last_table = ""  # of the last command
        self.news: deque[News] = deque(maxlen=NEWS_KEPT)
        self.refused = 0  # lines
        self._phase = ""

    def refusing(self, why: str) -> str:
        self.refused += 1
        return why

    def show(self, room: WatchedRoom) -> None:
        translator, fresh = room.translator(self.language), self.fresh_news(room)
        self.news.extend(fresh if self._phase else room.picture.news)
        heard = {COORDINATOR, self.last_table, *self.followed}
        self.say(facilitator_pages.news_line(item, translator) for item in fresh if item.ledger in heard)
        notes = self.fresh_announcements(room)
        self.say(translator.tell("event.Announced", text=note.text) for note in notes)
        if room.world().phase == "ended" and self._phase not in ("", "ended"):
            self.say(pages.standings(room, translator))
        self._phase = room.world().phase


def facilitate(connection: GatewayConnection, printer: FacilitatorPrinter, lines: Iterable[str]) -> None:
    """Runs until the facilitator quits or the lines run out, since there are things to do after the bell."""
    translator = connection.room.translator(printer.language)
    printer.say([translator.tell("terminal.console.welcome", link=connection.room.viewer.join_url)])
    printer.say(facilitator_pages.status(connection.room, translator))
    for typed in lines_until(lambda room: False, connection, lines):
        printer.say(list(_reply(connection, printer, typed)))


def _reply(connection: GatewayConnection, printer: FacilitatorPrinter, typed: str) -> Iterator[str]:
    translator, verb = connection.room.translator(printer.language), ""
    try:
        line = facilitator_steps.line_of(connection.room, typed)
        if not line.words:
            return
        verb = facilitator_steps.verb_of(line)
        if not connection.is_up and verb not in facilitator_pages.KNOWN_OFFLINE:
            yield printer.refusing(translator.tell("terminal.offline"))
        elif facilitator_pages.is_asked_for(verb, line):
            yield from _page(connection, printer, line)
        elif verb in facilitator_steps.USAGE:
            yield from _act(connection, printer, facilitator_steps.command_for(line))
        else:
            yield printer.refusing(translator.tell("terminal.console.unknown", word=verb))
    except Unreadable as error:
        usages = (
            known[verb] for known in (facilitator_pages.PAGES, facilitator_steps.USAGE) if verb in known
        )
        usage = ", ".join(usages) or "help"
        yield printer.refusing(pages.misread(error, usage, translator))


def _page(connection: GatewayConnection, printer: FacilitatorPrinter, line: Line) -> Iterable[str]:
    room = connection.room
    translator = room.translator(printer.language)
    match line.word("what to show").lower():
        case "status":
            return facilitator_pages.status(room, translator)
        case "who":
            return pages.who(room, translator)
        case "look":
            return pages.look(room, line.country(), translator)
        case "rules":
            return local_rules.in_full(line.country(), translator)
        case "wallet":
            return pages.wallet(room, line.player(), translator)
        case "market":
            return facilitator_pages.market(room, translator)
        case "cues":
            return facilitator_pages.run_sheet(room, translator)
        case "questions":
            return poll_pages.listed(room, translator)
        case "answers":
            wanted = ShowAnswersRequest(
                key=connection.key, poll=line.number("the question") if line.words else 0
            )
            return poll_pages.answers(
                connection.ask(RequestFrame(show_answers=wanted)).show_answers, translator
            )
        case "news":
            ledgers = line.rest(line.country) or [COORDINATOR, *room.countries]
            latest = [item for item in list(printer.news) if item.ledger in ledgers][-NEWS_SHOWN:]
            told = [facilitator_pages.news_line(item, translator) for item in latest]
            return told or [translator.tell("terminal.nothing")]
        case "follow":
            printer.followed = set(room.countries if line.has("all") else line.rest(line.country))
            return [translator.tell("terminal.console.done")]
        case "review":
            return facilitator_pages.past_steps(_review(connection, line.country()), translator)
        case "link":
            asked = IssueKeyRequest(key=connection.key, player=line.player())
            issued = connection.ask(RequestFrame(issue_key=asked)).issue_key
            return [issued.url or printer.refusing(translator.say(issued.refusal))]
    return facilitator_pages.words(translator)


def _act(connection: GatewayConnection, printer: FacilitatorPrinter, command: Command) -> Iterator[str]:
    undone: Iterable[News] = ()
    if command.HasField("undo"):
        # The step is named by its id, so that what is shown is what is undone even if the table plays on.
        for step in _review(connection, command.country).steps:
            if step.undoable:
                command.question, undone = step.id, step.news
    printer.last_table = command.country
    answer = connection.submit(command)
    translator = connection.room.translator(printer.language)
    if answer.HasField("refusal"):
        yield printer.refusing(translator.say(answer.refusal))
        return
    if command.HasField("reseat"):  # which takes longer only if the player is in the middle of a move
        connection.wait(lambda room: not _is_bound(room, command.player), SHOWN_WITHIN_SECONDS)
    elif command.HasField("resume"):  # a table refuses moves until it has heard of it
        connection.wait(lambda room: all(board.clock.running for board in boards(room)), SHOWN_WITHIN_SECONDS)
    connection.wait(_has_caught_up, SHOWN_WITHIN_SECONDS)
    for item in undone:
        yield translator.tell("terminal.console.undone", step=translator.say(item.sentence))
    yield translator.tell("terminal.console.done")


def _review(connection: GatewayConnection, country: str) -> ReviewTableResponse:
    asked = ReviewTableRequest(key=connection.key, country=country)
    return connection.ask(RequestFrame(review_table=asked)).review_table


def _has_caught_up(room: WatchedRoom) -> bool:
    """A piped line comes at once, and may need a board that is just opening or a token that is on its way."""
    world = room.world()
    if world.phase != "playing":
        return world.phase != "closing"
    tables = [room.board(country) for country in room.countries]
    seated = {(board.country, seat.player) for board in tables if board for seat in board.seats}
    playing = (player for player in world.players if player.status == "playing")
    return all(tables) and all((player.country, player.id) in seated for player in playing)


def _is_bound(room: WatchedRoom, id: str) -> bool:
    return any(player.id == id and player.bound_for for player in room.world().players)
