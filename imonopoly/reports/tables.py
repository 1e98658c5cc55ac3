"""The rows of the exported tables, which `columns` defines."""

from collections.abc import Iterator
from dataclasses import dataclass

from board_node.rules.holdings import worth_by_player
from coordinator.features import ending
from coordinator.features.market.loans import with_market
from coordinator.view import names
from imonopoly.reports import market_tables, poll_tables
from imonopoly.reports.columns import Cells, seconds
from imonopoly.reports.credit.list_ids import best_heading
from imonopoly.reports.credit.participation import Mover, Participant, participants
from imonopoly.reports.debrief import Analysis
from imonopoly.reports.event_tables import EventTables
from imonopoly.storage.record import Record, Replay
from imonopoly.storage.renumbering.random_numbers import pseudonyms
from ledger.money import net_worth, rounded_down
from protos.ledger_pb2 import Paper


@dataclass(frozen=True)
class ExportedRows:
    rows: dict[str, list[Cells]]  # by the table's name
    names: dict[str, str]  # by the player's id


def tables(record: Record, analysis: Analysis) -> ExportedRows:
    from_events = EventTables(record)
    replay = from_events.replay
    world, named = replay.world, names(replay.world, record.personal_data)
    people = participants(record)
    heading = best_heading(people)
    list_ids = {person.player: person.details.get(heading, "") for person in people}
    rows: dict[str, list[Cells]] = {
        "transactions": from_events.transactions,
        "moves": from_events.moves,
        "accounts": [
            [id, country, board.cash(id)] for id in world.players for country, board in replay.boards.items()
        ],
        "deeds": list(_deeds(replay)),
        "rates": [[c, world.nations[c].country.edition.currency, rate] for c, rate in world.rates.items()],
        "revaluations": from_events.revaluations,
        "standings": list(_standings(replay, named, pseudonyms(record), list_ids)),
        "participation": [_participation(person, list_ids[person.player]) for person in people],
        "details": [
            [id, detail.heading, detail.value]
            for id in world.players
            for detail in record.personal_data.get(id, Paper()).details
        ],
        "journeys": from_events.journeys,
        "ballots": from_events.ballots,
        "rate_changes": from_events.rate_changes,
        "net_worth": list(_net_worth(analysis)),
        "notes": from_events.notes,
        "questions": list(poll_tables.questions(analysis, record)),
        "answers": list(poll_tables.answers(record, world)),
        "market_prices": list(market_tables.prices(analysis.market)),
        "market_orders": list(market_tables.orders(analysis.market)),
        "market_events": list(market_tables.events(analysis.market)),
    }
    return ExportedRows(rows, named)


def _participation(person: Participant, list_id: str) -> Cells:
    came: Cells = [0, ""] if person.came_ms is None else [1, seconds(person.came_ms)]
    moves = [person.moves[mover] for mover in (Mover.SELF, Mover.DEADLINE, Mover.BOT)]
    return [person.player, person.name, list_id, *came, *moves, len(person.answered)]


def _net_worth(analysis: Analysis) -> Iterator[Cells]:
    """Yields the same series that the debrief's charts show."""
    for sample in analysis.samples:
        when: Cells = [sample.moment.seq, seconds(sample.moment.game_ms)]
        for player, home in sample.homes.items():
            worths = sample.net_worth(player), sample.steady_worth(player)
            yield [*when, player, home, *map(rounded_down, worths)]


def _deeds(replay: Replay) -> Iterator[Cells]:
    for country, board in replay.boards.items():
        for number, deed in board.deeds.items():
            square = board.squares[number]
            prices = square.price, square.house_cost
            yield [country, number, square.name, deed.owner, *prices, deed.houses, int(deed.mortgaged)]


def _standings(
    replay: Replay, named: dict[str, str], aliases: dict[str, str], list_ids: dict[str, str]
) -> Iterator[Cells]:
    """An unfinished game is ranked as it stands."""
    world = replay.world
    held = {country: worth_by_player(board) for country, board in replay.boards.items()}
    standings = world.standings or ending.standings(world, held)
    counted = with_market(world, held)
    for row in standings.players:
        player = world.players[row.player]
        yield [
            row.rank,
            player.id,
            named[player.id],
            player.home,
            player.status,
            row.net_worth,
            " ".join(player.citizenships),
            rounded_down(net_worth(player.id, counted, world.rates) * world.unit),
            aliases[player.id],
            list_ids.get(player.id, ""),
            int(player.bot or player.had_stand_in),
        ]
