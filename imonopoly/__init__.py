"""International Monopoly. What `__all__` lists is public, and keeps working from release to release."""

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
