"""Imports what one command needs, and then runs that command in a fork of itself for each request.

It loads no more than the command would, so an import that the command lacks is still missed.
"""

import gc
import json
import os
import runpy
import signal
import socket
import sys
from importlib import import_module

from imonopoly.cli.main import application

# What a command imports only once it runs.
_LATER = {
    "host": ["imonopoly.server.host.main"],
    "coordinator": ["imonopoly.server.parts.coordinator"],
    "node": ["imonopoly.server.parts.node"],
    "gateway": ["imonopoly.server.parts.gateway"],
}


def _fork_for_each(requests):
    """Returns only in a fork, with its request and descriptors."""
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # the system reaps them
    while True:
        request, descriptors, *_ = socket.recv_fds(requests, 1 << 18, 3)
        if not request:
            sys.exit()
        if os.fork() == 0:
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            return json.loads(request), descriptors
        for descriptor in descriptors:
            os.close(descriptor)


def _become(request, reports, stdout, stderr):
    """Only a parent can learn an exit status, so this forks again and stays behind to report it."""
    if child := os.fork():
        try:
            os.close(stdout)
            os.close(stderr)
            os.write(reports, b"%d" % child)
            os.write(reports, b"%d" % os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
        finally:
            os._exit(0)
    os.dup2(stdout, 1)
    os.dup2(stderr, 2)
    for descriptor in (reports, stdout, stderr):
        os.close(descriptor)
    os.chdir(request["cwd"])
    os.environ.clear()
    os.environ.update(request["env"])
    sys.argv[1:] = request["arguments"]


def main(command, descriptor):
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")  # as the program does before it imports gRPC
    application(command)
    for module in _LATER.get(command, ()):
        import_module(module)
    gc.freeze()  # a collection writes to every object that it looks at, and so would copy its page
    with socket.socket(fileno=int(descriptor)) as requests:
        request, descriptors = _fork_for_each(requests)
    _become(request, *descriptors)
    runpy.run_module("imonopoly", run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
