"""The board's own storage and system drivers, on a flash chip that can lose its power."""

import gc

import vfs

from pocketdeck.hardware.flash import Flash
from pocketdeck.hardware.system import System
from pocketdeck_host.portable import player as players
from pocketdeck_host.portable.fakes import FakeDevice, FakeSystem
from pocketdeck_host.portable.script import parse, perform

BLOCK = 4096
_ERASED = b"\xff" * BLOCK
_COUNT, _SIZE, _ERASE = 4, 5, 6
_IO_ERROR = -5


class SeededSystem(System):
    def __init__(self, seed=0):
        fake = FakeSystem(seed)
        self.entropy, self.interpreter = fake.entropy, fake.interpreter
        if gc.mem_free() > 1_000_000:  # Sweeping such a heap every few KB would take hours.
            self.limit_garbage = fake.limit_garbage

    def limit_garbage(self, most_bytes):
        super().limit_garbage(2 * most_bytes)  # Objects are twice the board's size.

    def free_memory(self):
        self.collect()
        return 0  # As the laptop says.


class Chip:
    """After `steps_left` programs and erases, the next is torn in half and the rest fail."""

    def __init__(self, count=352, blocks=None):
        self.count = count
        self.blocks = dict(blocks or {})
        self.erases = [0] * count
        self.steps = 0
        self.steps_left = -1
        self.is_dead = False

    def readblocks(self, block, buffer, offset=0):
        buffer[:] = memoryview(self.blocks.get(block, _ERASED))[offset : offset + len(buffer)]

    def writeblocks(self, block, buffer, offset=0):
        assert (
            self.blocks.get(block, _ERASED)[offset : offset + len(buffer)] == _ERASED[: len(buffer)]
            or self.is_dead
        )
        for at in range(0, len(buffer), 256):
            self._change(block, offset + at, bytes(buffer[at : at + 256]))
        return _IO_ERROR * self.is_dead

    def ioctl(self, request, block):
        if request == _ERASE:
            self.erases[block] += 1
            self._change(block, 0, _ERASED)
            return _IO_ERROR * self.is_dead
        return {_COUNT: self.count, _SIZE: BLOCK}.get(request, 0)

    def _change(self, block, offset, data):
        if self.is_dead:
            return
        if self.steps == self.steps_left:
            self.is_dead = True
            data = data[: 20 + self.steps * 37 % (len(data) - 20)]
        self.steps += 1
        old = self.blocks.get(block, _ERASED)
        self.blocks[block] = old[:offset] + data + old[offset + len(data) :]


def formatted(chip):
    vfs.VfsLfs2.mkfs(chip, progsize=256)
    return chip


def mount(chip):
    try:
        vfs.umount("/flash")
    except OSError:
        pass
    vfs.mount(vfs.VfsLfs2(chip, progsize=256), "/flash")
    return Flash("/flash/saves")


def keep_no_words():
    """A player keeps the screen's words for `state`, which takes memory. A board does not."""
    players.start_reading = lambda shell: None


def switch_on(storage, seed=0, paint=None, width=240):
    return players.Player(FakeDevice(width, paint, storage, SeededSystem(seed)))


def do(player, *lines, report=None, shoot=None):
    for line in lines:
        for command in parse(line, player.shell.games):
            perform(command, player, report, shoot)
            if player.shell.screen.name == "crashed":
                raise AssertionError(player.device.storage.read("crash/log").decode())
