"""The handheld whose heap `bench/gauge.py` measures. It loads as little besides as it can."""

import gc
import os

from pocketdeck import FIRST_LANGUAGE
from pocketdeck.games import GAMES
from pocketdeck.shell.loop import Shell
from pocketdeck_host.portable.fakes import FakeDevice, MemoryStorage


class _Files(MemoryStorage):
    """As on a board, the saves are not in the heap. They lie side by side in one folder."""

    def read(self, name: str) -> "bytes | None":
        try:
            with open(_path(name), "rb") as file:
                return file.read()
        except OSError:
            return None

    def write(self, name: str, *pieces: bytes) -> None:
        with open(_path(name), "wb") as file:
            file.write(b"".join(pieces))

    def names(self) -> list[str]:
        return [name.replace(".", "/") for name in os.listdir("/saves") if name[0] != "."]


def _path(name: str) -> str:
    return "/saves/" + name.replace("/", ".")


class Gauged:
    def __init__(self, more_names: int, storage: "MemoryStorage | None" = None) -> None:
        """`more_names` stand for those of the board's drivers, as the table of names doubles."""
        for number in range(more_names):
            hasattr(self, f"n{number}")
        self.storage = storage or _Files()
        self._device = FakeDevice(240, None, self.storage)
        self._shell = Shell(self._device, GAMES, FIRST_LANGUAGE)
        self._shell.may_restart = self._shell.heap.is_cramped = True

    def hold(self, key: int, ms: int) -> bool:
        """With no key, it only waits. Returns whether the interpreter should be restarted."""
        device, shell = self._device, self._shell
        if key:
            device.buttons.push(key)
        while ms > 0 and not shell.is_done:
            rest_ms = min(ms, max(1, shell.step()))
            device.clock.rest(rest_ms)
            ms -= rest_ms
        device.buttons.release(key)
        if shell.screen.name == "crashed":
            raise RuntimeError((self.storage.read("crash/log") or b"").decode() + "== End")
        gc.collect()  # In WebAssembly, it happens once this call has returned.
        return shell.is_done

    def screen(self) -> str:
        return self._shell.screen.name

    def used(self) -> int:
        return int(gc.mem_alloc())  # type: ignore[attr-defined]
