"""Ports for a program that must be told its port before it starts, or must come back on the same one."""

import os
import socket
from contextlib import suppress
from itertools import cycle
from secrets import randbelow

# They lie below those that the system hands out, which could be taken while a program is down.
FIRST, END = 10_000, 30_000


def _own_ports():
    """A port looks free until its program has started, so each worker has its own and takes them in turn."""
    worker = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
    ports = range(FIRST + worker, END, int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", "1")))
    start = randbelow(len(ports))  # another run may be under way
    return cycle([*ports[start:], *ports[:start]])


_ports = _own_ports()


def free_ports(count):
    ports = []
    while len(ports) < count:
        with suppress(OSError), socket.create_server(("127.0.0.1", port := next(_ports))):
            ports.append(port)
    return ports
