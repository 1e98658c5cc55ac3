"""Coordinator, node and gateway, each as a process of its own."""
