"""`imonopoly host`: one port, and behind it one game at a time."""
