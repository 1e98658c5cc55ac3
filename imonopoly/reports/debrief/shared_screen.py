"""The debrief for a screen that the room sees. It has no statement, and tells no private rank."""

from collections.abc import Sequence

from protos.debrief_pb2 import Debrief
from protos.value_types import NOBODY


def for_shared_screen(whole: Debrief, ranking: Sequence[str], named: int) -> Debrief:
    """Of the `ranking`, only the first `named` keep their ids wherever wealth is shown.

    The others go by their place, and lists are in that order, since the seating's would give them away.
    """
    shown = Debrief()
    shown.CopyFrom(whole)
    del shown.statements[:]
    unranked = [series.id for series in whole.timeline.players if series.id not in ranking]
    places = {id: place for place, id in enumerate([*ranking, *unranked], 1)}
    ids = {id: id if place <= named else f"place-{place}" for id, place in places.items()}
    shown.ranking.extend(ids.values())
    shown.timeline.players.sort(key=lambda series: places[series.id])
    for series in shown.timeline.players:
        series.id = ids[series.id]
    for shock in shown.shocks:
        shock.players.sort(key=lambda change: (change.before - change.after, places[change.id]))
        for change in shock.players:
            change.id = ids[change.id]
    if shown.HasField("market"):
        # The sellers of a peg are named, and could be matched with a place by their fees.
        shown.market.results.sort(key=lambda result: (-result.gain, result.carried, result.revaluation))
        for result in shown.market.results:
            result.player = result.player if places[result.player] <= named else NOBODY
    return shown
