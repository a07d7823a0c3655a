"""Fake drivers and the script runner, in the Python that CPython and MicroPython share."""
