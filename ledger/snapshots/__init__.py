"""Snapshots of a ledger, and the index that goes with them. Both are caches, of nothing but its log."""
