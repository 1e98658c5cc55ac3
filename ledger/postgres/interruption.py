"""A writer waits for its database without letting the event loop run, so a signal must reach it otherwise."""

import threading

STOPPING = threading.Event()
