"""Storage that fails when it is told to."""

from pocketdeck_host.portable.fakes import MemoryStorage


class Faulty(MemoryStorage):
    """`fails(kind, name)` gives the error for a read or a write, or nothing."""

    def __init__(self, files=(), fails=lambda kind, name: None, before_write=lambda: None):
        self.files, self.fails, self.before_write = dict(files), fails, before_write

    def read(self, name):
        if error := self.fails("read", name):
            raise error
        return super().read(name)

    def write(self, name, *pieces):
        data = b"".join(pieces)
        self.before_write()
        if error := self.fails("write", name):
            self.files[name] = data[: len(data) // 2] if name in self.files else None
            self.files = {name: data for name, data in self.files.items() if data is not None}
            raise error
        super().write(name, data)


def failing(kind, prefix, times=10**9, error=None, after=0):
    count = iter(range(10**9))

    def fails(its_kind, name):
        is_hit = its_kind == kind and name.startswith(prefix)
        return is_hit and after <= next(count) < after + times and (error or OSError(5))

    return fails
