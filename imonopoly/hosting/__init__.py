"""Running a whole game on this machine."""
