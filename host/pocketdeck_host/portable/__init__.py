"""Host code that also runs on MicroPython, so that scripts play alike on both."""
