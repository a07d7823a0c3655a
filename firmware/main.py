# Pocketdeck's main.py. The installer knows it by these first words, and replaces it.
import sys


def name_this_file() -> None:
    """The traceback shows whether an editor is running this. `__file__` came only in 1.27."""
    raise LookupError


# MicroPython's own start-up leaves this here, which would keep its PIO assembler in memory.
globals().pop("rp2", None)

problem: "str | Exception"
try:
    if sys.implementation.version < (1, 25):
        raise SystemExit("old")
    from pocketdeck_loader import load_game

    load_game()()
except SystemExit as reason:
    problem = str(reason)
    if problem == "restart":
        raise
except Exception as error:  # Not KeyboardInterrupt: Ctrl-C must reach the REPL.
    problem = error

# Only now, as compiling these would slow every start.
import pocketdeck_board  # noqa: E402

from pocketdeck_rescue import explain  # noqa: E402

explain(pocketdeck_board, problem)
