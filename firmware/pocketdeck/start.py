"""Start-up on the board: the only module that knows both the hardware and the games.

The panel needs 120 ms after its reset, and 120 more after it is told to wake. So the reset comes
first, and the code loads during both waits. A reason to stop is raised for main.py.
"""

import sys

import pocketdeck_board

import __main__
from pocketdeck import FIRST_LANGUAGE
from pocketdeck.games import GAMES
from pocketdeck.hardware.chips import Chip, chip_of
from pocketdeck.hardware.power_on import note_restart, wants_repl
from pocketdeck.hardware.wires import reset_panel


def run() -> None:
    wires = reset_panel(pocketdeck_board)
    chip = _checked_chip()
    if wants_repl(pocketdeck_board, chip):
        raise SystemExit("repl")
    # Each import of a built-in module, such as `time`, would first search the flash for one of
    # that name. Our own are found through their package. An empty path would hide even those.
    path = sys.path[:]
    sys.path[:] = [".frozen"]
    handheld = None
    try:
        from pocketdeck.hardware.assemble import Handheld  # Its native code needs the right chip.

        handheld = Handheld(pocketdeck_board, wires)
        # This half of the shell fills the rest of the panel's first wait.
        from pocketdeck.shell.services import Services  # noqa: F401

        if handheld.is_cramped:  # A collection must come soon. Now, it leaves a large piece free.
            handheld.system.collect()
        handheld.display.prepare()
        from pocketdeck.shell.loop import Shell  # And this half fills its second.

        shell = Shell(handheld, GAMES, FIRST_LANGUAGE)
        if FIRST_LANGUAGE != "en" and not shell.settings["language"]:
            shell.settings["language"] = FIRST_LANGUAGE  # So that it outlives a plain upgrade.
        shell.housekeeper.may_restart = getattr(__main__, "MAY_RESTART", False)
        shell.run()
    finally:
        sys.path[:] = path
        if handheld:
            handheld.release()
    handheld.display.set_brightness(0)  # A soft reset freezes PWM at either level.
    note_restart(chip)
    raise SystemExit("restart")


def _checked_chip() -> Chip:
    machine = sys.implementation._machine
    chip = chip_of(machine)
    if not chip:
        raise SystemExit("riscv" if "RISCV" in machine else "chip")
    if sys.implementation.version < chip.oldest_micropython:
        raise SystemExit("old")
    return chip
