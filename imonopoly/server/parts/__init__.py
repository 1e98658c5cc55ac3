"""Coordinator, node and gateway, each as a process of its own. docs/parts.md says how to run them."""
