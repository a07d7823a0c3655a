"""Files written on the laptop: whole or not at all, and never over one that matters."""

import hashlib
import itertools
import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from pocketdeck_host.portable.errors import UserError


def start_of(path: Path, count: int) -> bytes | None:
    """None for anything but a plain file: no command makes a link, a folder or a device."""
    if path.is_symlink() or not path.is_file():
        return None
    with path.open("rb") as file:
        return file.read(count)


def write_whole(path: Path, data: bytes) -> None:
    with _draft_of(path, data) as draft:
        draft.replace(path)


def write_new(path: Path, data: bytes) -> bool:
    """Returns False if the name is taken, even by a command that is running at the same time."""
    with _draft_of(path, data) as draft:
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            return False
        draft.replace(path)
        return True


def write_beside(path: Path, label: str, suffix: str, data: bytes) -> Path:
    """Writes `saves-LABEL.SUFFIX` beside `saves.zip`, with a number if that name is taken."""
    numbers = ("" if number == 1 else f"-{number}" for number in itertools.count(1))
    names = (path.with_name(f"{path.stem}-{label}{number}{suffix}") for number in numbers)
    return next(name for name in names if write_new(name, data))


@contextmanager
def alone_in(folder: Path) -> Iterator[None]:
    """Refuses a second command that would fill the same folder at the same time.

    The lock lies elsewhere, since all that is in the folder goes onto a board or a site.
    """
    name = hashlib.sha256(os.fsencode(os.path.normcase(folder.resolve()))).hexdigest()[:32]
    lock = FileLock(Path(tempfile.gettempdir(), f"pocketdeck-{name}.lock"), timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise UserError(
            f"another pocketdeck command is filling {folder}; wait for it, or name another folder"
        ) from None
    try:
        yield
    finally:
        lock.release()


@contextmanager
def _draft_of(path: Path, data: bytes) -> Iterator[Path]:
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            yield draft
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(
            f"{path} cannot be written ({error.strerror}); use a folder that you can write to, "
            "on a disk with room"
        ) from None
