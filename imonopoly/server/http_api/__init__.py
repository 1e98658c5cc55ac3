"""What the host does for a browser beyond playing. Each module is one service of the gateway's HTTP API."""
