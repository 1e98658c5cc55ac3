"""The preview of a roster. It changes nothing."""

from collections.abc import Callable

from client.gateway.desks import Desk
from client.gateway.keys import Holder
from client.room import Room
from imonopoly.setup.roster.countries import CountryNames
from imonopoly.setup.roster.reading import read_sheets
from imonopoly.setup.roster.remarks import Problem
from imonopoly.setup.roster.sheets import sheets_in
from protos.roster_pb2 import DESCRIPTOR, ReadRosterRequest, ReadRosterResponse


def desk(room: Callable[[], Room]) -> Desk:
    return Desk(DESCRIPTOR.services_by_name["RosterService"], RosterClerk(room))


class RosterClerk:
    def __init__(self, room: Callable[[], Room]) -> None:
        self._room = room  # a host may turn to another game

    def ReadRoster(self, request: ReadRosterRequest, holder: Holder) -> ReadRosterResponse:
        countries = CountryNames(list(self._room().countries.values()))
        response = ReadRosterResponse(sheet=request.sheet)
        try:
            if len(sheets := sheets_in(request.content)) > 1:
                response.sheets.extend(sheet.name for sheet in sheets)
            reading = read_sheets(sheets, countries, sheet=request.sheet, turn_names=request.turn_names)
        except Problem as problem:
            response.problem.CopyFrom(problem.remark)
            return response
        response.sheet, response.names_can_turn = reading.sheet, reading.can_turn
        response.notes.extend(reading.notes)
        response.rows.extend(reading.rows)
        return response
