"""The interpreter's own services. These are the same on every port of MicroPython."""

import gc
import io
import os
import sys
import time


class System:
    def entropy(self) -> int:
        # The moment of a key press is mixed in, lest the oscillator's noise be poor.
        noise = int.from_bytes(os.urandom(3), "little")
        return (noise << 6 ^ time.ticks_us()) & 0x3FFFFFFF  # type: ignore[operator]

    def collect(self) -> None:
        gc.collect()
        # A call to a function with many variables takes its frame from the heap, after a search
        # from the lowest hole that can cost 0.3 ms. Plugging the holes with garbage ends that.
        try:
            open_space = id((None,) * 200)
        except MemoryError:
            return
        before, plug = 0, id(object())
        while before < plug < open_space:  # A step back means that a collection has undone it.
            before, plug = plug, id(object())

    def free_memory(self) -> int:
        gc.collect()
        return gc.mem_free()

    def interpreter(self) -> str:
        return "MicroPython {}.{}.{}".format(*sys.implementation.version)

    def modules(self) -> list[str]:
        return [name for name in sys.modules if name.startswith("pocketdeck.")]

    def unload(self, module: str) -> None:
        del sys.modules[module]
        package, name = module.rsplit(".", 1)
        if hasattr(sys.modules.get(package), name):
            delattr(sys.modules[package], name)

    def describe(self, error: Exception) -> str:
        text = io.StringIO()
        sys.print_exception(error, text)
        return str(text.getvalue())
