"""The fake board on real littlefs, which runs out of room just as a Pico's does."""

import errno
import io
from contextlib import contextmanager

from littlefs import LittleFSError, UserContext

from install.fake_board import FakeBoard
from pocketdeck_host.install.filesystem import SECTOR, filesystem_on, make_image, read_image

# As MicroPython's images for the four boards have it.
BLOCKS = {"Pico": 352, "Pico W": 212, "Pico 2": 768, "Pico 2 W": 640}


class LittlefsBoard(FakeBoard):
    """`files` and `folders` say what it should hold, and `on_flash` what it does."""

    def load(self, files, blocks):
        self.files, self.folders = {}, {""}
        self.put(files)
        self._context = UserContext(buffer=bytearray(make_image(files, blocks * SECTOR)))
        self._flash = filesystem_on(self._context)
        self._flash.mount()

    def on_flash(self):
        return read_image(bytes(self._context.buffer))

    def _count_free_blocks(self):
        return self._flash.block_count - self._flash.used_block_count

    def _make_folder(self, path):
        super()._make_folder(path)
        self._flash.mkdir(path)

    def _remove_folder(self, path):
        super()._remove_folder(path)
        self._flash.rmdir(path)

    def _remove(self, path):
        super()._remove(path)
        self._flash.remove(path)

    def _rename(self, source, target):
        super()._rename(source, target)
        self._flash.rename(source, target)

    @contextmanager
    def _open_to_write(self, path, mode):
        if path not in self.files:
            self._step(path)
            self._flash.open(path, "wb").close()
            self.files[path] = b""
        yield (data := io.BytesIO())
        self._step(path)
        try:
            with self._flash.open(path, mode) as file:
                file.write(data.getvalue())
        except LittleFSError:
            raise OSError(errno.ENOSPC, "") from None
        self.files[path] = self.files[path] * (mode == "ab") + data.getvalue()
