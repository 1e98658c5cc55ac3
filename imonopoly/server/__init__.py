"""The processes that run a game: `host` on one laptop, or its parts on many machines."""
