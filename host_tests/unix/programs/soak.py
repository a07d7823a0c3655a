"""Good play and random keys, from power-on to a cut. The saves pass from run to run in a file."""

import gc
import json
import sys

from board_like import SeededSystem, keep_no_words
from soak_player import play_well, wander

from pocketdeck.graphics.painter import paint
from pocketdeck.rng import Random
from pocketdeck.shell.keys import B, Y
from pocketdeck_host.portable.fakes import TICKS, FakeDevice, MemoryStorage
from pocketdeck_host.portable.player import Player

KEYS = (1, 2, 2, 2, 4, 8, 8, 16, 16, 16, 16, 16, 32, 64, 64, 128)
CHORDS = ([1, 2], [1, 8], [2, 4])
IN_ONE_PIECE = 40_000  # Bytes that must be free as play begins.
SPELL = 120  # Events in one manner of playing.


class PowerCut(BaseException):
    """Nothing in the firmware may catch it, and so nothing is saved on the way out."""


class CutStorage(MemoryStorage):
    writes_left = -1

    def write(self, name, *pieces):
        self.writes_left -= 1
        if self.writes_left == 0:
            raise PowerCut
        super().write(name, *pieces)


events, seed, flash = int(sys.argv[1]), int(sys.argv[2]), sys.argv[3]
random, storage, strip = Random(seed), CutStorage(), bytearray(1280)
rows = Random(seed)  # Its own, so that a change to the drawing does not change the play.


def load_flash():
    with open(flash) as file:
        storage.files = {name: text.encode() for name, text in json.load(file).items()}


def save_flash():
    with open(flash, "w") as file:
        json.dump({name: data.decode() for name, data in storage.files.items()}, file)


def update(shapes, atlas, left, top, right, bottom):
    """Two rows somewhere in the area, which exercise the painter at a fraction of the cost."""
    top += rows.below(bottom - top)
    paint(shapes, atlas, strip, left, top, right, min(bottom, top + 2))


def overflowed(text, excess):
    raise AssertionError(f"{text} is {excess} pixels too wide")


def press_at_random():
    roll, key = random.below(1000), KEYS[random.below(len(KEYS))]
    if roll < 30:
        player.hold([key], 700 if roll else 3100)
    else:
        player.hold(CHORDS[roll % 3] if roll < 60 else [key])
    player.wait(130_000 if roll == 999 else 3000 if roll > 980 else random.below(3) * 100)


def note(name):
    seen[name] = seen.get(name, 0) + 1


def measure(tenth):
    shell.go_home()
    player.wait(100)
    save_flash()
    storage.files = {}  # A board's files are not in its heap.
    gc.collect()
    used = gc.mem_alloc()
    load_flash()
    in_use[tenth] = min(used, in_use[tenth] or used)


load_flash()
keep_no_words()
device = FakeDevice(240 + 80 * (seed % 2), None, storage, SeededSystem(seed), TICKS - 60_000)
device.display.update = update
player = Player(device)
shell = player.shell
shell.scene.overflowed = overflowed
assert not shell.messages.text, shell.messages.text

# A module's names stay when it is unloaded. Loading each once now keeps that out of the figures.
with open(sys.argv[4]) as file:
    for module in file:
        __import__(module.strip())
        shell.go_home()
        shell.step()
        gc.collect()  # Or the names would lie among the garbage, and cut the free space to scraps.
bytearray(IN_ONE_PIECE)

seen, in_use, event = {}, [0] * 10, 0
try:
    while True:
        if event % SPELL == 0:
            manner = random.below(4)
            if event < events and (random.below(2) or not in_use[event * 10 // events]):
                measure(event * 10 // events)
        if manner == 3 and not random.below(12):
            player.hold([(Y, B)[random.below(2)]])  # Good play alone would never pause, or view.
        elif not (manner > 0 and play_well(player, note)) and not (
            manner > 1 and wander(player, random)
        ):
            press_at_random()
        note(shell.screen.name)
        assert "crash/log" not in storage.files, storage.files["crash/log"].decode()
        assert shell.screen.name != "crashed"
        event += 1
        if event == events:
            storage.writes_left = 1 + random.below(4)
except PowerCut:
    note("cut")

save_flash()
print(json.dumps({"seen": seen, "in use": in_use}))
