"""Calls to the HTTP API, and hosts whose games lie in a test's own folder."""

import sys
from contextlib import closing
from http.client import HTTPConnection

from google.protobuf.message_factory import GetMessageClass

from protos import (
    archive_pb2,
    courses_pb2,
    credit_pb2,
    debrief_pb2,
    host_pb2,
    lessons_pb2,
    lobby_pb2,
    presenting_pb2,
    relay_pb2,
    replay_pb2,
    roster_pb2,
)
from protos.game_pb2 import Sentence
from tests.support.hosts import ROOT, TIMEOUT, Host

METHODS = {
    method.name: method
    for proto in (
        archive_pb2,
        courses_pb2,
        credit_pb2,
        debrief_pb2,
        host_pb2,
        lessons_pb2,
        lobby_pb2,
        presenting_pb2,
        relay_pb2,
        replay_pb2,
        roster_pb2,
    )
    for service in proto.DESCRIPTOR.services_by_name.values()
    for method in service.methods
}


class Refused(Exception):
    def __init__(self, status, refusal):
        super().__init__(refusal.facts.get("problem", refusal.key))
        self.status = status


def host_in(folder, game, *options, before="", **more):
    """The host lists the games in `folder / "games"`. `before` is run in its process first."""
    main = "from imonopoly.cli.main import main; main()"
    program = f"import sys; sys.path.insert(0, {str(ROOT)!r})\n{before}\n{main}"
    if before:
        more["program"] = (sys.executable, "-c", program)
    return Host(game, "--games", "games", *options, cwd=folder, **more)


def fetch(host, path, body=None, *, key="", source="127.0.0.1"):
    with closing(HTTPConnection("127.0.0.1", host.port, TIMEOUT, (source, 0))) as connection:
        connection.request("GET" if body is None else "POST", path, body, {"Authorization": f"Bearer {key}"})
        response = connection.getresponse()
        return response.status, response.read()


def ask(host, name, /, *, key="", **fields):
    method = METHODS[name]
    request = GetMessageClass(method.input_type)(**fields).SerializeToString()
    path = f"/desk/{method.containing_service.name}/{name}"
    status, body = fetch(host, path, request, key=key or host.facilitator_key)
    if status != 200:
        raise Refused(status, Sentence.FromString(body))
    return GetMessageClass(method.output_type).FromString(body)


def status_of(host, name, /, **request):
    try:
        ask(host, name, **request)
    except Refused as refused:
        return refused.status
    return 200
