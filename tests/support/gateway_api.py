"""A program's way into a hosted game: the gateway's gRPC service, or its WebSocket."""

import secrets
from contextlib import contextmanager
from copy import copy

import grpc
from websockets.sync.client import connect

from protos import gateway_pb2 as public
from protos.commands_pb2 import Command, Join
from protos.gateway_pb2_grpc import GatewayServiceStub
from tests.support.games import why
from tests.support.hosts import TIMEOUT


def channel(address):
    return grpc.insecure_channel(address, options=[("grpc.enable_http_proxy", 0)])


def socket_to(host, **options):
    return connect(f"ws://127.0.0.1:{host.port}/ws", proxy=None, **options)


def answer_on(socket):
    return public.ResponseFrame.FromString(socket.recv(TIMEOUT))


def key_in(url):
    return url.partition("#")[2]


@contextmanager
def api_of(host):
    with channel(host.grpc_address) as opened:
        yield GatewayApi(GatewayServiceStub(opened), host)


class GatewayApi:
    def __init__(self, stub, host):
        self.stub = stub
        self.code = host.room_code
        self.facilitator = host.facilitator_key

    def submit(self, key, command):
        command = copy(command)
        command.id = command.id or secrets.token_hex(8)
        return self.stub.Submit(public.SubmitRequest(key=key, command=command), timeout=TIMEOUT)

    def give(self, key, **command):
        """The reason for which the command is refused; empty if it is not."""
        return why(self.submit(key, Command(**command)).answer)

    def order(self, **command):
        """Gives it as the facilitator."""
        return self.give(self.facilitator, **command)

    def watch(self, key, **wishes):
        return self.stub.Watch(public.WatchRequest(key=key, **wishes), timeout=TIMEOUT)

    def issue_key(self, player, key=None):
        return self.stub.IssueKey(public.IssueKeyRequest(key=key or self.facilitator, player=player))

    def screen_keys(self):
        """Of the projector, of the screen for every table, and of each table's own by its country."""
        viewer = self.picture(self.facilitator).viewer
        urls = {"projector": viewer.projector_url, "every": viewer.all_tables_url, **viewer.table_urls}
        return {screen: key_in(url) for screen, url in urls.items()}

    def join(self, name, country=""):
        response = self.submit(self.code, Command(country=country, join=Join(name=name)))
        return response.answer.player, response.player_key

    def picture(self, key, until=lambda picture: True):
        """The whole picture, once it is as wanted."""
        whole, boards = public.Picture(), {}
        stream = self.watch(key)
        try:
            for response in stream:
                part = response.picture
                boards |= {board.country: board for board in part.boards}
                whole = public.Picture(
                    viewer=part.viewer if part.HasField("viewer") else whole.viewer,
                    countries=part.countries or whole.countries,
                    world=part.world if part.HasField("world") else whole.world,
                    boards=boards.values(),
                    actions=part.actions,
                    news=[*whole.news, *part.news],
                    notices=part.notices if part.HasField("notices") else whole.notices,
                    market_accounts=part.market_accounts or whole.market_accounts,
                    lapsed_offers=part.lapsed_offers,
                    net_worth=part.net_worth,
                    steady_worth=part.steady_worth,
                    console=part.console if part.HasField("console") else None,
                )
                assert not response.HasField("refusal")
                if until(whole):
                    return whole
        finally:
            stream.cancel()
        raise AssertionError("the stream ended")

    def until_tables_run(self):
        """A board hears of the start, of a pause and of its end only after the coordinator has answered."""

        def all_run(picture):
            return sum(board.clock.running for board in picture.boards) == len(picture.countries)

        self.picture(self.facilitator, all_run)

    def action(self, key, kind):
        """The first command of that kind to be offered."""
        picture = self.picture(key, lambda picture: kind in kinds(picture))
        return offered(picture, kind)[0]


def offered(picture, kind):
    return [action.command for action in picture.actions if action.command.HasField(kind)]


def kinds(picture):
    return {action.command.WhichOneof("kind") for action in picture.actions}
