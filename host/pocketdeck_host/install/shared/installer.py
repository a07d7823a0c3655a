"""Carries out a plan so that, at every instant, the board starts a whole old game or a whole new.

New files are written and checked under other names. If only one has changed, one rename installs
it. Otherwise the deciding step is to replace main.py by the finisher, a short program that makes
the renames. They are then made from here, and if the cable is pulled first, the next start makes
the rest before anything of the game is loaded.

Where two games do not fit, the old one's code goes first. Until the deciding step, its main.py then
shows the rescue screen, which says to run the install again.
"""

from pocketdeck_host.portable.file_names import FINISHER_MARK, INSTALLED, MAIN, NEXT, OLD_MARKER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketdeck_host.install.shared.plan import Plan
    from pocketdeck_host.install.shared.remote import Job, Remote

_RENAMES = """
import os
for name in {0!r}:
    if name == {1!r} or {2!r} + name in os.listdir("/"):
        os.rename("/" + {2!r} + name, "/" + name)
""".format(INSTALLED, MAIN, NEXT)  # noqa: UP032
_FINISHER = FINISHER_MARK + _RENAMES.encode() + b'exec(open("/main.py").read())\n'


def install(remote: "Remote", plan: "Plan", sent: "Callable[[int], object]") -> "Job[None]":
    """`sent` is told the size of each piece of `plan.to_send` as it goes."""
    for path in plan.leftovers:
        yield from remote.remove(path)
    if plan.gives_way and OLD_MARKER in plan.stale:
        yield from remote.write(OLD_MARKER, b"")  # Release 1 would start on a part of its tree.
    for path in plan.gives_way:
        yield from remote.remove(path)
    for path, data in plan.set_aside.items():  # Copied, not moved: there is always a main.py.
        yield from remote.write(path, data)
    for path, data in plan.to_send.items():
        yield from remote.write(path, data, sent)
    if len(plan.changed) > 1:
        yield from remote.write(MAIN, _FINISHER)
        yield from remote.run(_RENAMES + "reply(None)")
    elif plan.changed:
        yield from remote.rename(NEXT + plan.changed[0], plan.changed[0])
    for path in plan.stale:
        yield from remote.remove(path)


def finish_last_install(remote: "Remote") -> "Job[None]":
    """If the board has not started since a cut, the finisher still needs the files that wait."""
    listing = yield from remote.list_files()
    is_waiting = MAIN in listing and NEXT + MAIN in listing
    if is_waiting and (yield from remote.starts_with(MAIN, FINISHER_MARK)):
        yield from remote.run(_RENAMES + "reply(None)")
