"""The calls that only read from a ledger: a passport, a history, answers, and the review of a table."""

from imonopoly.gateway.calls.commands import is_newcomer
from imonopoly.gateway.identity import Identity, Role
from imonopoly.gateway.ledger_connections import LedgerConnections
from imonopoly.room import find_player
from imonopoly.routing import ledger_for
from ledger.core import COORDINATOR
from ledger.histories import LONGEST_HISTORY
from ledger.refusals import Refusal, Why
from ledger.transport import methods
from protos import cluster_pb2 as rpc
from protos import gateway_pb2 as public
from protos.commands_pb2 import Command, Undo
from protos.views_pb2 import Passport


async def show_passport(
    connections: LedgerConnections, request: public.ShowPassportRequest, identity: Identity
) -> public.ShowPassportResponse:
    if identity.waits and not is_newcomer(connections.room, identity, request.player):
        raise Refusal(Why.NOT_ALLOWED)  # anyone with the room code can be a latecomer
    if not find_player(connections.room, request.player):
        raise Refusal(Why.NO_SUCH_PLAYER)
    asked = rpc.ReadPassportRequest(player=request.player)
    found = await connections.call(COORDINATOR, methods.READ_PASSPORT, asked)
    hidden = identity.is_shared and found.withheld
    return public.ShowPassportResponse(
        passport=Passport(player=request.player) if hidden else found.passport,
        details=found.details if identity.role is Role.FACILITATOR else (),
    )


async def show_history(
    connections: LedgerConnections, request: public.ShowHistoryRequest, identity: Identity
) -> public.ShowHistoryResponse:
    if not identity.acts_for(connections.room, request.player):
        raise Refusal(Why.NOT_ALLOWED)
    asked = rpc.ReadHistoryRequest(player=request.player)
    told: list[rpc.Told] = []
    for ledger in list(connections.by_ledger):
        told += (await connections.call(ledger, methods.READ_HISTORY, asked)).told
    told.sort(key=lambda item: item.order)
    return public.ShowHistoryResponse(news=[item.news for item in told[-LONGEST_HISTORY:]])


async def show_answers(
    connections: LedgerConnections, request: public.ShowAnswersRequest, identity: Identity
) -> public.ShowAnswersResponse:
    if identity.issued_by:
        raise Refusal(Why.NOT_ALLOWED)  # or an assistant could read them with a key of their own making
    asked = rpc.ReadAnswersRequest(poll=request.poll, player=identity.id)
    found = await connections.call(COORDINATOR, methods.READ_ANSWERS, asked)
    return public.ShowAnswersResponse(answers=found.answers, results=found.results, polls=found.polls)


async def review_table(
    connections: LedgerConnections, request: public.ReviewTableRequest, identity: Identity
) -> public.ReviewTableResponse:
    if not identity.runs_table(connections.room, request.country):
        raise Refusal(Why.NOT_ALLOWED)
    board = ledger_for(connections.room, Command(country=request.country, undo=Undo()))
    asked = rpc.ReviewRequest(player=request.player, before=request.before)
    return (await connections.call(board, methods.REVIEW, asked)).review
