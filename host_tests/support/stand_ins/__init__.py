"""Runs the board's own start-up and drivers on CPython, against stand-ins for a Pico."""
