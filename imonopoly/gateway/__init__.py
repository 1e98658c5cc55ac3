"""The only way into a game. It stores nothing, and `permissions` checks every call that it takes."""
