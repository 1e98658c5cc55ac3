"""The HTTP services that a host and a lone gateway both have."""

from collections.abc import Callable

from imonopoly.gateway.endpoints.http_api import HttpService
from imonopoly.gateway.ledger_connections import LedgerConnections
from imonopoly.server.games.game_catalog import GameCatalog
from imonopoly.server.http_api import archive, comparison, credit, presentation, replay, roster, statements


def every_service(catalog: GameCatalog, connections: Callable[[], LedgerConnections]) -> list[HttpService]:
    return [
        archive.service(catalog),
        comparison.service(catalog),
        credit.service(catalog),
        presentation.service(catalog),
        replay.service(catalog),
        roster.service(connections),
        statements.service(catalog),
    ]
