"""Ledgers in PostgreSQL. All but `url` and `patience` need the driver, which is an extra."""
