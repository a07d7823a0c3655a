"""Turns the firmware and a board into the files of the board's filesystem."""

from pathlib import Path

from pocketdeck_host.boards.board import Board
from pocketdeck_host.boards.checks import check_for_pico_w
from pocketdeck_host.boards.firmware import firmware_module
from pocketdeck_host.languages.choosing import from_their_own_files
from pocketdeck_host.languages.rescue import rescue_words
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.portable.file_names import (
    BOARD_FILE,
    GAMES_MARK,
    LANGUAGES_MARK,
    LOADER,
    MAIN,
    PACK,
    RESCUE,
    RESCUE_WORDS,
)
from pocketdeck_host.portable.seal import sealed
from pocketdeck_host.sources.package import Files, makers_titles, package_files
from pocketdeck_host.sources.places import START_UP
from pocketdeck_host.toolchain.compiler import compile_module, compiled_package
from pocketdeck_host.toolchain.pack import CHECKER, make_pack

# These stay as source, so that they can speak up on a MicroPython that cannot load the rest.
START_UP_FILES = (MAIN, RESCUE)


def build(board: Board, architecture: str = "armv6m", package: Files | None = None) -> Files:
    """Code for armv6m runs on both chips. `package` is sources to use in place of our own."""
    return build_around(firmware_module(board).encode(), architecture, package)


def build_around(
    wiring: bytes | None, architecture: str = "armv6m", package: Files | None = None
) -> Files:
    """With no `wiring`, the loader compiles whatever BOARD_FILE it finds, which is slower."""
    package = package or package_files()
    sources = {name: (START_UP / name).read_bytes() for name in START_UP_FILES}
    if makers := makers_titles(package):
        sources[MAIN] += GAMES_MARK + "|".join(makers).encode() + b"\n"
    if languages := from_their_own_files(package):
        sources[MAIN] += LANGUAGES_MARK + "|".join(languages).encode() + b"\n"
    files = {name: sealed(source) for name, source in sources.items()}
    packed = compiled_package(architecture, package)
    packed[CHECKER] = _compiled_start_up(CHECKER, architecture)
    files[RESCUE_WORDS] = rescue_words(package)
    if wiring:
        files[BOARD_FILE] = wiring
        packed[BOARD_FILE.replace(".py", ".mpy")] = compile_module(wiring, BOARD_FILE, architecture)
    return files | {LOADER: _compiled_start_up(LOADER, architecture), PACK: make_pack(packed)}


def radio_objection(board: Board) -> str | None:
    """Why the board cannot be built on a Pico W or a Pico 2 W, if it cannot."""
    try:
        check_for_pico_w(board)
    except UserError as error:
        return str(error)
    return None


def write_tree(files: Files, root: Path) -> None:
    for name, data in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


def _compiled_start_up(name: str, architecture: str) -> bytes:
    source = (START_UP / name).with_suffix(".py")
    return compile_module(source.read_bytes(), source.name, architecture)
