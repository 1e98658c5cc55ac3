"""The game in a terminal, in the words of the scripts."""
