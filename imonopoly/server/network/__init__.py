"""Where a server listens, and the address at which the room reaches it."""
