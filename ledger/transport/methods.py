"""The methods of cluster.proto, with the types of their requests and responses."""

from ledger.transport.interface import Call, Stream
from protos import cluster_pb2 as rpc

DECIDE = Call("LedgerService", "Decide", rpc.DecideRequest, rpc.DecideResponse)
FOLLOW = Stream("LedgerService", "Follow", rpc.FollowRequest, rpc.FollowResponse)
OBSERVE = Stream("LedgerService", "Observe", rpc.ObserveRequest, rpc.ObserveResponse)
READ_HISTORY = Call("LedgerService", "ReadHistory", rpc.ReadHistoryRequest, rpc.ReadHistoryResponse)
READ_PROGRESS = Call("LedgerService", "ReadProgress", rpc.ReadProgressRequest, rpc.ReadProgressResponse)

INSPECT = Call("BoardService", "Inspect", rpc.InspectRequest, rpc.InspectResponse)
REVIEW = Call("BoardService", "Review", rpc.ReviewRequest, rpc.ReviewResponse)

REGISTER = Stream("CoordinatorService", "Register", rpc.RegisterRequest, rpc.RegisterResponse)
HALT = Call("CoordinatorService", "Halt", rpc.HaltRequest, rpc.HaltResponse)
READ_PASSPORT = Call("CoordinatorService", "ReadPassport", rpc.ReadPassportRequest, rpc.ReadPassportResponse)
READ_ANSWERS = Call("CoordinatorService", "ReadAnswers", rpc.ReadAnswersRequest, rpc.ReadAnswersResponse)
