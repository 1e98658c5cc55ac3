"""Those who play without a browser: the typed client, the terminal, bots and game scripts."""
