"""Games under faults: the real writers, cores and following code, driven by one seeded scheduler."""
