"""Rule sets or settings side by side, over many simulated games."""
