"""Carries out a plan, in an order that is safe to cut short at any step.

The board either starts as it did before, or says that the install is incomplete, or has the whole
of the new game.
"""

from collections.abc import Callable

from pocketdeck_host.build import BOARD_FILE, START_UP_FILES
from pocketdeck_host.install.link import DRAFT, Link
from pocketdeck_host.install.plan import INCOMPLETE, MAIN, Plan


def install(link: Link, plan: Plan, sent: Callable[[int], object]) -> None:
    """`sent` is told the size of each piece of `plan.changed` as it goes."""
    # main.py needs the others in order to speak, so it follows them.
    start_up = [BOARD_FILE, *(name for name in START_UP_FILES if name != MAIN), MAIN]
    link.write(INCOMPLETE, b"")
    for path, data in plan.set_aside.items():  # Copied, not moved: there is always a main.py.
        link.write(path, data)
    for path in start_up:
        if path in plan.changed:
            link.write(path, plan.changed[path], sent)
    for path in plan.stale:
        if path != DRAFT:  # The first write used that one up.
            link.remove(path)
    for path, data in plan.changed.items():
        if path not in start_up:
            link.write(path, data, sent)
    link.remove(INCOMPLETE)
