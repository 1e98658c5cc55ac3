"""A ledger in a running server. The writer is synchronous, and only this package gives it an event loop."""
