"""`imonopoly console`."""


def console() -> None:
    """Run a game from this terminal, in the facilitator's words of the scripts."""
    raise NotImplementedError
