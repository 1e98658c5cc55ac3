"""One national board: its state, its rules, and the gRPC node that serves them."""
