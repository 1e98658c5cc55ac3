"""A game whose coordinator, nodes and gateway are processes of their own."""

from contextlib import ExitStack, contextmanager

from tests.support.hosts import Program, WebServer
from tests.support.ports import free_ports


class Part(Program):
    def __init__(self, ready, *arguments):
        super().__init__(*arguments)
        self._ready = ready

    def wait_until_ready(self):
        self.address = self.wait_for(self._ready)


@contextmanager
def parts(folder, countries, *options):
    """By name. They are launched at once and the coordinator last, so each has to wait for the others."""
    port, web_port = free_ports(2)
    there = ("--coordinator", f"127.0.0.1:{port}")
    set_up = ("--port", port, "--countries", ",".join(countries), *options)
    every = {
        "gateway": WebServer("gateway", folder, *there, "--bind", "127.0.0.1", "--port", web_port),
        **{country: Part(f"Node {country}: ", "node", folder, country, *there) for country in countries},
        "coordinator": Part("Coordinator: ", "coordinator", folder, *set_up),
    }
    with ExitStack() as stack:
        for part in every.values():
            part.launch()
            stack.callback(part.stop)
        every["coordinator"].wait_until_ready()
        every["gateway"].wait_until_ready()
        yield every
