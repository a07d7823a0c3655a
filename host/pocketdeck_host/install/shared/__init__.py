"""All that `pocketdeck flash`, `backup` and `restore` share with the installer in the browser.

It is written in the Python that CPython and MicroPython have in common, and does no I/O. See
`remote.py` for how a caller connects it to a board.
"""
