"""Start-up on the board: the only module that knows both the hardware and the games.

The panel needs 120 ms after its reset, and 120 more after it is told to wake. So the reset comes
first, and each stage imports its own code during the waits. A reason to stop is raised for main.py.
"""

import sys

import __main__
import pocketdeck_loader
from pocketdeck import FIRST_LANGUAGE
from pocketdeck.games import GAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.hardware.handheld import Handheld
    from pocketdeck.hardware.parts import Board
    from pocketdeck.shell.loop import Shell

# Start-up would fill a small heap with garbage, and leave its code scattered through all of it.
_MOST_GARBAGE = 40_000


def run() -> None:
    import pocketdeck_board

    # Each import of a built-in module, such as `time`, would first search the flash for one of
    # that name. Our own are found through their package. An empty path would hide even those.
    path = sys.path[:]
    sys.path[:] = [".frozen"]
    handheld = None
    try:
        handheld = _start_the_drivers(pocketdeck_board)
        del pocketdeck_board  # So that it can be unloaded.
        _start_the_shell(handheld).run()
    finally:
        sys.path[:] = path
        if handheld:
            handheld.release()
    handheld.display.set_brightness(0)  # A soft reset freezes PWM at either level.
    from pocketdeck.hardware.power_on import note_restart

    note_restart()
    raise SystemExit("restart")


def _start_the_drivers(board: "Board") -> "Handheld":
    from pocketdeck.hardware.wires import reset_panel

    wires = reset_panel(board)
    from pocketdeck.hardware.power_on import stop_unless_it_may_start

    stop_unless_it_may_start(board)
    from pocketdeck.hardware.assemble import assemble  # Its native code needs the right chip.

    return assemble(board, wires)


def _start_the_shell(handheld: "Handheld") -> "Shell":
    handheld.system.collect()  # In a large heap, this once keeps start-up clear of its far end.
    if handheld.display.spares_memory:
        handheld.system.plug_the_false_pointer()
        handheld.system.limit_garbage(_MOST_GARBAGE)
    # These two fill the panel's first wait.
    from pocketdeck.graphics.scene import Scene  # noqa: F401
    from pocketdeck.saving.saves import Saves  # noqa: F401

    handheld.display.prepare()
    from pocketdeck.shell.loop import Shell

    shell = Shell(handheld, GAMES, FIRST_LANGUAGE)
    if FIRST_LANGUAGE != "en" and not shell.settings["language"]:
        shell.settings["language"] = FIRST_LANGUAGE  # So that it outlives a plain upgrade.
    if shell.heap.is_cramped:
        pocketdeck_loader.spare_memory()
    shell.may_restart = _began_at_power_on(handheld)
    return shell


def _began_at_power_on(handheld: "Handheld") -> bool:
    """If an editor is running main.py, a restart would end the game."""
    try:
        __main__.name_this_file()
    except (LookupError, AttributeError) as error:
        return 'File "main.py"' in handheld.system.describe(error)
    return False
