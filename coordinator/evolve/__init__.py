"""How the coordinator's events change its state. Nothing here decides."""

from coordinator.evolve import dealings, people

EVOLUTION = people.evolves | dealings.evolves
