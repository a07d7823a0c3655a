"""A crash, as the terminal and a failed test tell it."""

import traceback
from pathlib import Path
from typing import Any

from pocketdeck.shell.loop import Shell
from pocketdeck_host.game_folders.importing import is_makers


def is_a_makers_crash(shell: Shell) -> bool:
    return getattr(shell.screen, "makers_line", None) is not None


def crash_report(shell: Shell) -> str:
    """For a shell that shows its crash screen."""
    system: Any = shell.device.system
    heading = (
        "your game crashed" if is_a_makers_crash(shell) else "the game crashed; please report this"
    )
    return f"{heading}:\n{system.traceback.rstrip()}"


def makers_traceback(error: Exception) -> str:
    """Empty unless it came from a maker's code. Their scripting may refuse a line."""
    paths = [frame.filename for frame in traceback.extract_tb(error.__traceback__)]
    paths += [error.filename or ""] if isinstance(error, SyntaxError) else []
    theirs = [Path(path) for path in paths if is_makers(path)]
    if not theirs or (isinstance(error, ValueError) and theirs[-1].name == "scripting.py"):
        return ""
    return "".join(traceback.format_exception(error)).rstrip()
