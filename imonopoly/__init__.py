"""International Monopoly. What `__all__` lists is public, and keeps working from release to release."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from client.remote.connection import ConnectionLost
    from client.remote.options import Option
    from client.remote.seat import Reply, Seat
    from imonopoly.bad_input import BadInput
    from imonopoly.comparing.comparison import Comparison, compare
    from imonopoly.history.copying import copy
    from imonopoly.history.erasing import erase
    from imonopoly.history.forking import fork
    from imonopoly.history.verifying import Verdict, verify
    from imonopoly.reports.exporting import export
    from imonopoly.seats import join
    from imonopoly.simulation.scripts import ScriptFailed, play_script
    from imonopoly.simulation.series import Tally, simulate

__all__ = [
    "BadInput",
    "Comparison",
    "ConnectionLost",
    "Option",
    "Reply",
    "ScriptFailed",
    "Seat",
    "Tally",
    "Verdict",
    "compare",
    "copy",
    "erase",
    "export",
    "fork",
    "join",
    "play_script",
    "simulate",
    "verify",
]

# Each is loaded when it is first used, so that `host` does not wait for reports, workbooks and comparisons.
_HOMES = {
    "client.remote.connection": "ConnectionLost",
    "client.remote.options": "Option",
    "client.remote.seat": "Reply Seat",
    "imonopoly.bad_input": "BadInput",
    "imonopoly.comparing.comparison": "Comparison compare",
    "imonopoly.history.copying": "copy",
    "imonopoly.history.erasing": "erase",
    "imonopoly.history.forking": "fork",
    "imonopoly.history.verifying": "Verdict verify",
    "imonopoly.reports.exporting": "export",
    "imonopoly.seats": "join",
    "imonopoly.simulation.scripts": "ScriptFailed play_script",
    "imonopoly.simulation.series": "Tally simulate",
}

if not TYPE_CHECKING:

    def __getattr__(name):
        for module, names in _HOMES.items():
            if name in names.split():
                return getattr(import_module(module), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__all__})
