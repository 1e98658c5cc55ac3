"""What the commands print. Names are text: nothing in them is read as markup."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from imonopoly.cli.error_messages import USER_ERRORS, message_for
from imonopoly.room import Room
from imonopoly.translator import Translator


class Terminal:
    is_log = False

    def say(self, line: str) -> None:
        try:
            print(line, flush=True)
        except OSError:
            # A game does not end because nobody reads its output, and Python would flush again on leaving.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

    def say_secret(self, line: str) -> None:
        self.say(line)

    def note_on_roster(self, note: str) -> None:
        print(note, file=sys.stderr)

    def show_standings(self, room: Room) -> None:
        world, countries = room.world(), room.countries
        players = {player.id: player for player in world.players}
        first, money = next(iter(countries)), Translator(countries=countries).money
        table = _table("Standings", "Player", "Home", "Status", "Net worth")
        for row in world.standings.players:
            player = players[row.player]
            status = "came back" if row.came_back else "removed" if player.removed else player.status
            home, worth = countries[player.home].name, money(row.steady_worth, first)
            table.add_row(*map(Text, (str(row.rank), player.name, home, status, worth)))
        self._show(table)
        if len(countries) > 1:
            table = _table("Countries", "Country", "Mean net worth")
            for nation in world.standings.countries:
                mean = money(nation.mean_steady_worth, first)
                table.add_row(str(nation.rank), Text(countries[nation.country].name), Text(mean))
            self._show(table)
        winners = (players[row.player].name for row in world.standings.players if row.rank == 1)
        self.say(f"Winner: {', '.join(winners)}")

    def _show(self, table: Table) -> None:
        with (console := Console()).capture() as drawn:
            console.print(table)
        self.say(drawn.get())


class LoggedTerminal(Terminal):
    """Prints only JSON, and never a key or a name, because a log collector keeps what it is given."""

    is_log = True

    def __init__(self) -> None:
        from imonopoly.server.logs import json_log  # slow to load, and most commands do without it

        self._log = json_log(sys.stdout)

    def say(self, line: str) -> None:
        self._log.info(line)

    def log_error(self, line: str) -> None:
        self._log.error(line)

    def say_secret(self, line: str) -> None:
        pass

    def note_on_roster(self, note: str) -> None:
        self._log.warning("The roster may have been misread; `imonopoly check` says where.")

    def show_standings(self, room: Room) -> None:
        self.say("The game is over.")


@contextmanager
def terminal_for(json_logs: bool) -> Iterator[Terminal]:
    """With JSON logs, even the message with which a command fails is printed as JSON."""
    if not json_logs:
        yield Terminal()
        return
    terminal = LoggedTerminal()
    try:
        yield terminal
    except USER_ERRORS as error:
        terminal.log_error(message_for(error))
        raise typer.Exit(2) from None


def _table(title: str, *columns: str) -> Table:
    table = Table("Rank", *columns, title=title, title_justify="left", box=None)
    table.columns[0].justify = table.columns[-1].justify = "right"
    return table
