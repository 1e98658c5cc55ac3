"""`imonopoly replay`."""


def replay() -> None:
    """Serve the replay of a game."""
    raise NotImplementedError
