"""A hosted game: the screens that people open on it, and its facilitator's commands over gRPC."""

from playwright.sync_api import ViewportSize
from tools.take_screenshots import Facilitator

from protos.commands_pb2 import Command
from tests.browser.devices import LAPTOP, Devices
from tests.browser.screens import Console, Phone, Screen
from tests.browser.tables import Table
from tests.support.hosts import Host


class Game(Facilitator):
    """Does over gRPC what a test is not about."""

    def __init__(self, devices: Devices, host: Host) -> None:
        super().__init__(host.grpc_address, host.facilitator_key)
        self.host = host
        self._devices = devices

    def send(self, **command: object) -> None:
        self.give(Command(**command))

    def seat(self, **tables: str) -> dict[str, str]:
        """`us="Ada Bo"` joins two people to that table. Returns everyone's id, by name."""
        for country, names in tables.items():
            for name in names.split():
                self.send(country=country, join={"name": name})
        return {player.name: player.id for player in self.look().world.players}

    def start_as_listed(self) -> None:
        self.send(start={"as_listed": True})

    def open_console(self) -> Console:
        return Console.open(self._devices, self.host.console_url)

    def open_table(self, country: str, size: ViewportSize = LAPTOP) -> Table:
        return Table(self._devices.open(self.look().viewer.table_urls[country], size))

    def open_projector(self, size: ViewportSize = LAPTOP) -> Screen:
        return Screen(self._devices.open(self.look().viewer.projector_url, size))

    def join(self, name: str, table: str = "", *, script: str = "") -> Phone:
        return Phone.join(self._devices, self.host.join_url, name, table, script=script)

    def start_two_americans(self, *, script: str = "") -> tuple[Console, Phone, Phone]:
        """The first phone's player throws first."""
        console = self.open_console()
        first, second = console.start(
            *(self.join(name, "United States", script=script) for name in ("Ada", "Bo"))
        )
        return console, first, second
