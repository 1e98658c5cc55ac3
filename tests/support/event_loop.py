"""Tests that are coroutines."""

import asyncio
from functools import wraps

from tests.support.hosts import TIMEOUT


def in_event_loop(test):
    @wraps(test)
    def run(**fixtures):
        asyncio.run(asyncio.wait_for(test(**fixtures), TIMEOUT))

    return run
