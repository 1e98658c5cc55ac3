"""Finding, making and opening the game that a server runs."""
