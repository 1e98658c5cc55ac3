"""The desks that a host and a lone gateway both serve."""

from imonopoly.gateway.endpoints.http_api import HttpService
from imonopoly.server.games.game_catalog import GameCatalog
from imonopoly.server.http_api import archive, replay, roster, statements


def every_service(catalog: GameCatalog) -> list[HttpService]:
    return [
        archive.desk(catalog),
        replay.desk(catalog),
        roster.desk(lambda: catalog.room),
        statements.desk(catalog),
    ]
