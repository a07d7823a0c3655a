"""Saves in a folder on the laptop, laid out as `/saves` is on the board."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from pocketdeck.saving.crash_log import GAME, LOG
from pocketdeck.saving.save_format import COPIES, SET_ASIDE
from pocketdeck_host.portable.errors import UserError, warn

LOCK = ".pocketdeck-lock"
LARGEST_SAVE_BYTES = 1_000_000
_DRAFT = ".pocketdeck-draft"  # One name will do, since the lock lets in only one writer.
_OLDER_SET_ASIDE = "/damaged"  # Until release 3, a part kept only one.
_ANOTHER = "name another folder with --saves"


@contextmanager
def open_saves(root: Path) -> Iterator["FolderStorage"]:
    """The folder, for this process alone. One where nothing could be saved is refused."""
    storage = FolderStorage(root)
    with ExitStack() as stack:
        try:
            root.mkdir(parents=True, exist_ok=True)
            # The system holds this lock for the process, so it ends however the process does.
            stack.enter_context(FileLock(root / LOCK, timeout=0))
            storage.try_out()
        except Timeout:
            raise UserError(
                f"the saves folder {root} is in use by another Pocketdeck; close it, or {_ANOTHER}"
            ) from None
        except (FileExistsError, NotADirectoryError):
            raise UserError(f"the saves folder {root} is a file, or in one; {_ANOTHER}") from None
        except OSError as error:
            raise UserError(
                f"the saves folder {root} cannot be used ({error.strerror}); "
                f"check its permissions and the room on its disk, or {_ANOTHER}"
            ) from None
        yield storage
    if storage.unwritten:
        raise UserError(f"the latest play was not saved in {root}; mend that folder, or {_ANOTHER}")


class FolderStorage:
    """Names each fault in the terminal, once, as the handheld's screen has no room for a path."""

    is_last_save = False

    def __init__(self, root: Path) -> None:
        self.unwritten: set[str] = set()  # The parts whose latest write failed.
        self._root = root
        self._reported: set[str] = set()

    def try_out(self) -> None:
        """Raises OSError unless files can be listed and made. Clears what a killed writer left."""
        os.listdir(self._root)
        with self._draft(b"trial"):
            pass

    def read(self, name: str) -> bytes | None:
        with self._reporting("read", name):
            try:
                with (self._root / name).open("rb") as file:
                    data = file.read(LARGEST_SAVE_BYTES + 1)
            except (FileNotFoundError, NotADirectoryError):
                return None
            if len(data) > LARGEST_SAVE_BYTES:
                raise OSError(errno.EFBIG, "over the limit of 1 MB for a save")
            return data

    def write(self, name: str, *pieces: bytes) -> None:
        path = self._root / name
        self.unwritten.add(path.parent.name)
        with self._reporting("write", name):
            if not path.parent.is_dir():
                path.parent.mkdir(parents=True)
                _flush_folder(self._root)
            with self._draft(b"".join(pieces)) as draft:
                draft.replace(path)
            _flush_folder(path.parent)
        self.unwritten.remove(path.parent.name)

    def remove(self, name: str) -> None:
        path = self._root / name
        with self._reporting("remove", name), suppress(FileNotFoundError, NotADirectoryError):
            path.unlink()
            _flush_folder(path.parent)

    def names(self) -> list[str]:
        """Only what Pocketdeck writes, so that a reset spares whatever else is in the folder."""
        with self._reporting("list", "the saves"):
            parts = sorted(os.listdir(self._root)) if self._root.exists() else []
        names = [part + copy for part in parts for copy in (*COPIES, *SET_ASIDE, _OLDER_SET_ASIDE)]
        return [name for name in (*names, LOG, GAME) if os.path.isfile(self._root / name)]

    @contextmanager
    def _draft(self, data: bytes) -> Iterator[Path]:
        draft = self._root / _DRAFT
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())  # Or a power cut could leave the name without the bytes.
            yield draft
        finally:
            draft.unlink(missing_ok=True)

    @contextmanager
    def _reporting(self, verb: str, name: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            fault = f"{verb} {name.partition('/')[0]} {error.errno}"
            if fault not in self._reported:
                self._reported.add(fault)
                warn(
                    f"cannot {verb} {name} in the saves folder {self._root} ({error.strerror}); "
                    "check that file, the folder's permissions and the room on its disk"
                )
            raise


def _flush_folder(folder: Path) -> None:
    """Makes a change of names outlast a power cut, where the filesystem offers that."""
    if sys.platform != "win32":
        with suppress(OSError):
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)
