"""What a player's terminal and the facilitator's share: news comes unasked, while lines are typed."""

import queue
import threading
from collections.abc import Callable, Iterable, Iterator

from imonopoly.players.typed_client.connection import Connection
from imonopoly.players.typed_client.watched_room import WatchedRoom
from imonopoly.translator import Translator
from ledger.core import COORDINATOR
from protos.views_pb2 import News, Note


class Printer:
    """The connection's thread and the typist's both speak through it."""

    def __init__(self, say: Callable[[str], None], language: str) -> None:
        self.language = language
        self._say = say
        self._lock = threading.Lock()
        self._told: dict[str, int] | None = None  # the position of the last news, by ledger
        self._announced = 0

    def say(self, lines: Iterable[str]) -> None:
        with self._lock:
            for line in lines:
                self._say(line)

    def note_connection(self, is_up: bool) -> None:
        self.say(
            [Translator(language=self.language).tell("terminal.online" if is_up else "terminal.offline")]
        )

    def fresh_news(self, room: WatchedRoom) -> list[News]:
        """Not what the first picture brings, nor what comes again after a lost connection."""
        if self._told is None:
            self._told = {ledger: room.position(ledger) for ledger in (COORDINATOR, *room.countries)}
        fresh = [item for item in room.picture.news if item.position > self._told.get(item.ledger, 0)]
        self._told |= {item.ledger: item.position for item in fresh}
        return fresh

    def fresh_announcements(self, room: WatchedRoom) -> list[Note]:
        """They are no news, since they can be erased."""
        since, self._announced = self._announced, room.position(COORDINATOR)
        return [note for note in room.world().announcements if since and note.id > since]


def lines_until(
    is_over: Callable[[WatchedRoom], bool], connection: Connection, lines: Iterable[str]
) -> Iterator[str]:
    """Also ends with `quit` or the last line, and raises if the connection is lost for good."""
    typed: queue.Queue[str] = queue.Queue()
    threading.Thread(target=_read, args=(lines, typed), daemon=True).start()
    while not is_over(connection.wait(is_over, 0.05)):
        while not typed.empty():
            if (line := typed.get()).strip().lower() == "quit":
                return
            yield line


def _read(lines: Iterable[str], typed: queue.Queue[str]) -> None:
    for line in lines:
        typed.put(line)
    typed.put("quit")
