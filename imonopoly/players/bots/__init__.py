"""Bots see the same views as people, and choose among the same actions."""

from imonopoly.players.bots.bot_pool import BotPool

__all__ = ["BotPool"]
