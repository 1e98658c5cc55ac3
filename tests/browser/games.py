"""A hosted game: the screens that people open on it, and its facilitator's commands over gRPC."""

from playwright.sync_api import ViewportSize

from protos.commands_pb2 import Command
from protos.gateway_pb2_grpc import GatewayServiceStub
from tests.browser.devices import LAPTOP, Devices
from tests.browser.screens import Console, Phone, Screen
from tests.browser.tables import Table
from tests.support.gateway_api import GatewayApi, channel
from tests.support.hosts import Host


class Game:
    """Does over gRPC what a test is not about."""

    def __init__(self, devices: Devices, host: Host) -> None:
        self._channel = channel(host.grpc_address)
        self.api = GatewayApi(GatewayServiceStub(self._channel), host)
        self.host = host
        self._devices = devices

    def close(self) -> None:
        self._channel.close()

    def give(self, command: Command) -> None:
        answer = self.api.submit(self.api.facilitator, command).answer
        assert not answer.HasField("refusal"), answer.refusal

    def look(self, until=lambda picture: True):
        return self.api.picture(self.api.facilitator, until)

    def seat_url(self, player: str) -> str:
        return self.api.issue_key(player).url

    def offered(self, country, *kinds):
        """Waits until a table is asked something that one of `kinds` answers."""

        def answers(picture):
            commands = (action.command for action in picture.actions)
            return [one for one in commands if one.country == country and one.WhichOneof("kind") in kinds]

        return answers(self.look(answers))[0]

    def throw(self, country, *dice):
        """Returns the thrower. What the last one landed on is bought first."""
        while not (command := self.offered(country, "throw_dice", "buy", "stay")).HasField("throw_dice"):
            self.give(command)
        command.throw_dice.dice.extend(dice)
        self.give(command)
        return command.player

    def travel(self, country, to_country):
        """Sends the next thrower, who is still on GO, abroad by the first railroad."""
        self.throw(country, 2, 3)
        while not (command := self.offered(country, "travel", "buy")).HasField("travel"):
            self.give(command)
        command.travel.to_country, command.travel.square = to_country, 15
        self.give(command)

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
        self.api.until_tables_run()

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
