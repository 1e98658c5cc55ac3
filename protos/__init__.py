"""The one definition of commands, events, views and services, and the code generated from it."""
