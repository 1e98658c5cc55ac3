"""Imported once, by the process from which each teacher's is forked, so that all share its memory."""

import gc
from contextlib import suppress

from imonopoly.server.school import teacher_host  # noqa: F401
from ledger.snapshots.snapshot import code_version

with suppress(ImportError):  # the driver is an extra
    from imonopoly.server.school import database_tables  # noqa: F401
    from imonopoly.storage import database  # noqa: F401

code_version()  # of the code as it is loaded now, even if an upgrade replaces its files later
gc.collect()
gc.freeze()  # a collection writes to every object that it looks at, and so would copy its page
