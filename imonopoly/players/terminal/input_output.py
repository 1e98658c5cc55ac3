"""Printing and reading in a terminal, where news arrives while lines are being typed."""

import queue
import threading
from collections.abc import Callable, Iterable, Iterator

from imonopoly.players.typed_client.connection import GatewayConnection
from imonopoly.players.typed_client.watched_room import WatchedRoom
from imonopoly.translator import Translator
from ledger.core import COORDINATOR
from protos.views_pb2 import News, Note


class Printer:
    """The connection's thread and the thread that handles typed lines both print through this."""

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
        key = "terminal.online" if is_up else "terminal.offline"
        self.say([Translator(language=self.language).tell(key)])

    def fresh_news(self, room: WatchedRoom) -> list[News]:
        """Leaves out the news of the first update, and what is sent again after a lost connection."""
        if self._told is None:
            self._told = {ledger: room.position(ledger) for ledger in (COORDINATOR, *room.countries)}
        fresh = [item for item in room.picture.news if item.position > self._told.get(item.ledger, 0)]
        self._told |= {item.ledger: item.position for item in fresh}
        return fresh

    def fresh_announcements(self, room: WatchedRoom) -> list[Note]:
        """Announcements are not sent as news, because they can be erased."""
        since, self._announced = self._announced, room.position(COORDINATOR)
        return [note for note in room.world().announcements if since and note.id > since]


def lines_until(
    is_over: Callable[[WatchedRoom], bool], connection: GatewayConnection, lines: Iterable[str]
) -> Iterator[str]:
    """Yields typed lines until `is_over`, `quit` or the last line. Raises if the connection is lost."""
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
