"""Calls to the lobby's HTTP API, and hosts whose games lie in a test's own folder."""

import sys
from contextlib import closing
from http.client import HTTPConnection

from google.protobuf.message_factory import GetMessageClass

from protos import lobby_pb2
from protos.archive_pb2 import EraseGameRequest
from protos.game_pb2 import Sentence
from tests.support.hosts import ROOT, TIMEOUT, Host

METHODS = lobby_pb2.DESCRIPTOR.services_by_name["LobbyService"].methods_by_name


class Refused(Exception):
    pass


def host_in(folder, game, *options, before="", **more):
    """The host lists the games in `folder / "games"`. `before` is run in its process first."""
    main = "from imonopoly.cli.main import main; main()"
    program = f"import sys; sys.path.insert(0, {str(ROOT)!r})\n{before}\n{main}"
    return Host(game, *options, program=(sys.executable, "-c", program), cwd=folder, **more)


def fetch(host, path, body=None, *, key="", source="127.0.0.1"):
    with closing(HTTPConnection("127.0.0.1", host.port, TIMEOUT, (source, 0))) as connection:
        connection.request("GET" if body is None else "POST", path, body, {"Authorization": f"Bearer {key}"})
        response = connection.getresponse()
        return response.status, response.read()


def erase_at_console(host, game="", key=""):
    """Gives why it was refused, if it was."""
    request = EraseGameRequest(game=game).SerializeToString()
    status, body = fetch(host, "/desk/ArchiveService/EraseGame", request, key=key or host.facilitator_key)
    return "" if status == 200 else Sentence.FromString(body).key


def ask(host, method, *, key="", **fields):
    request = GetMessageClass(METHODS[method].input_type)(**fields).SerializeToString()
    status, body = fetch(host, f"/desk/LobbyService/{method}", request, key=key or host.facilitator_key)
    if status != 200:
        refusal = Sentence.FromString(body)
        raise Refused(refusal.facts.get("problem", refusal.key))
    return GetMessageClass(METHODS[method].output_type).FromString(body)
