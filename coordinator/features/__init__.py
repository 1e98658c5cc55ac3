"""What the coordinator decides, one feature to a file."""
