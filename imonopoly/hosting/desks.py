"""The desks that a host and a lone gateway both serve."""

from client.gateway.desks import Desk
from imonopoly.desks import archive, replay, roster, statements
from imonopoly.hosting.shelf import Shelf


def every_desk(shelf: Shelf) -> list[Desk]:
    return [archive.desk(shelf), replay.desk(shelf), roster.desk(lambda: shelf.room), statements.desk(shelf)]
