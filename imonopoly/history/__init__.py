"""Stored games: their folder, their merged log, and what must hold in it."""
