"""`pocketdeck flash`: installs or upgrades over USB, and keeps the saves."""

import argparse
import sys
from pathlib import Path

from pocketdeck import VERSION
from pocketdeck_host.boards.board import DEFAULT, Board
from pocketdeck_host.boards.files import load_board
from pocketdeck_host.commands.arguments import (
    add_board,
    add_games,
    add_language,
    add_port,
    package_to_build,
    print_cautions,
)
from pocketdeck_host.install.bootsel import Wishes, install_micropython, waiting_drive
from pocketdeck_host.install.link import connect
from pocketdeck_host.install.progress import Progress
from pocketdeck_host.install.rewiring import Rewiring
from pocketdeck_host.install.shared import jobs
from pocketdeck_host.install.shared.advice import BACK_UP, ENTER_BOOTSEL
from pocketdeck_host.install.uf2 import read_micropython
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.sources.package import Files
from pocketdeck_host.toolchain.build import build, radio_objection

_LONGEST_ANSWER = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_board(parser, default=None)
    add_port(parser)
    add_games(parser)
    add_language(parser, "a new board's language")
    summary = "do not ask before replacing a board's firmware, or removing what you added"
    parser.add_argument("--yes", action="store_true", help=summary)
    blank = parser.add_argument_group("for a board in BOOTSEL mode, which gets MicroPython first")
    image = blank.add_mutually_exclusive_group()
    image.add_argument(
        "--micropython", metavar="FILE", type=Path, help="its UF2 (default: download the latest)"
    )
    image.add_argument("--wireless", action="store_true", help="it is a Pico W or a Pico 2 W")
    blank.add_argument("--erase", action="store_true", help="erase every save and file on it too")
    blank.add_argument("--drive", metavar="DIR", type=Path, help="its drive (default: find it)")


def run(arguments: argparse.Namespace) -> None:
    board = load_board(arguments.board or DEFAULT)
    package = package_to_build(arguments)
    files, port = build(board, package=package), _port_with_micropython(arguments, board)
    wiring = Rewiring(board, bool(arguments.board), package)
    # The question waits until the board is let go, since an answer may be long in coming.
    if going := _install(files, wiring, port, arguments.yes):
        _ask_to_remove(going)
        _install(files, wiring, port, True)
    print(f"Pocketdeck {VERSION} for {wiring.title} is installed and starting.")
    if wiring.board:
        print_cautions(wiring.board)


def _install(files: Files, wiring: Rewiring, port: str | None, may_remove: bool) -> list[str]:
    """Returns what stood in the way, if it has changed nothing."""
    assert wiring.board
    going: list[str] = []
    with connect(port) as link, Progress() as progress:
        wiring.say = progress.say

        def agree(titles: list[str]) -> bool:
            going.extend(titles * (not may_remove))
            return may_remove

        objection, show = radio_objection(wiring.board), progress.show
        link.run(jobs.flash(files, objection, progress.say, show, link.port, wiring.choose, agree))
    return going


def _ask_to_remove(titles: list[str]) -> None:
    print(f"This would remove {', '.join(titles)} from the board. The saves would stay.")
    print("Go on? [y/N] ", end="", flush=True)
    answer = sys.stdin.readline(_LONGEST_ANSWER) if sys.stdin else ""
    if answer.strip().lower() not in ("y", "yes"):
        raise UserError(
            "the board was left as it is; keep each game with --game DIR and a translation with "
            "--language FILE, or remove them with --yes"
        )


def _port_with_micropython(arguments: argparse.Namespace, board: Board) -> str | None:
    port: str | None = arguments.port
    micropython = read_micropython(arguments.micropython) if arguments.micropython else None
    if drive := waiting_drive(arguments.drive, port):
        wishes = Wishes(micropython, arguments.wireless, arguments.erase, arguments.yes)
        return install_micropython(drive, board, wishes, port)
    if arguments.erase:
        raise UserError(f"--erase needs a board in BOOTSEL mode; {BACK_UP}, {ENTER_BOOTSEL}")
    if micropython or arguments.wireless:
        print("No board is in BOOTSEL mode, so its MicroPython stays.")
        print(f"To replace it, {BACK_UP}, {ENTER_BOOTSEL}.")
    return port
