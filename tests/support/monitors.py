"""What an operator sees of a server: its monitor's port and its log."""

import json
import time
from contextlib import closing, suppress
from http.client import HTTPConnection

from prometheus_client.parser import text_string_to_metric_families

from tests.support.hosts import TIMEOUT


def eventually(condition, *programs):
    """What it gives once that is true. None of the programs may end meanwhile."""
    give_up_at = time.monotonic() + 2 * TIMEOUT
    while time.monotonic() < give_up_at and all(program.process.poll() is None for program in programs):
        with suppress(ConnectionError):
            if found := condition():
                return found
        time.sleep(0.1)
    raise AssertionError("\n\n".join(["it never came to that", *("\n".join(p.lines[-8:]) for p in programs)]))


def get(port, path, headers=()):
    with closing(HTTPConnection("127.0.0.1", port, TIMEOUT)) as connection:
        connection.request("GET", path, headers=dict(headers))
        response = connection.getresponse()
        return response.status, response.read().decode()


def metric(port, name, **labels):
    """The sum of the samples that have those labels. There must be one."""
    families = text_string_to_metric_families(get(port, "/metrics")[1])
    samples = [sample for family in families for sample in family.samples if sample.name == name]
    values = [sample.value for sample in samples if labels.items() <= sample.labels.items()]
    assert values, f"no {name} with {labels}"
    return sum(values)


def events(program):
    """Every line that it has printed must be JSON."""
    return [json.loads(line)["event"] for line in list(program.lines)]
