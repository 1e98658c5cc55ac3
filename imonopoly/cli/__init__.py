"""The `imonopoly` command."""
