"""Games that bots play in memory, for simulations and for a debrief's comparison."""
