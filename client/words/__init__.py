"""The words of a game script that act: each line becomes a command. docs/scripts.md lists them."""

from client.words.facilitator import FACILITATOR_WORDS
from client.words.line import Line, Unknown, Unreadable
from client.words.players import PLAYER_WORDS, player_command

__all__ = ["FACILITATOR_WORDS", "PLAYER_WORDS", "Line", "Unknown", "Unreadable", "player_command"]
