"""What stands between the ledgers and those who play: gateway, pictures, bots and sentences."""
