"""Fake drivers, scripts and an install's names, in Python that MicroPython can run too."""
