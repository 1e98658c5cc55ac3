"""Bots see the same views as people, and choose among the same actions."""

from client.bots.troupe import Troupe

__all__ = ["Troupe"]
