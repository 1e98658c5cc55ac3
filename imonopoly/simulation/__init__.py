"""Games that programs play for their figures: bot games, comparisons, faults and load."""
