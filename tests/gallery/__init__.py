"""Draws every screen in its main states, and checks each for overlap and cut text."""
