"""How a node or a gateway gets in at the coordinator, and what it says if it cannot."""

import asyncio
import re
import ssl
from contextlib import aclosing
from dataclasses import dataclass, field

from imonopoly.bad_input import BadInput
from imonopoly.server.parts.credentials import Certificates
from imonopoly.server.parts.methods import WELCOME
from ledger.core import COORDINATOR
from ledger.transport.grpc_transport import GrpcTransport
from ledger.transport.interface import (
    CALL_SECONDS,
    Call,
    LedgerUnreachable,
    Rejected,
    Rejection,
    Request,
    Response,
)
from ledger.transport.retrying import RETRY_SECONDS
from ledger.transport.tls import PARTS_NAME, Tls
from protos.parts_pb2 import WelcomeRequest, WelcomeResponse

HOST = r"\[[0-9a-fA-F:.]+\]|[\w-]{1,63}(?:\.[\w-]{1,63})*\.?"

_TLS_RETRY_SECONDS = 1


@dataclass(frozen=True)
class CoordinatorAccess:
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
        return await self.call_until_answered(GrpcTransport("", self.tls), WELCOME, request)

    async def call_until_answered(
        self, transport: GrpcTransport, method: Call[Request, Response], request: Request
    ) -> Response:
        async with aclosing(transport.connect(COORDINATOR, self.address)) as connection:
            while True:
                try:
                    await connection.ready()
                    return await connection.call(method, request, seconds=None)
                except Rejected as error:
                    raise self.explained(error) from None
                except LedgerUnreachable:
                    await asyncio.sleep(RETRY_SECONDS)

    def explained(self, error: Rejected) -> BadInput:
        if error.rejection is Rejection.PERMISSION_DENIED:
            return BadInput(f"the coordinator at {self.address} says: {error.cause}")
        if error.rejection is Rejection.UNAUTHENTICATED:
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
                await asyncio.sleep(_TLS_RETRY_SECONDS)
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
