"""A facilitator's own edition: one TOML file, in the format of board_node/editions."""

from collections.abc import Callable

from protos.game_pb2 import Edition

Finder = Callable[[str], Edition]  # gives the board that a file's name stands for
