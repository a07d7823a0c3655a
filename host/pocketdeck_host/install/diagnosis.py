"""The links of `pocketdeck doctor`'s chain that lie on the board. Nothing here changes a file."""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import TYPE_CHECKING

from pocketdeck import VERSION
from pocketdeck.saving.crash_log import LOG
from pocketdeck_host.install.shared import advice
from pocketdeck_host.install.shared.checks import check_version
from pocketdeck_host.install.shared.jobs import SAVES
from pocketdeck_host.install.shared.remote import Remote
from pocketdeck_host.portable import file_names
from pocketdeck_host.portable.errors import UserError

if TYPE_CHECKING:
    from pocketdeck_host.install.shared.remote import Job, Listing

_ON_BOARD = Path(__file__).with_name("on_board_doctor.py")
_FLASH = "run `pocketdeck flash`, which keeps the saves"
_FEWEST_FREE_BLOCKS = 4  # A new part of the saves takes a folder of two, and then its file.


class Chain:
    """Keeps what each link found, and knows which link is being tried."""

    def __init__(self, show: Callable[[str], object]) -> None:
        self.link = ""
        self._show = show

    def found(self, finding: str) -> None:
        finding = "".join(each if each.isprintable() else "?" for each in finding)
        self._show(f"{self.link + ':':<14}{finding}")


def examine(port: str, chain: Chain) -> Job[None]:
    """Raises UserError at the first link that is broken."""
    remote = Remote(port)
    interpreter = yield from remote.identify()
    chain.found(f"MicroPython on {interpreter.machine}")

    chain.link = "version"
    check_version(interpreter)
    chain.found(interpreter.release)

    chain.link = "boot.py"
    yield from remote.reset()
    if remote.boot_starts_a_watchdog:
        raise UserError(advice.BOOT_WATCHDOG)
    listing = yield from remote.list_files(SAVES)
    chain.found("returns" if "boot.py" in listing else "none")

    chain.link = "install"
    chain.found((yield from _install(remote, listing)))

    chain.link = "free space"
    block_size, free_blocks = yield from remote.space()
    free = f"{free_blocks * block_size // 1024} KB"
    if free_blocks < _FEWEST_FREE_BLOCKS:
        raise UserError(f"only {free} is free, too little to save in; {advice.FREE_SOME_SPACE}")
    chain.found(free)

    chain.link = "crash log"
    log = f"{SAVES}/{LOG}"
    chain.found(_crashes((yield from remote.read(log))) if listing.get(log) else "empty")

    chain.link = "button B"
    if (yield from remote.call("b_is_down")):
        raise UserError(
            "B reads as held, so the game does not start; let go of it, or check its wiring, "
            "BUTTONS_ACTIVE_HIGH and the --board that was given to `pocketdeck flash`"
        )
    chain.found("up")

    chain.link = "whole screen"
    figures = yield from remote.call("measure")
    draws = [us / 1000 for us in figures["draws_us"]]
    chain.found(
        f"{median(draws):.1f} ms for home at {figures['size'][0]}x{figures['size'][1]} "
        f"({min(draws):.1f} to {max(draws):.1f} in {len(draws)} draws)"
    )
    chain.link = "clocks"
    chain.found(f"{figures['clock_hz'] / 1e6:g} MHz, and {figures['spi_hz'] / 1e6:g} asked of SPI")
    chain.link = "free heap"
    chain.found(f"{figures['free_heap'] // 1024} KB at home")


def _install(remote: Remote, listing: Listing) -> Job[str]:
    if not listing.get(file_names.MAIN):
        raise UserError(f"the board has no main.py, so Pocketdeck is not installed; {_FLASH}")
    if not (yield from remote.starts_with(file_names.MAIN, file_names.MAIN_MARK)):
        raise UserError(f"the board's main.py is not Pocketdeck's; {_FLASH} and that file")
    if (yield from remote.starts_with(file_names.MAIN, file_names.FINISHER_MARK)):
        raise UserError(f"an upgrade was cut short, and finishes at the next start; or {_FLASH}")
    if missing := [name for name in file_names.INSTALLED if not listing.get(name)]:
        if file_names.OLD_TREE in listing and file_names.PACK in missing:
            raise UserError(f"the board has release 1, and this is {VERSION}; {_FLASH}")
        raise UserError(f"the board lacks {', '.join(missing)}; {_FLASH}")
    yield from remote.run(_ON_BOARD.read_text(encoding="utf-8") + "reply(None)")
    release = yield from remote.call("installed_release")
    if release is None:
        raise UserError(
            f"{file_names.PACK} is damaged, or this MicroPython cannot load it; {_FLASH}"
        )
    if release != VERSION:
        raise UserError(
            f"the board has Pocketdeck {release}, and this is {VERSION}; upgrade whichever is "
            "older, the board with `pocketdeck flash`"
        )
    heading = (yield from remote.read(file_names.BOARD_FILE)).decode(errors="replace")
    board = re.match(r"#.* for the board '(.*)'", heading)
    return f"Pocketdeck {release}{f' for {board[1]}' if board else ''}, and its pack is sound"


def _crashes(log: bytes) -> str:
    lines = log.decode(errors="replace").strip().splitlines() or [""]
    count = sum(line.startswith("== ") for line in lines)
    return (
        f"{count} in it, the last with {lines[-1][:100]!r}; run `pocketdeck backup saves.zip`, "
        "and attach the files that it writes to an issue"
    )
