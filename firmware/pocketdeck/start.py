"""Start-up on the board: the only module that knows both the hardware and the games."""

import sys

import pocketdeck_board


def run() -> None:
    # Each import of a built-in module, such as `time`, would first search the flash for one of
    # that name. Our own are found through their package. An empty path would hide even those.
    path = sys.path[:]
    sys.path[:] = [".frozen"]
    try:
        _play()
    finally:
        sys.path[:] = path


def _play() -> None:
    # The drivers come first: their large buffers get the unbroken heap, and the panel sits out
    # its reset while the rest loads.
    from pocketdeck.hardware.assemble import Handheld

    handheld = Handheld(pocketdeck_board)
    try:
        from pocketdeck.games import GAMES
        from pocketdeck.shell.loop import Shell

        Shell(handheld, GAMES).run()
    finally:
        handheld.release()
