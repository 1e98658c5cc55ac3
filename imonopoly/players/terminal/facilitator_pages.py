"""What the facilitator can ask to see: the state of the tables, the run sheet, past steps and help."""

import re
import textwrap
from collections.abc import Iterator

from imonopoly.players import scripts as script_words
from imonopoly.players.terminal import market as market_page
from imonopoly.players.terminal import pages
from imonopoly.players.typed_client import facilitator_steps
from imonopoly.players.typed_client.watched_room import WatchedRoom
from imonopoly.room import questions
from imonopoly.translator import Translator
from ledger.core import COORDINATOR
from protos.gateway_pb2 import ReviewTableResponse
from protos.views_pb2 import BoardView, News

PAGES = {
    "status": "status",
    "who": "who",
    "look": "look CC",
    "rules": "rules CC",
    "wallet": "wallet P",
    "news": "news [CC...]",
    "follow": "follow [CC...|all]",
    "review": "review CC",
    "market": "market",
    "cues": "cues",
    "questions": "questions",
    "answers": "answers [N]",
    "link": "link P",
    "help": "help",
    "quit": "quit",
}
KNOWN_OFFLINE = set(PAGES) - {"review", "link", "answers"}
_WIDTH = 100


def is_asked_for(verb: str, line: script_words.Line) -> bool:
    """With a percentage, `news` sends news instead of showing it."""
    sends_news = verb == "news" and any(re.match(r"[-+]?\d", word) for word in line.words)
    return verb in PAGES and not sends_news


def status(room: WatchedRoom, translator: Translator) -> Iterator[str]:
    world, console = room.world(), room.picture.console
    phase = "paused" if world.paused and world.phase != "ended" else world.phase
    playing = [player for player in world.players if player.status == "playing"]
    clock = " / ".join(map(_minutes, [room.now_ms(COORDINATOR), *filter(None, [world.bell_ms])]))
    yield translator.tell(f"terminal.console.{phase}", clock=clock, count=len(playing))
    if phase == "ended":
        yield from pages.standings(room, translator)
        return
    for country in room.countries:
        seated = [player.name for player in playing if (player.country or player.home) == country]
        board = room.board(country)
        about = _waiting(board, room.now_ms(country), translator) if board else ", ".join(seated)
        yield f"  {country:<6} {translator.country(country):<22} {len(seated):>3}  {about}".rstrip()
    latecomers = [player.id for player in world.players if player.status == "waiting" or player.unadmitted]
    absent = [absence.player for absence in console.absences]
    for key, players in (("latecomers", latecomers), ("absent", absent)):
        if players:
            yield translator.tell(f"terminal.console.{key}", players=",".join(players))
    for trouble in console.troubles:
        yield translator.tell(f"terminal.console.{trouble.kind}", ledger=trouble.ledger)


def market(room: WatchedRoom, translator: Translator) -> Iterator[str]:
    """Shows each item of planned news after the words that would call it off."""
    yield from market_page.page(room, "", translator)
    for news in room.picture.console.planned_news:
        step = f"news {news.of_country} {news.percent or '?'}"
        yield f"  unplan {news.id:<5} {_minutes(news.due_ms):>6}  {step}"


def run_sheet(room: WatchedRoom, translator: Translator) -> Iterator[str]:
    """Shows each open cue as the words that would do the same."""
    if not (cues := [cue for cue in room.picture.console.cues if not cue.outcome]):
        yield translator.tell("terminal.nothing")
    for cue in cues:
        verb = "devalue" if cue.percent < 0 else "revalue"
        step = {
            "revalue": f"{verb} {cue.country} {abs(cue.percent)} in {cue.seconds}",
            "ballot": f"ballot {cue.country}",
            "news": f"news {cue.country} {cue.percent}",
            "regime": f"regime {cue.country} {cue.choice}",
            "policy": f"policy {cue.country} {cue.choice}",
            "warning": f"warn {cue.seconds or ''}",
        }.get(cue.kind, cue.kind)
        yield f"  cue {cue.id:<3} {cue.minute:>3}:00  {step}".rstrip()


def past_steps(review: ReviewTableResponse, translator: Translator) -> Iterator[str]:
    for step in reversed(review.steps):
        for item in step.news:
            mark = "*" if step.undoable else " "
            yield f"{mark} {_minutes(item.game_ms):>6}  {translator.say(item.sentence)}"
    if any(step.undoable for step in review.steps):
        yield translator.tell("terminal.console.undoable")
    else:
        yield translator.say(review.refusal if review.HasField("refusal") else review.no_undo)


def news_line(item: News, translator: Translator) -> str:
    return ("" if item.ledger == COORDINATOR else f"[{item.ledger}] ") + translator.say(item.sentence)


def words(translator: Translator) -> Iterator[str]:
    yield from (f"  {usage}" for usage in facilitator_steps.OWN_USAGE.values())
    yield translator.tell("terminal.console.forPlayers")
    verbs = ", ".join(script_words.PLAYER_WORDS)
    yield from textwrap.wrap(verbs, _WIDTH, initial_indent="  ", subsequent_indent="  ")
    for word, usage in PAGES.items():
        key = f"terminal.help.{word}" if word in ("who", "look", "rules") else f"terminal.console.help.{word}"
        yield f"  {usage:<20} {translator.tell(key)}"
    yield translator.tell("terminal.help.legend")


def _waiting(board: BoardView, now_ms: int, translator: Translator) -> str:
    if debt := next((debt for debt in board.debts if debt.holds_table), None):
        players, what, since_ms = [debt.debtor], "settle", debt.since_ms
    elif board.HasField("auction"):
        bidders = [bidder for bidder in board.auction.bidders if bidder != board.auction.leader]
        players, what, since_ms = bidders, "bid", board.auction.since_ms
    elif oldest := min(questions(board), key=lambda question: question.since_ms, default=None):
        players = [question.player for question in questions(board) if question.kind == oldest.kind]
        what, since_ms = oldest.kind, oldest.since_ms
    elif board.sealed_auctions:
        players, what, since_ms = (
            [*board.sealed_auctions[0].bidders],
            "bid",
            board.sealed_auctions[0].since_ms,
        )
    else:
        return ""
    seconds = max(0, now_ms - since_ms) // 1000
    return translator.tell("terminal.console.waits", players=",".join(players), what=what, seconds=seconds)


def _minutes(ms: int) -> str:
    return f"{ms // 60_000}:{ms // 1000 % 60:02}"
