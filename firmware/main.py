# Pocketdeck's main.py. The installer knows it by these first words, and replaces it.
import os
import sys

import pocketdeck_board as board
from machine import Pin

skip = Pin(board.REPL_PIN, Pin.IN, Pin.PULL_UP)
problem: "str | Exception"
try:
    if "pocketdeck_installing" in os.listdir("/"):
        problem = "incomplete"
    elif sys.implementation.version < (1, 25):
        problem = "old"
    elif not skip.value():
        problem = "repl"
    else:
        from pocketdeck.start import run

        run()
except Exception as error:  # Not KeyboardInterrupt: Ctrl-C must reach the REPL.
    problem = error

from pocketdeck_rescue import explain  # noqa: E402 - compiling it would slow every start.

explain(board, problem)
