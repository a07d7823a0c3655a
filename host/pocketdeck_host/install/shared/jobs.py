"""Whole tasks, from the first word with the board to the last. `remote.py` says how to run one."""

from pocketdeck.hardware.chips import has_radio
from pocketdeck_host.install.shared import advice, backup
from pocketdeck_host.install.shared.checks import check_heap, check_that_it_loads, check_version
from pocketdeck_host.install.shared.installer import finish_last_install, install
from pocketdeck_host.install.shared.plan import make_plan
from pocketdeck_host.install.shared.remote import Remote
from pocketdeck_host.install.shared.removals import what_would_go
from pocketdeck_host.install.shared.restoring import (
    fingerprints,
    newest_format,
    with_every_game_listed,
)
from pocketdeck_host.install.shared.saves import differing_parts, steps_to_restore
from pocketdeck_host.install.shared.wiring import read_wiring
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.portable.file_names import (
    BOARD_FILE,
    OLD_TREE,
    PACK,
    RESTORING,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketdeck_host.install.shared.remote import Files, Job, Listing

SAVES = "saves"


def flash(
    files: "Files",
    radio_objection: "str | None",
    say: "Callable[[str], object]",
    progress: "Callable[[int, int], object]",
    port: str = "USB",
    rewire: "Callable[[bytes, Files], Files | None] | None" = None,
    may_remove: "Callable[[list[str]], bool] | None" = None,
) -> "Job[None]":
    """`say` gets lines to show, and `progress` the bytes that have been sent and their total.

    If the board has other wiring than `files`, `rewire` is given both. It returns the files to
    install, or None to change nothing. `may_remove` is asked about what the owner added.
    """
    remote = Remote(port)
    interpreter = yield from remote.open()
    check_version(interpreter)
    check_that_it_loads(interpreter, files)
    check_heap(remote.free_heap)
    if remote.boot_starts_a_watchdog:
        raise UserError(advice.BOOT_WATCHDOG)
    say(f"Found {interpreter.machine}, MicroPython {interpreter.release}, on {port}")
    going = yield from what_would_go(remote, files)
    if going and may_remove and not may_remove(going):
        return
    wiring = yield from read_wiring(remote)
    chosen = rewire(wiring, files) if rewire and wiring not in (b"", files[BOARD_FILE]) else files
    if not chosen:
        return
    if chosen is files and radio_objection and has_radio(interpreter.machine):
        raise UserError(radio_objection)
    files = chosen
    yield from finish_last_install(remote)
    plan = yield from make_plan(remote, files)
    for name in plan.set_aside:
        say(f"The board's main.py is not as Pocketdeck wrote it, so it is kept as {name}")
    if plan.gives_way:
        say("There is no room for two games, so the old one goes first. The saves stay.")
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
    if going:
        say(f"Removed {', '.join(going)}, but no saves.")
    if plan.has_unfinished_restore:
        say(f"Note: {advice.UNFINISHED_RESTORE}.")


def read_saves(port: str = "USB") -> "Job[Files]":
    """Every file under `/saves`, by its path from there."""
    remote = Remote(port)
    yield from remote.open()
    return (yield from _saves(remote, (yield from remote.list_files(SAVES))))


def restore(saves: "Files", keep: "Callable[[Files], object]", port: str = "USB") -> "Job[Files]":
    """Returns what the board had. Before any of it is replaced, `keep` gets it as the members of
    a backup."""
    remote = Remote(port)
    yield from remote.open()
    listing = yield from remote.list_files(SAVES)
    on_board = yield from _saves(remote, listing)
    has_release_1 = OLD_TREE in listing and PACK not in listing
    if has_release_1 and newest_format(saves) > 1:
        raise UserError(advice.UPGRADE_FIRST)
    saves = with_every_game_listed(saves, on_board)
    steps = steps_to_restore(saves, on_board)
    has_begun = RESTORING in listing
    kept = (yield from remote.read(RESTORING)).decode().split() if has_begun else []
    # After a cut the board has a mixture, and all that it can lose is in the first try's copy.
    at_risk = {
        path: on_board[path]
        for path in on_board
        if path[:-2] in differing_parts(saves, on_board) and on_board[path] != saves.get(path)
    }
    if [each for each in fingerprints(at_risk) if each not in kept]:
        keep(backup.members_of(on_board, saves))
        kept = fingerprints(on_board)
    if steps:
        yield from remote.write(RESTORING, " ".join(kept).encode())
    for path, data in steps:
        if data is None:
            yield from remote.remove(SAVES + "/" + path)
        else:
            yield from remote.write(SAVES + "/" + path, data)
    if steps or has_begun:
        yield from remote.remove(RESTORING)
    return on_board


def _saves(remote: Remote, listing: "Listing") -> "Job[Files]":
    files = {backup.MIXED: b""} if RESTORING in listing else {}
    for path in sorted(listing):
        if path.startswith(SAVES + "/") and listing[path] is not None and path[-4:] != ".new":
            files[path[len(SAVES) + 1 :]] = yield from remote.read(path)
    return files


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}" + "s" * (number != 1)
