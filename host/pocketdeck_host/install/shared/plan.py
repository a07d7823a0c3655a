"""Works out what an install must do, and whether the board has room. It changes nothing."""

from pocketdeck_host.install.shared.advice import FREE_SOME_SPACE
from pocketdeck_host.portable import file_names
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.portable.file_names import DRAFT, MAIN, NEXT, OLD_MARKER, PACK
from pocketdeck_host.portable.seal import is_as_built

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck_host.install.shared.remote import Files, Job, Listing, Remote

SPARE_BLOCKS = 12  # For folders that outgrow their blocks, and for the next saves.
_SPARE_IN_PLACE = 4  # The old game's smaller files give back more, as the new ones replace them.
_POINTER_BYTES = 8  # On average, of each block of a littlefs file.


class Plan:
    def __init__(self) -> None:
        self.leftovers: list[str] = []  # Of an install that was cut short, and of no use.
        self.gives_way: list[str] = []  # The old game's code, if there is no room for both.
        self.set_aside: Files = {}  # A main.py that is not ours or was edited, under its new name.
        self.changed: list[str] = []  # If there are several, they end with main.py.
        self.to_send: Files = {}  # By the name under which each waits.
        self.stale: list[str] = []  # Release 1's. Each folder comes after what was in it.
        self.has_unfinished_restore = False


def make_plan(remote: "Remote", files: "Files") -> "Job[Plan]":
    listing = yield from remote.list_files(file_names.OLD_TREE)
    plan = Plan()
    for name in file_names.INSTALLED:
        if not (yield from _has(remote, listing, name, files[name])):
            plan.changed.append(name)
    if MAIN in plan.changed:
        plan.set_aside = yield from _foreign_main(remote, listing)
    elif len(plan.changed) > 1:
        plan.changed.append(MAIN)  # It gives way to the finisher for a moment.
    ready = []
    for name in plan.changed:
        if (yield from _has(remote, listing, NEXT + name, files[name])):
            ready.append(NEXT + name)
        else:
            plan.to_send[NEXT + name] = files[name]
    ours = [DRAFT] + [NEXT + name for name in file_names.INSTALLED]
    plan.leftovers = [path for path in ours if path in listing and path not in ready]
    plan.stale = _release_1(listing)
    plan.has_unfinished_restore = file_names.RESTORING in listing
    if plan.changed:
        block_size, free_blocks = yield from remote.space()
        _find_room(plan, listing, block_size, free_blocks)
    return plan


def _has(remote: "Remote", listing: "Listing", path: str, data: bytes) -> "Job[bool]":
    return listing.get(path) == len(data) and (yield from remote.holds(path, data))


def _foreign_main(remote: "Remote", listing: "Listing") -> "Job[Files]":
    main = (yield from remote.read(MAIN)) if listing.get(MAIN) else b""
    if not main or is_as_built(main) or main.startswith(file_names.FINISHER_MARK):
        return {}
    name, number = "main_before_pocketdeck.py", 1
    # An install that was cut short may have made the copy already.
    while name in listing and not (yield from _has(remote, listing, name, main)):
        number += 1
        name = f"main_before_pocketdeck_{number}.py"
    return {name: main}


def _release_1(listing: "Listing") -> "list[str]":
    """A file of a kind that release 1 never wrote stays, and so do the folders around it."""
    stale: list[str] = []
    kept: list[str] = []
    for path in sorted(listing, reverse=True):
        if (path + "/").startswith(file_names.OLD_TREE + "/"):
            if listing[path] is None:
                is_ours = not any(other.startswith(path + "/") for other in kept)
            else:
                is_ours = path.rpartition(".")[2] in file_names.OLD_SUFFIXES
            if is_ours:
                stale.append(path)
            else:
                kept.append(path)
    return stale + [OLD_MARKER] * (OLD_MARKER in listing)


def _find_room(plan: Plan, listing: "Listing", block_size: int, free_blocks: int) -> None:
    """The old game stays until the new one is whole, unless only one of them fits."""

    def blocks_of(paths: list[str]) -> int:
        """At least. A folder takes two, and a very small file lies within its folder's."""
        sizes = [2 * block_size if listing[path] is None else listing[path] or 0 for path in paths]
        return sum(-(-size // block_size) for size in sizes if size > block_size // 8)

    room = block_size - _POINTER_BYTES
    writes = list(plan.to_send.values()) + list(plan.set_aside.values())
    needed = SPARE_BLOCKS + sum((len(data) + room - 1) // room for data in writes)
    free_blocks += blocks_of(plan.leftovers)
    if needed <= free_blocks:
        return
    plan.gives_way = [path for path in plan.stale if path != OLD_MARKER]
    plan.stale = [OLD_MARKER] if plan.stale else []
    if PACK in listing and PACK in plan.changed:
        plan.gives_way.append(PACK)
    free_blocks += blocks_of(plan.gives_way)
    needed -= SPARE_BLOCKS - _SPARE_IN_PLACE if plan.gives_way else 0
    if needed > free_blocks:
        raise UserError(
            f"there is no space on the board: the install needs {needed * block_size // 1024} KB "
            f"and can have {free_blocks * block_size // 1024} KB, so nothing was changed; "
            f"install fewer games of your own, or {FREE_SOME_SPACE}"
        )
