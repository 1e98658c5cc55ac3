"""The figures of a debrief and the players' statements, which docs/teach/debrief.md defines."""

from imonopoly.reports.debrief.analysis import Analysis
from imonopoly.reports.debrief.to_protobuf import debrief

__all__ = ["Analysis", "debrief"]
