"""Writes a build into a folder, replacing and removing only what an earlier build made there."""

import os
from contextlib import suppress
from pathlib import Path

from pocketdeck_host.files.writing import start_of, write_whole
from pocketdeck_host.install.rewiring import shipped_board_with
from pocketdeck_host.install.shared.wiring import LARGEST_BYTES, Wiring
from pocketdeck_host.portable import file_names
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.portable.seal import is_as_built
from pocketdeck_host.sources.package import Files

# How each file has started, in every release.
_MARKS = {
    file_names.BOARD_FILE: file_names.BOARD_MARK.encode(),
    file_names.MAIN: file_names.MAIN_MARK,
    file_names.RESCUE: b'"""Says on the screen and at the REPL why the game is not running.',
    file_names.RESCUE_WORDS: b"H\xc7",  # The header of zlib.
    file_names.LOADER: b"M\x06",
    file_names.PACK: b"PDK",
}
_CURE = "move it, or name another folder for --out"
_RELEASE_1_ART = {
    "graphics": ("common", "large"),
    "shell": ("home",),
    "games/pyramid": ("bank", "cards"),
    "games/set": ("large", "medium", "small", "tiny", "narrow"),
}


def fill_folder(out: Path, files: Files) -> None:
    _check_that_nothing_is_lost(out, files)
    # The board's file is first, as it shows that the others are from a build and are not sources.
    for name in _MARKS:
        write_whole(out / name, files[name])
    _remove_release_1(out / file_names.OLD_TREE)


def _check_that_nothing_is_lost(out: Path, files: Files) -> None:
    if out.exists() and not out.is_dir():
        raise UserError(f"{out} is a file; name a folder for --out")

    def is_ours(name: str) -> bool:
        start = start_of(out / name, 100)
        return start is not None and start.startswith((_MARKS[name], files[name][:100]))

    was_built = is_ours(file_names.BOARD_FILE)
    for name in (*_MARKS, file_names.OLD_TREE):
        if not os.path.lexists(out / name):
            continue
        if not (was_built and (name not in _MARKS or is_ours(name))):
            raise UserError(f"{out / name} is not from a build; {_CURE}")
        if name.endswith(".py") and _is_edited(out / name, files):
            raise UserError(f"{out / name} has been edited since it was built; {_CURE}")


def _is_edited(path: Path, files: Files) -> bool:
    file = start_of(path, LARGEST_BYTES) or b""
    if is_as_built(file):
        return False
    with suppress(
        ValueError
    ):  # Releases 1 and 2 did not seal the wiring, so it must be a known one.
        wiring = Wiring(file)
        is_known = shipped_board_with(wiring) or wiring.is_that_of(
            Wiring(files[file_names.BOARD_FILE])
        )
        return not is_known or len(file.splitlines()) != 1 + len(wiring.values)
    return True


def _remove_release_1(tree: Path) -> None:
    if tree.is_symlink() or not tree.is_dir():
        return
    modules = [path for path in tree.rglob("*.mpy") if _is_compiled_in_place(path, tree.parent)]
    art = [
        tree / folder / f"{name}.bin"
        for folder, sheets in _RELEASE_1_ART.items()
        for name in sheets
        # Art beside source is the original.
        if any(path.parent == tree / folder for path in modules)
        and not any((tree / folder).glob("*.py"))
    ]
    for path in art + modules:
        path.unlink(missing_ok=True)
    folders = {each for path in modules for each in path.parents if each.is_relative_to(tree)}
    for folder in sorted(folders, reverse=True):
        with suppress(OSError):  # It holds something else.
            folder.rmdir()


def _is_compiled_in_place(module: Path, root: Path) -> bool:
    """A build's module opens with the path of its source, for tracebacks."""
    start = start_of(module, 300) or b""
    source = module.relative_to(root).with_suffix(".py").as_posix()
    is_beside_source = module.with_suffix(".py").exists()
    return start.startswith(b"M\x06") and os.fsencode(source) in start and not is_beside_source
