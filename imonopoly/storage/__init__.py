"""Stored games: a folder or a database, its merged log, and what must hold in it."""
