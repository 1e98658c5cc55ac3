"""What a stored game is turned into for people and spreadsheets."""
