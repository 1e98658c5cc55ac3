"""A blocking connection to a gateway. It reconnects by itself, and asks again whatever was not answered."""

import asyncio
import secrets
import threading
import time
from collections.abc import Callable
from contextlib import aclosing, suppress
from functools import partial
from itertools import count

from imonopoly.players.typed_client.gateway_socket import BROKEN, GatewaySocket
from imonopoly.players.typed_client.watched_room import WatchedRoom
from imonopoly.translator import Translator
from protos.commands_pb2 import Answer, Command
from protos.game_pb2 import Sentence
from protos.gateway_pb2 import RequestFrame, ResponseFrame, SubmitRequest, WatchRequest

RETRY_SECONDS = 0.5
CLOSING_SECONDS = 2
SHOWN_WITHIN_SECONDS = 5
GIVE_UP_SECONDS = 300  # long enough for a facilitator to restart the host


class ConnectionLost(Exception):
    """The game cannot be reached."""


class ShutOut(ConnectionLost):
    """The game does not take this key or name."""

    def __init__(self, refusal: Sentence) -> None:
        super().__init__(Translator().say(refusal))
        self.refusal = refusal


class GatewayConnection:
    """`on_update` and `on_connected` are called in the connection's own thread."""

    def __init__(
        self,
        url: str,
        key: str,
        on_update: Callable[[WatchedRoom], None] = lambda room: None,
        on_connected: Callable[[bool], None] = lambda is_up: None,
    ) -> None:
        self.key = key
        self.room = WatchedRoom()
        self._url = url
        self._on_update = on_update
        self._on_connected = on_connected
        self._changed = threading.Condition()
        self._calls = count(1)
        self._unanswered: dict[int, RequestFrame] = {}
        self._answers: dict[int, ResponseFrame] = {}
        self._socket: GatewaySocket | None = None
        self._failure: Exception | None = None
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(self._stay_connected())
        self._thread = threading.Thread(target=self._run_loop, daemon=True)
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
        self._in_loop(partial(self._send, call := next(self._calls), frame))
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
        self._in_loop(self._task.cancel)
        if threading.current_thread() is not self._thread:
            self._thread.join(CLOSING_SECONDS)

    def _in_loop(self, work: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # the loop has ended, and `wait` says why
            self._loop.call_soon_threadsafe(work)

    def _run_loop(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop), suppress(asyncio.CancelledError):
            try:
                self._loop.run_until_complete(self._task)
            except Exception as error:
                self._fail(error)

    async def _stay_connected(self) -> None:
        lost_at: float | None = None
        while True:
            try:
                async with aclosing(await GatewaySocket.open(self._url)) as socket:
                    if lost_at is not None:
                        lost_at = None
                        self._on_connected(True)
                    await self._listen(socket)
                cause = "it closed the connection"
            except BROKEN as error:
                cause = getattr(error, "strerror", None) or str(error)
            if not self.room.viewer.role or (lost_at and time.monotonic() - lost_at > GIVE_UP_SECONDS):
                raise ConnectionLost(f"cannot reach the game: {cause}")
            if lost_at is None:
                lost_at = time.monotonic()
                self._on_connected(False)
            await asyncio.sleep(RETRY_SECONDS)

    async def _listen(self, socket: GatewaySocket) -> None:
        self._socket = socket
        socket.send(RequestFrame(watch=WatchRequest(key=self.key)), self._take_update)
        # A command keeps its id, so one that did arrive the first time is only answered again.
        for call, request in self._unanswered.items():
            self._send(call, request)
        try:
            await socket.listen()
        finally:
            self._socket = None

    def _send(self, call: int, request: RequestFrame) -> None:
        self._unanswered[call] = request
        if self._socket:
            self._socket.send(request, partial(self._take_answer, call))

    def _take_answer(self, call: int, response: ResponseFrame) -> None:
        del self._unanswered[call]
        with self._changed:
            self._answers[call] = response
            self._changed.notify_all()

    def _take_update(self, response: ResponseFrame) -> None:
        if response.watch.HasField("refusal"):
            raise ShutOut(response.watch.refusal)
        with self._changed:
            # Stored before it is printed, since the reply to a prompt may come at once.
            self.room = self.room.after(response.watch.picture)
            self._on_update(self.room)
            self._changed.notify_all()

    def _fail(self, failure: Exception) -> None:
        with self._changed:
            self._failure = self._failure or failure
            self._changed.notify_all()
