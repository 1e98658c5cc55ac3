"""Games without a network: scripts and bot games, on the same cores as a hosted one."""
