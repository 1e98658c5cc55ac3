"""The Wi-Fi between one phone and the host: a TCP relay on loopback that a test can break."""

import socket
import socketserver
import threading
from contextlib import suppress
from typing import Self


class Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, host_port: int) -> None:
        super().__init__(("127.0.0.1", 0), socketserver.BaseRequestHandler)
        self.bytes_to_phone = 0
        self._host_port = host_port
        self._lock = threading.Lock()
        self._phones: list[socket.socket] = []
        self._is_cut = False
        self._loses_answers = False

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.cut()
        self.shutdown()
        self.server_close()

    def to(self, url: str) -> str:
        return url.replace(f":{self._host_port}/", f":{self.server_address[1]}/")

    def lose_answers(self) -> None:
        """The host still hears the phone."""
        self._loses_answers = True

    def cut(self) -> None:
        with self._lock:
            self._is_cut = True
            while self._phones:
                _hang_up(self._phones.pop())

    def mend(self) -> None:
        self._is_cut = self._loses_answers = False

    def finish_request(self, request, client_address) -> None:
        with self._lock:
            if self._is_cut:
                return
            self._phones.append(request)
        with socket.create_connection(("127.0.0.1", self._host_port)) as host:
            answers = threading.Thread(target=self._carry_answers, args=(host, request), daemon=True)
            answers.start()
            with suppress(OSError):
                while data := request.recv(65536):
                    host.sendall(data)
            _hang_up(host)
            answers.join()

    def _carry_answers(self, host: socket.socket, phone: socket.socket) -> None:
        with suppress(OSError):
            while data := host.recv(65536):
                if not self._loses_answers:
                    with self._lock:
                        self.bytes_to_phone += len(data)
                    phone.sendall(data)
        _hang_up(phone)


def _hang_up(end: socket.socket) -> None:
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
