"""What each connected screen is sent, and when."""
