"""What every transport offers to callers, and what it needs from the ledger that answers them."""

from collections.abc import AsyncGenerator, Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Generic, Protocol, TypeVar

from google.protobuf.message import Message
from structlog.typing import FilteringBoundLogger

from ledger.refusals import Refusal, Why

Request = TypeVar("Request", bound=Message)
Response = TypeVar("Response", bound=Message)

CALL_SECONDS = 10


@dataclass(frozen=True)
class Method(Generic[Request, Response]):
    service: str  # as in the protos, without the package
    name: str
    request: type[Request]
    response: type[Response]


class Call(Method[Request, Response]):
    """A method that gives one response."""


class Stream(Method[Request, Response]):
    """A method that gives any number of responses."""


class LedgerUnreachable(Refusal):
    """No answer came, so the request may or may not have been carried out. A screen can be told this."""

    def __init__(self, ledger: str, cause: str) -> None:
        super().__init__(Why.UNREACHABLE, ledger=ledger)
        self.cause = cause


class Rejection(Enum):
    """Each has the name of the gRPC status that carries it."""

    UNAUTHENTICATED = auto()
    PERMISSION_DENIED = auto()
    NOT_FOUND = auto()
    ALREADY_EXISTS = auto()
    DATA_LOSS = auto()
    UNIMPLEMENTED = auto()


class Rejected(LedgerUnreachable):
    """The ledger is running but will not serve this caller, so trying again does not help."""

    def __init__(self, ledger: str, rejection: Rejection, cause: str) -> None:
        super().__init__(ledger, cause)
        self.rejection = rejection


class Connection(Protocol):
    """The way to one ledger. It outlasts the ledger's restarts, and fails only with LedgerUnreachable.

    Neither end may change a message after handing it over, because it is not always copied.
    """

    async def ready(self) -> None:
        """Waits until the ledger is being served. Calls and streams do not wait, but fail at once."""

    async def call(
        self, method: Call[Request, Response], request: Request, seconds: float | None = CALL_SECONDS
    ) -> Response: ...

    def stream(self, method: Stream[Request, Response], request: Request) -> AsyncGenerator[Response]:
        """Closing the generator ends the stream at the ledger too."""

    async def aclose(self) -> None: ...


class Transport(Protocol):
    def connect(self, ledger: str, address: str) -> Connection: ...


class Handlers:
    """The methods that one ledger answers. Any transport can serve them."""

    def __init__(self, ledger: str, log: FilteringBoundLogger) -> None:
        self.ledger = ledger
        self.by_method: dict[Method[Any, Any], Callable[[Any], Any]] = {}
        self._log = log

    def add(self, method: Call[Request, Response], handler: Callable[[Request], Awaitable[Response]]) -> None:
        self.by_method[method] = handler

    def add_stream(
        self, method: Stream[Request, Response], handler: Callable[[Request], AsyncGenerator[Response]]
    ) -> None:
        self.by_method[method] = handler

    @contextmanager
    def logging_failures(self, method: Method[Any, Any]) -> Iterator[None]:
        """A handler's bug is logged where it happens. To the caller it is an answer that did not come."""
        try:
            yield
        except LedgerUnreachable:
            raise
        except Exception as error:
            self._log.exception("call failed", call=method.name)
            raise LedgerUnreachable(self.ledger, f"{method.name} failed") from error
