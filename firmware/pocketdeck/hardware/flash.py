"""Files on littlefs.

littlefs commits a rewritten file in one step when it is closed, so rewriting in place is safe and
costs a third of the flash that writing and renaming does. Only a new file would show empty after
a power cut, so one that has not been seen is written under another name first.
"""

import os

from pocketdeck.compat import const

_NO_SUCH_FILE = const(2)
_FOLDER = const(0x4000)


class Flash:
    is_last_save = False

    def __init__(self, root: str) -> None:
        self._root = root + "/"
        self._known: set[str] = set()  # Files seen to exist, as each look-up takes milliseconds.

    def read(self, name: str) -> "bytes | None":
        try:
            with open(self._root + name, "rb") as file:
                self._known.add(name)
                data: bytes = file.read()
                return data
        except OSError as error:
            if error.errno != _NO_SUCH_FILE:
                raise
            return None

    def write(self, name: str, *pieces: bytes) -> None:
        path = self._root + name
        self.before_a_change()
        try:
            if name in self._known:
                _put(path, pieces)
            else:
                if not (self._known or _exists(self._root[:-1])):
                    os.mkdir(self._root[:-1])
                folder = path[: path.rfind("/")]
                if not _exists(folder):
                    os.mkdir(folder)
                _put(path + ".new", pieces)
                os.rename(path + ".new", path)
            self._known.add(name)
        finally:
            self.after_a_change()

    def remove(self, name: str) -> None:
        self._known.discard(name)
        self.before_a_change()
        try:
            if _exists(self._root + name):
                os.remove(self._root + name)
        finally:
            self.after_a_change()

    def before_a_change(self) -> None:
        """A subclass that wrapped `write` instead would cost the stack a frame at its deepest."""

    def after_a_change(self) -> None:
        pass

    def names(self) -> list[str]:
        root = self._root[:-1]
        folders = os.listdir(root) if _exists(root) else []
        return [
            folder + "/" + name
            for folder in folders
            if os.stat(root + "/" + folder)[0] & _FOLDER
            for name in os.listdir(root + "/" + folder)
        ]


def _exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError as error:
        if error.errno != _NO_SUCH_FILE:  # A file that cannot be read may well be there.
            raise
        return False
    return True


def _put(path: str, pieces: tuple[bytes, ...]) -> None:
    with open(path, "wb") as file:
        for piece in pieces:
            file.write(piece)
