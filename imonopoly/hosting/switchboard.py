"""One door for as long as the host runs, whichever game is behind it."""

from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing
from typing import Any

from client.gateway.keys import Holder
from client.gateway.service import Gateway
from ledger.cluster import Changes
from protos.gateway_pb2 import WatchRequest, WatchResponse


class Switchboard:
    """Stands for a Gateway, and passes each call to the first game that its key opens."""

    def __init__(self, gateway: Gateway) -> None:
        self.switches = Changes()
        self._gateways: tuple[Gateway, ...] = (gateway,)

    def switch_to(self, *gateways: Gateway) -> None:
        before, self._gateways = self._gateways, gateways
        self.switches.announce()
        for gateway in before:
            gateway.room.changes.announce()  # so that its streams wake, and end

    def gateway_for(self, key: str) -> Gateway:
        """The last one refuses a key that opens none."""
        *others, last = self._gateways
        return next((gateway for gateway in others if gateway.holder_of(key)), last)

    def holder_of(self, key: str) -> Holder | None:
        return self.gateway_for(key).holder_of(key)

    async def Watch(self, request: WatchRequest, context: Any = None) -> AsyncGenerator[WatchResponse]:
        """A stream holds one game's pictures, so it ends when its key leads to another."""
        gateway = self.gateway_for(request.key)
        async with aclosing(gateway.Watch(request, context)) as responses:
            async for response in responses:
                if self.gateway_for(request.key) is not gateway and not response.HasField("refusal"):
                    return
                yield response

    def __getattr__(self, method: str) -> Callable[..., Awaitable[Any]]:
        async def call(request: Any, context: Any = None) -> Any:
            return await getattr(self.gateway_for(request.key), method)(request, context)

        return call
