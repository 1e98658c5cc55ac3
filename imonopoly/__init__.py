"""International Monopoly. What `__all__` lists is public, and keeps working from release to release."""

from imonopoly.bad_input import BadInput
from imonopoly.history.verifying import Verdict, verify
from imonopoly.reports.exporting import export
from imonopoly.simulation.scripts import ScriptFailed, play_script
from imonopoly.simulation.series import Tally, simulate

__all__ = ["BadInput", "ScriptFailed", "Tally", "Verdict", "export", "play_script", "simulate", "verify"]
