"""What the coordinator and the boards share: the log, its single writer, the clock and money."""
