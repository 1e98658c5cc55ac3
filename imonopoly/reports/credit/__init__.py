"""Credit for taking part: who did what, its points, and the files that gradebooks import."""
