"""`imonopoly bench`: load on a real host over real WebSockets, and what it costs."""
