"""How a board's events change its state. Nothing here decides: a stored game must fold the same for ever."""

from board_node.evolve import border, holdings, moves

EVOLUTION = moves.evolves | holdings.evolves | border.evolves
