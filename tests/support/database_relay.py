"""A relay between a game and its test database, which breaks a connection at a chosen word."""

import select
import socket
import threading
from contextlib import contextmanager, suppress
from dataclasses import replace
from enum import Enum


class Break(Enum):
    BEFORE = "the server never gets it"
    AFTER = "the server does it, and its answer is lost"
    UNNOTICED = "the server never gets it, and takes the connection to be still there"


class Relay:
    def __init__(self, listener, server_port):
        self.breaks = 0
        self._listener, self._server_port = listener, server_port
        self._plan, self._awaited = None, b""
        self._sockets = []

    def to(self, url):
        return replace(url, server=url.server.replace(f":{self._server_port}/", f":{self._port}/"))

    def break_at(self, word, how, then=lambda: None, after=b""):
        """Once, and not until the game has sent `after`. `then` happens before the game learns of it."""
        self._plan, self._awaited = (word, how, then), after

    @property
    def _port(self):
        return self._listener.getsockname()[1]

    def _accept(self):
        with suppress(OSError):
            while True:
                threading.Thread(target=self._relay, args=[self._listener.accept()[0]], daemon=True).start()

    def _relay(self, game):
        with game, suppress(OSError, ValueError):
            self._sockets.append(server := socket.create_connection(("127.0.0.1", self._server_port)))
            for end in (game, server):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := (sender := select.select([game, server], [], [])[0][0]).recv(1 << 16):
                if self._plan and sender is game:
                    if not self._awaited and self._plan[0] in data:
                        return self._break(server, data)
                    self._awaited = b"" if self._awaited in data else self._awaited
                (server if sender is game else game).sendall(data)
            server.close()
        return None

    def _break(self, server, data):
        (_, how, then), self._plan = self._plan, None
        if how is Break.AFTER:
            # The driver may send Sync, on which the server answers, in a packet of its own.
            server.sendall(data + b"S\0\0\0\4")
            answer = b""
            while not answer.endswith(b"Z\0\0\0\5I"):  # ready, and in no transaction
                answer += server.recv(1 << 16)
        if how is not Break.UNNOTICED:
            server.close()
        then()
        self.breaks += 1


@contextmanager
def relay_to(postgres):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        relay = Relay(listener, postgres.port)
        threading.Thread(target=relay._accept, daemon=True).start()
        try:
            yield relay
        finally:
            for each in (listener, *relay._sockets):
                with suppress(OSError):
                    each.shutdown(socket.SHUT_RDWR)
                each.close()
