"""Health and metrics, for whoever runs a host or a part."""
