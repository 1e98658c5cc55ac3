"""Ledgers in PostgreSQL. All but `url` and `interruption` need the driver, which is an extra."""
