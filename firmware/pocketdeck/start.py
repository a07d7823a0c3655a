"""Start-up on the board: the only module that knows both the hardware and the games."""

import pocketdeck_board

from pocketdeck.hardware.assemble import Handheld


def run() -> None:
    # The drivers come first: their large buffers get the unbroken heap, and the panel sits out
    # its reset while the rest loads.
    handheld = Handheld(pocketdeck_board)
    try:
        from pocketdeck.games import GAMES
        from pocketdeck.shell.loop import Shell

        Shell(handheld, GAMES).run()
    finally:
        handheld.release()
