"""How a run ends that has no figures to give."""

TIMEOUT_SECONDS = 120


class BenchFailed(Exception):
    """The host stopped, or did not do what it was asked in time."""
