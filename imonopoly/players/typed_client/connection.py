"""The WebSocket to a gateway. It comes back by itself, and asks again whatever was not answered."""

import secrets
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count

from google.protobuf.message import DecodeError
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from imonopoly.players.typed_client.watched_room import WatchedRoom
from imonopoly.translator import Translator
from protos.commands_pb2 import Answer, Command
from protos.game_pb2 import Sentence
from protos.gateway_pb2 import Picture, RequestFrame, ResponseFrame, SubmitRequest, WatchRequest

RETRY_SECONDS = 0.5
SHOWN_WITHIN_SECONDS = 5
GIVE_UP_SECONDS = 300  # long enough for a facilitator to restart the host
_BROKEN = (OSError, WebSocketException, DecodeError)


class ConnectionLost(Exception):
    """The game cannot be reached."""


class ShutOut(ConnectionLost):
    """The game does not take this key or name."""

    def __init__(self, refusal: Sentence) -> None:
        super().__init__(Translator().say(refusal))
        self.refusal = refusal


class Connection:
    """`on_picture` and `on_line` are called in the connection's own thread."""

    def __init__(
        self,
        url: str,
        key: str,
        on_picture: Callable[[WatchedRoom], None] = lambda room: None,
        on_line: Callable[[bool], None] = lambda is_up: None,
    ) -> None:
        self.key = key
        self.room = WatchedRoom()
        self._url = url
        self._on_picture = on_picture
        self._on_line = on_line
        self._changed = threading.Condition()
        self._calls = count(1)
        self._unanswered: dict[int, bytes] = {}
        self._answers: dict[int, ResponseFrame] = {}
        self._socket: ClientConnection | None = None
        self._failure: Exception | None = None
        self._thread = threading.Thread(target=self._keep_up, daemon=True)
        self._thread.start()
        self.wait(lambda room: room.viewer.role)

    @property
    def is_up(self) -> bool:
        return self._socket is not None

    def wait(self, condition: Callable[[WatchedRoom], object], seconds: float | None = None) -> WatchedRoom:
        """The room, once the condition holds or the time has passed."""
        until = None if seconds is None else time.monotonic() + seconds
        with self._changed:
            while not condition(self.room) and (until is None or time.monotonic() < until):
                if self._failure:
                    raise self._failure
                # In short waits, because Windows delivers no Ctrl-C to a long one.
                self._changed.wait(0.25 if until is None else max(0, min(0.25, until - time.monotonic())))
            return self.room

    def ask(self, frame: RequestFrame) -> ResponseFrame:
        with self._changed:
            call = frame.call = next(self._calls)
            self._unanswered[call] = frame.SerializeToString()
            self._send(self._unanswered[call])
        self.wait(lambda room: call in self._answers)
        return self._answers.pop(call)

    def submit(self, command: Command) -> Answer:
        """Returns once the room shows what came of it."""
        request = SubmitRequest(key=self.key, command=command)
        request.command.id = secrets.token_hex(8)
        answer = self.ask(RequestFrame(submit=request)).submit.answer
        self.wait(lambda room: room.position(answer.ledger) >= answer.position, SHOWN_WITHIN_SECONDS)
        return answer

    def close(self) -> None:
        self._fail(ConnectionLost("the seat has been closed"))
        if socket := self._socket:
            socket.close()

    def _keep_up(self) -> None:
        lost_at: float | None = None
        while not self._failure:
            try:
                with connect(self._url, compression=None, max_size=None, proxy=None) as socket:
                    if lost_at is not None:
                        lost_at = None
                        self._on_line(True)
                    self._listen(socket)
                cause = "it closed the connection"
            except _BROKEN as error:
                cause = getattr(error, "strerror", None) or str(error)
            except Exception as error:
                self._fail(error)
                return
            self._socket = None
            if not self.room.viewer.role or (lost_at and time.monotonic() - lost_at > GIVE_UP_SECONDS):
                self._fail(ConnectionLost(f"cannot reach the game: {cause}"))
            elif lost_at is None and not self._failure:
                lost_at = time.monotonic()
                self._on_line(False)
            time.sleep(RETRY_SECONDS)

    def _listen(self, socket: ClientConnection) -> None:
        with self._changed:
            self._socket = socket
            self._send(RequestFrame(watch=WatchRequest(key=self.key)).SerializeToString())
            # A command keeps its id, so one that did arrive the first time is only answered again.
            for request in self._unanswered.values():
                self._send(request)
        while not self._failure:
            data = socket.recv()
            frame = ResponseFrame.FromString(data if isinstance(data, bytes) else b"")
            if frame.watch.HasField("refusal"):
                raise ShutOut(frame.watch.refusal)
            if frame.HasField("watch"):
                self._show(frame.watch.picture)
                continue
            with self._changed:
                if self._unanswered.pop(frame.call, None):
                    self._answers[frame.call] = frame
                    self._changed.notify_all()

    def _show(self, picture: Picture) -> None:
        room = self.room.after(picture)
        self._on_picture(room)
        with self._changed:
            self.room = room
            self._changed.notify_all()

    def _send(self, data: bytes) -> None:
        with suppress(*_BROKEN):  # it is sent again when the line is back
            if self._socket:
                self._socket.send(data)

    def _fail(self, failure: Exception) -> None:
        with self._changed:
            self._failure = self._failure or failure
            self._changed.notify_all()
