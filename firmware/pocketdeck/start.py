"""Start-up on the board: the only module that knows both the hardware and the games.

The panel needs 120 ms after its reset, and 120 more after it is told to wake. So the reset comes
first, and the code loads during both waits.
"""

import gc
import sys

import pocketdeck_board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from pocketdeck.shell.loop import Shell

# Each module comes after those that it imports, as a nested import takes 600 bytes of stack.
_DRIVERS = (
    "compat graphics.painter hardware.lcd hardware.chip hardware.battery hardware.buttons "
    "hardware.flash hardware.pulsed hardware.system"
)
_SHELL = (
    "graphics.atlas graphics.shapes graphics.scene graphics.colours saving.save_format "
    "saving.saves saving.options shell.layout shell.screen shell.keys shell.gauge "
    "shell.widgets.menu shell.system.home shell.messages shell.sound shell.under_way"
)
# What every game needs. These load once the home screen is lit, between keys, and then stay.
_COMMON = (
    "rng saving.records shell.lifecycle.lifecycle shell.lifecycle.cartridge shell.lifecycle.menu "
    "shell.lifecycle.session shell.lifecycle.table"
)

# Left alone, MicroPython collects only when the heap is full, and by then code is strewn through
# all of it. A long save needs 3 KB in one piece, and the table of names 8 KB when it grows.
# Collecting sooner keeps the top of the heap whole. That slows loading, so after start-up it is
# done only in a heap as small as a Pico W's.
_MODULES_BETWEEN_COLLECTIONS = 10
_SMALL_HEAP_FREE = 115_000
_BYTES_BETWEEN_COLLECTIONS = 14_000


def run() -> None:
    # Each import of a built-in module, such as `time`, would first search the flash for one of
    # that name. Our own are found through their package. An empty path would hide even those.
    path = sys.path[:]
    sys.path[:] = [".frozen"]
    handheld = None
    try:
        from pocketdeck.hardware.wires import reset_panel

        wires = reset_panel(pocketdeck_board)
        _check_chip()
        # The drivers come first, so that their large buffers get the unbroken heap.
        _load(_DRIVERS, bool)
        from pocketdeck.hardware.assemble import Handheld

        handheld = Handheld(pocketdeck_board, wires)
        del reset_panel
        handheld.system.unload("pocketdeck.hardware.wires")
        handheld.system.unload("pocketdeck.hardware.chips")
        _load(_SHELL, handheld.display.prepare)
        from pocketdeck.games import GAMES
        from pocketdeck.shell.loop import Shell

        handheld.display.prepare()
        shell = Shell(handheld, GAMES)
        shell.run(get_ahead(shell))
    finally:
        sys.path[:] = path
        if handheld:
            handheld.release()


def _check_chip() -> None:
    """Before any native code loads. The error's word is a key of the rescue screen's messages."""
    from pocketdeck.hardware.chips import chip_of

    machine = sys.implementation._machine
    chip = chip_of(machine)
    if not chip:
        raise RuntimeError("riscv" if "RISCV" in machine else "chip")
    if sys.implementation.version < chip.oldest_micropython:
        raise RuntimeError("old")


def get_ahead(shell: "Shell") -> "Iterator[None]":
    """Work for the moments after the home screen lights, in pieces that keep no key waiting."""
    if shell.device.system.free_memory() < _SMALL_HEAP_FREE:
        gc.threshold(_BYTES_BETWEEN_COLLECTIONS)
    for module in _COMMON.split():
        yield
        shell.keep("pocketdeck." + module)
    shell.device.system.collect()


def _load(modules: str, between: "Callable[[], object]") -> None:
    for count, module in enumerate(modules.split()):
        if count % _MODULES_BETWEEN_COLLECTIONS == 0:
            gc.collect()
        between()
        __import__("pocketdeck." + module)
