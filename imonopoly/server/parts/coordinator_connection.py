"""A node's or gateway's line to the coordinator: being welcomed, and finding out why not."""

import asyncio
import re
import ssl
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeVar

import grpc

from imonopoly.bad_input import BadInput
from imonopoly.server.parts.credentials import Certificates
from ledger.cluster import CALL_SECONDS, RETRY_SECONDS, open_channel
from ledger.core import COORDINATOR
from ledger.refusals import Refusal, Why
from ledger.tls import PARTS_NAME, Tls
from protos.parts_pb2 import WelcomeRequest, WelcomeResponse
from protos.parts_pb2_grpc import WelcomeServiceStub

T = TypeVar("T")

HOST = r"\[[0-9a-fA-F:.]+\]|[\w-]{1,63}(?:\.[\w-]{1,63})*\.?"

_FINAL = (grpc.StatusCode.UNAUTHENTICATED, grpc.StatusCode.PERMISSION_DENIED, grpc.StatusCode.UNIMPLEMENTED)
_KNOCK_SECONDS = 1


@contextmanager
def reaching_coordinator() -> Iterator[None]:
    """For a call that a screen is waiting for."""
    try:
        yield
    except grpc.aio.AioRpcError as error:
        raise Refusal(Why.UNREACHABLE, ledger=COORDINATOR) from error


@dataclass(frozen=True)
class CoordinatorConnection:
    address: str
    key: str | None = field(repr=False)
    certificates: Certificates | None

    def __post_init__(self) -> None:
        found = re.fullmatch(rf"({HOST}):([0-9]{{1,5}})", self.address)
        if not found or int(found[2]) > 65535:
            raise BadInput(f'--coordinator takes HOST:PORT, such as 127.0.0.1:7400, not "{self.address}"')

    @property
    def tls(self) -> Tls | None:
        return self.certificates.tls if self.certificates else None

    async def welcome(self, *, keeps_boards: bool) -> WelcomeResponse:
        request = WelcomeRequest(key=self.key or "", keeps_boards=keeps_boards)
        return await self.insist(
            lambda channel: WelcomeServiceStub(channel).Welcome(request, wait_for_ready=True)
        )

    async def insist(self, call: Callable[[grpc.aio.Channel], Awaitable[T]]) -> T:
        """Until the coordinator answers, or turns the call away for good."""
        async with open_channel(self.address, self.tls) as channel:
            while True:
                try:
                    return await call(channel)
                except grpc.aio.AioRpcError as error:
                    if error.code() in _FINAL:
                        raise self.turned_away(error) from None
                await asyncio.sleep(RETRY_SECONDS)

    def turned_away(self, error: grpc.aio.AioRpcError) -> BadInput:
        if error.code() is grpc.StatusCode.PERMISSION_DENIED:
            return BadInput(f"the coordinator at {self.address} says: {error.details()}")
        if error.code() is grpc.StatusCode.UNAUTHENTICATED:
            return BadInput(f"the coordinator at {self.address} has another game than this part")
        return BadInput(f"what answers at {self.address} is no coordinator that runs by itself")

    async def check_tls(self) -> None:
        """To gRPC, two ends that disagree about TLS look like a coordinator that has yet to start."""
        while True:
            try:
                async with asyncio.timeout(CALL_SECONDS):
                    speaks_tls = await self._speaks_tls()
                break
            except OSError:  # nobody is there yet
                await asyncio.sleep(_KNOCK_SECONDS)
        if speaks_tls and not self.certificates:
            raise BadInput(f"the coordinator at {self.address} uses TLS, so this part needs --tls too")
        if self.certificates and not speaks_tls:
            raise BadInput(
                f"the coordinator at {self.address} does not use TLS; give --tls to all or to none"
            )

    async def _speaks_tls(self) -> bool:
        host, _, port = self.address.rpartition(":")
        ours, protocol = self.certificates, ssl.PROTOCOL_TLS_CLIENT
        context = ours.context(protocol) if ours else ssl.SSLContext(protocol)
        context.set_alpn_protocols(["h2"])
        try:
            _, writer = await asyncio.open_connection(
                host.strip("[]"), int(port), ssl=context, server_hostname=PARTS_NAME
            )
        except ssl.SSLCertVerificationError as error:
            if not ours:
                return True
            raise BadInput(
                f"the certificate of the coordinator at {self.address} {ours.fault(error)}"
            ) from None
        except ssl.SSLError as error:
            if error.reason in ("WRONG_VERSION_NUMBER", "RECORD_LAYER_FAILURE"):
                return False  # it has answered in the clear
            raise
        writer.transport.abort()
        return True
