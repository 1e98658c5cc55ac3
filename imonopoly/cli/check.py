"""`imonopoly check`."""


def check() -> None:
    """Read a config, roster or board file, and say what it understood."""
    raise NotImplementedError
