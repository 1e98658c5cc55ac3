"""The one door to a game. It stores nothing, and it alone checks who may do what."""
