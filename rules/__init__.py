"""The game as Python. It runs the same on CPython and in the browser."""
