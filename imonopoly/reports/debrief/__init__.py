"""The figures of a debrief and the players' statements, which docs/debrief.md defines."""

from imonopoly.reports.debrief.message import debrief
from imonopoly.reports.debrief.study import Study

__all__ = ["Study", "debrief"]
