"""The methods of parts.proto, with the types of their requests and responses."""

from ledger.transport.interface import Call, Stream
from protos import parts_pb2 as rpc

WELCOME = Call("WelcomeService", "Welcome", rpc.WelcomeRequest, rpc.WelcomeResponse)

AWAIT_START = Call("PartsService", "AwaitStart", rpc.AwaitStartRequest, rpc.AwaitStartResponse)
HEARTBEAT = Call("PartsService", "Attend", rpc.AttendRequest, rpc.AttendResponse)
OFFER_CHOICES = Call("PartsService", "OfferChoices", rpc.OfferChoicesRequest, rpc.OfferChoicesResponse)
ARRANGE = Call("PartsService", "Arrange", rpc.ArrangeRequest, rpc.ArrangeResponse)
FORWARD_API_CALL = Stream("PartsService", "CallDesk", rpc.CallDeskRequest, rpc.CallDeskResponse)
