"""How the coordinator's events change its state. Nothing here decides."""

from coordinator.evolve import dealings, facilitating, people

EVOLUTION = people.evolves | dealings.evolves | facilitating.evolves
