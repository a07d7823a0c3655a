"""Whole tasks, from the first word with the board to the last. `remote.py` says how to run one."""

from pocketdeck.hardware.chips import has_radio
from pocketdeck_host.install.shared import advice, backup
from pocketdeck_host.install.shared.checks import check_that_it_loads, check_version
from pocketdeck_host.install.shared.installer import finish_last_install, install
from pocketdeck_host.install.shared.plan import make_plan
from pocketdeck_host.install.shared.remote import Remote
from pocketdeck_host.install.shared.saves import differing_parts, parts, steps_to_restore
from pocketdeck_host.portable.errors import UserError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketdeck_host.install.shared.remote import Files, Job

SAVES = "saves"


def flash(
    files: "Files",
    radio_objection: "str | None",
    say: "Callable[[str], object]",
    progress: "Callable[[int, int], object]",
    port: str = "USB",
) -> "Job[None]":
    """`say` gets lines to show, and `progress` the bytes that have been sent and their total."""
    remote = Remote(port)
    interpreter = yield from remote.open()
    check_version(interpreter)
    check_that_it_loads(interpreter, files)
    if radio_objection and has_radio(interpreter.machine):
        raise UserError(radio_objection)
    if remote.boot_starts_a_watchdog:
        raise UserError(advice.BOOT_WATCHDOG)
    say(f"Found {interpreter.machine}, MicroPython {interpreter.release}, on {port}")
    yield from finish_last_install(remote)
    plan = yield from make_plan(remote, files)
    for name in plan.set_aside:
        say(f"The board's main.py is not Pocketdeck's, so it is kept as {name}")
    done, total = 0, sum(map(len, plan.to_send.values()))
    if total:
        say(f"Copying {_counted(len(plan.to_send), 'file')}, {(total + 1023) // 1024} KB")

    def sent(count: int) -> None:
        nonlocal done
        done += count
        progress(done, total)

    yield from install(remote, plan, sent)
    removed = f", and removed {_counted(len(plan.stale), 'stale file')}" if plan.stale else ""
    say(("Verified every file" if plan.changed else "Every file is up to date") + removed + ".")


def read_saves(port: str = "USB") -> "Job[Files]":
    """Every file under `/saves`, by its path from there."""
    remote = Remote(port)
    yield from remote.open()
    return (yield from _saves(remote))


def restore(saves: "Files", keep: "Callable[[Files], object]", port: str = "USB") -> "Job[Files]":
    """Returns what the board had. Before any of it is replaced, `keep` gets it as the members of
    a backup."""
    remote = Remote(port)
    yield from remote.open()
    on_board = yield from _saves(remote)
    if set(differing_parts(saves, on_board)).intersection(parts(on_board)):
        keep(backup.members_of(on_board))
    for path, data in steps_to_restore(saves, on_board):
        if data is None:
            yield from remote.remove(SAVES + "/" + path)
        else:
            yield from remote.write(SAVES + "/" + path, data)
    return on_board


def _saves(remote: Remote) -> "Job[Files]":
    files = {}
    listing = yield from remote.list_files(SAVES)
    for path in sorted(listing):
        if path.startswith(SAVES + "/") and listing[path] is not None and path[-4:] != ".new":
            files[path[len(SAVES) + 1 :]] = yield from remote.read(path)
    return files


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}" + "s" * (number != 1)
