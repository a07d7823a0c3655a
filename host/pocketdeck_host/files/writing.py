"""Files written on the laptop: whole or not at all, and never over one that matters."""

import itertools
import os
import secrets
from pathlib import Path

from pocketdeck_host.portable.errors import UserError


def start_of(path: Path, count: int) -> bytes | None:
    """None for anything but a plain file: no command makes a link, a folder or a device."""
    if path.is_symlink() or not path.is_file():
        return None
    with path.open("rb") as file:
        return file.read(count)


def write_whole(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(
            f"{path} cannot be written ({error.strerror}); use a folder that you can write to, "
            "on a disk with room"
        ) from None


def write_beside(path: Path, label: str, suffix: str, data: bytes) -> Path:
    """Writes `saves-LABEL.SUFFIX` beside `saves.zip`, with a number if that name is taken."""
    numbers = ("" if number == 1 else f"-{number}" for number in itertools.count(1))
    names = (path.with_name(f"{path.stem}-{label}{number}{suffix}") for number in numbers)
    unused = next(name for name in names if not os.path.lexists(name))
    write_whole(unused, data)
    return unused
