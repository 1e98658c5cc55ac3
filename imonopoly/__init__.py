"""International Monopoly. What `__all__` lists is public, and keeps working from release to release."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from imonopoly.bad_input import BadInput
    from imonopoly.players.scripts.runner import ScriptFailed, play_script
    from imonopoly.players.typed_client.connection import ConnectionLost
    from imonopoly.players.typed_client.joining import join
    from imonopoly.players.typed_client.options import Option
    from imonopoly.players.typed_client.seat import Reply, Seat
    from imonopoly.reports.exporting import export
    from imonopoly.simulation.comparing.comparison import Comparison, compare
    from imonopoly.simulation.series import Tally, simulate
    from imonopoly.storage.copying import copy
    from imonopoly.storage.erasing import erase
    from imonopoly.storage.forking import fork
    from imonopoly.storage.verifying import Verdict, verify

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
    "imonopoly.players.typed_client.connection": "ConnectionLost",
    "imonopoly.players.typed_client.options": "Option",
    "imonopoly.players.typed_client.seat": "Reply Seat",
    "imonopoly.bad_input": "BadInput",
    "imonopoly.simulation.comparing.comparison": "Comparison compare",
    "imonopoly.storage.copying": "copy",
    "imonopoly.storage.erasing": "erase",
    "imonopoly.storage.forking": "fork",
    "imonopoly.storage.verifying": "Verdict verify",
    "imonopoly.reports.exporting": "export",
    "imonopoly.players.typed_client.joining": "join",
    "imonopoly.players.scripts.runner": "ScriptFailed play_script",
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
