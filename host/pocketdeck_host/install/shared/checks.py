"""Whether a board's MicroPython can run the game."""

from pocketdeck.hardware.chips import chip_of
from pocketdeck_host.install.shared.advice import GET_MICROPYTHON
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.portable.file_names import PACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck_host.install.shared.remote import Files, Interpreter

# The game's peak is 168,000 bytes, and it needs 8,000 more in one piece. A Pico W has 193,000.
LEAST_HEAP = 178_000
_ARM_THUMB = range(4, 9)  # The kinds of native code, by MicroPython's numbers, that include ours.


def check_version(interpreter: "Interpreter") -> None:
    chip = chip_of(interpreter.machine)
    if not chip:
        raise UserError(
            "the board has the RISC-V build of MicroPython, and the game needs the Arm one; "
            + GET_MICROPYTHON
        )
    if interpreter.version < chip.oldest_micropython:
        oldest = ".".join(map(str, chip.oldest_micropython))
        raise UserError(
            f"MicroPython {interpreter.release} is too old, as the game needs {oldest} on the "
            f"{chip.name}; {GET_MICROPYTHON}"
        )


def check_that_it_loads(interpreter: "Interpreter", files: "Files") -> None:
    """The pack's header gives the .mpy format of its modules, as `sys.implementation._mpy` does."""
    if files[PACK][4] != interpreter.mpy & 0xFF or files[PACK][5] != interpreter.mpy >> 8 & 3:
        raise UserError(
            f"MicroPython {interpreter.release} cannot load this release's compiled files; "
            "upgrade pocketdeck, or install an earlier MicroPython from micropython.org/download"
        )
    if interpreter.mpy >> 10 & 15 not in _ARM_THUMB:
        raise UserError("this MicroPython was built without native code; " + GET_MICROPYTHON)


def check_heap(free: "int | None") -> None:
    if free is not None and free < LEAST_HEAP:
        raise UserError(
            f"this MicroPython leaves {free // 1024} KB of memory, and the game needs "
            f"{LEAST_HEAP // 1024}; remove any boot.py that keeps memory, or {GET_MICROPYTHON}"
        )
