"""The preview of a class list, and its enrolment, which may be too large for the WebSocket."""

import asyncio
import re
from collections.abc import Callable
from functools import lru_cache

from imonopoly.gateway.calls.commands import LONGEST_ID
from imonopoly.gateway.endpoints.http_api import HttpService
from imonopoly.gateway.identity import Identity
from imonopoly.gateway.ledger_connections import LedgerConnections
from imonopoly.setup.roster import lay_out
from imonopoly.setup.roster.countries import CountryNames
from imonopoly.setup.roster.decoding import ENCODINGS, text_in
from imonopoly.setup.roster.grid import columns_of, sheets_in
from imonopoly.setup.roster.layout import Layout
from imonopoly.setup.roster.people import people_in
from imonopoly.setup.roster.remarks import Problem, printable
from ledger.core import COORDINATOR
from ledger.refusals import Refusal, Why
from ledger.transport.interface import CALL_SECONDS
from ledger.transport.methods import DECIDE
from protos import roster_pb2 as rpc
from protos.cluster_pb2 import DecideRequest
from protos.commands_pb2 import Command

_SHOWN_COLUMNS, _SHOWN_LETTERS = 40, 40
_KEPT_SECONDS = 120


def service(connections: Callable[[], LedgerConnections]) -> HttpService:
    return HttpService(rpc.DESCRIPTOR.services_by_name["RosterService"], RosterApi(connections))


class RosterApi:
    def __init__(self, connections: Callable[[], LedgerConnections]) -> None:
        self._connections = connections  # they change when a host opens another game
        # A large workbook takes seconds to open, and each tap in the grid asks again.
        self._sheets_in = lru_cache(maxsize=1)(sheets_in)

    async def ReadRoster(self, request: rpc.ReadRosterRequest, identity: Identity) -> rpc.ReadRosterResponse:
        try:
            return await asyncio.to_thread(
                self._read, request, CountryNames([*self._connections().room.countries.values()])
            )
        finally:
            asyncio.get_running_loop().call_later(_KEPT_SECONDS, self._sheets_in.cache_clear)

    async def EnrolList(self, request: rpc.EnrolListRequest, identity: Identity) -> rpc.EnrolListResponse:
        if not 0 < len(request.id) <= LONGEST_ID:
            raise Refusal(Why.MALFORMED)
        asked = DecideRequest(
            actor=identity.actor, command=Command(id=request.id, enrol_roster=request.roster)
        )
        decided = await self._connections().call(COORDINATOR, DECIDE, asked, 3 * CALL_SECONDS)
        if decided.answer.HasField("refusal"):
            raise Refusal.of(decided.answer.refusal)
        self._sheets_in.cache_clear()
        return rpc.EnrolListResponse()

    def _read(self, request: rpc.ReadRosterRequest, countries: CountryNames) -> rpc.ReadRosterResponse:
        choices, question = request.choices, None
        response = rpc.ReadRosterResponse(encoding=choices.encoding, separator=choices.separator)
        try:
            sheets = self._sheets_in(request.content, choices.encoding, choices.separator)
            response.sheets.extend(sheet.name for sheet in sheets if len(sheets) > 1)
            layout = lay_out(sheets, choices, countries)
            _show(layout, response)
            question = layout.question
            people, notes = people_in(layout)
            response.rows.extend(people)
            response.notes.extend(notes)
        except Problem as problem:
            question = question or problem
        if question:
            response.problem.CopyFrom(question.remark)
        if response.encoding:
            response.encodings.extend(_samples(request.content))
        return response


def _show(layout: Layout, response: rpc.ReadRosterResponse) -> None:
    sheet = layout.sheet
    response.sheet, response.separator, response.header = sheet.name, sheet.separator, layout.header.number
    response.encoding = response.encoding or sheet.encoding
    response.columns.CopyFrom(layout.columns)
    filled = list(columns_of(sheet.rows))
    shown = sorted({*filled[:_SHOWN_COLUMNS], *layout.naming()[:_SHOWN_COLUMNS], *layout.columns.table})
    response.shown_columns.extend(shown)
    for row in sheet.rows:
        cells = [printable(row[at], _SHOWN_LETTERS) for at in shown]
        response.grid.add(number=row.number, cells=cells, taken=row.number in layout.taken)


def _samples(content: bytes) -> list[rpc.EncodingSample]:
    """Few know an encoding by its name, but anybody knows a pupil's name when it is spelt right."""
    words = re.findall(rb"[^\0- ,;]{0,20}[\x80-\xff][^\0- ,;]*", content[:100_000])
    sample = b" ".join(list(dict.fromkeys(words))[:4])
    readings = ((encoding, text_in(sample, encoding)) for encoding in ENCODINGS if "utf-16" not in encoding)
    return [
        rpc.EncodingSample(encoding=encoding, sample=printable(read, _SHOWN_LETTERS))
        for encoding, read in readings
        if read
    ]
