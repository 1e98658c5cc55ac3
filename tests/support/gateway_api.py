"""A program's way into a hosted game: the gateway's gRPC service."""

import secrets
from contextlib import contextmanager
from copy import copy

import grpc

from protos import gateway_pb2 as public
from protos.commands_pb2 import Command, Join
from protos.gateway_pb2_grpc import GatewayServiceStub
from tests.support.hosts import TIMEOUT


def channel(address):
    return grpc.insecure_channel(address, options=[("grpc.enable_http_proxy", 0)])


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

    def join(self, name, country=""):
        response = self.submit(self.code, Command(country=country, join=Join(name=name)))
        return response.answer.player, response.player_key

    def picture(self, key, until=lambda picture: True):
        """The whole picture, once it is as wanted."""
        whole, boards = public.Picture(), {}
        stream = self.stub.Watch(public.WatchRequest(key=key), timeout=TIMEOUT)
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

    def action(self, key, kind):
        """The first command of that kind to be offered."""
        picture = self.picture(key, lambda picture: kind in kinds(picture))
        return next(action.command for action in picture.actions if action.command.HasField(kind))


def kinds(picture):
    return {action.command.WhichOneof("kind") for action in picture.actions}
