"""The words of a game script that act: each line becomes a command. docs/develop/scripts.md lists them."""

from imonopoly.players.scripts.facilitator_words import FACILITATOR_WORDS
from imonopoly.players.scripts.line import Line, Unknown, Unreadable
from imonopoly.players.scripts.player_words import PLAYER_WORDS, player_command

__all__ = ["FACILITATOR_WORDS", "PLAYER_WORDS", "Line", "Unknown", "Unreadable", "player_command"]
