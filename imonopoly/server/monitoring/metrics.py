"""A process's counts in Prometheus's terms. All the work is done at a scrape, and none at a move."""

from collections.abc import Awaitable, Callable, Iterator, Mapping
from itertools import accumulate
from typing import Any

from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector
from starlette.requests import Request
from starlette.responses import Response

from imonopoly.gateway.identity import Role
from imonopoly.gateway.updates.presence import Presence
from imonopoly.server.monitoring.process_status import ProcessStatus
from ledger.serving.counters import BOUNDS_SECONDS, Durations
from ledger.serving.node import Node

Nodes = Mapping[str, Node[Any]]


def scraper(process_status: ProcessStatus) -> Callable[[Request], Awaitable[Response]]:
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    registry.register(_GameCollector(process_status))

    async def scrape(request: Request) -> Response:
        return Response(generate_latest(registry), media_type=CONTENT_TYPE_PLAIN_0_0_4)

    return scrape


class _GameCollector(Collector):
    def __init__(self, process_status: ProcessStatus) -> None:
        self._status = process_status

    def collect(self) -> Iterator[Metric]:
        status = self._status
        yield GaugeMetricFamily("imonopoly_ready", "1 once it has all it needs.", not status.waiting_for)
        if nodes := {node.ledger.name: node for node in status.nodes()}:
            yield _commands(nodes)
            yield from _durations(nodes)
            yield from _positions(nodes)
            yield _halted(nodes)
        if status.presence:
            yield _connections(status.presence())


def _commands(nodes: Nodes) -> Metric:
    commands = CounterMetricFamily("imonopoly_commands", "Commands decided.", labels=["ledger", "outcome"])
    for name, node in nodes.items():
        commands.add_metric([name, "accepted"], node.counters.accepted)
        commands.add_metric([name, "refused"], node.counters.refused)
    return commands


def _durations(nodes: Nodes) -> Iterator[Metric]:
    yield _histogram(
        "imonopoly_commit_seconds",
        "From taking up an accepted command until it is stored.",
        {name: node.counters.commits for name, node in nodes.items()},
    )
    yield _histogram(
        "imonopoly_follower_lag_seconds",
        "From a border event's commit until this ledger has stored its reaction.",
        {name: node.counters.lags for name, node in nodes.items()},
    )


def _histogram(name: str, meaning: str, by_ledger: Mapping[str, Durations]) -> Metric:
    histogram = HistogramMetricFamily(name, meaning, labels=["ledger"])
    bounds = [*(str(float(bound)) for bound in BOUNDS_SECONDS), "+Inf"]
    for ledger, durations in by_ledger.items():
        buckets = list(zip(bounds, accumulate(durations.counts), strict=True))
        histogram.add_metric([ledger], buckets, durations.seconds)
    return histogram


def _positions(nodes: Nodes) -> Iterator[Metric]:
    """A follower that is down reports no lag. It shows in the difference of these two."""
    labels = ["source", "follower"]
    sent = GaugeMetricFamily("imonopoly_sent_position", "Of the last border event sent.", labels=labels)
    followed = GaugeMetricFamily("imonopoly_followed_position", "Of the last one followed.", labels=labels)
    for name, node in nodes.items():
        for other in node.partners():
            sent.add_metric([name, other], node.ledger.last_sent(other))
            followed.add_metric([other, name], node.ledger.followed(other))
    yield from (sent, followed)


def _halted(nodes: Nodes) -> Metric:
    halted = GaugeMetricFamily("imonopoly_halted", "1 if the ledger's last write failed.", labels=["ledger"])
    for name, node in nodes.items():
        halted.add_metric([name], node.halted)
    return halted


def _connections(presence: Presence) -> Metric:
    connections = GaugeMetricFamily("imonopoly_connections", "Screens that are watching.", labels=["role"])
    for role in Role:
        connections.add_metric([role], sum(count for (its, _), count in presence.here.items() if its is role))
    return connections
