"""Random keys and waits, from power-on to a cut. The saves pass from run to run in a file."""

import gc
import json
import os
import sys

from board_like import SeededSystem

import pocketdeck
from pocketdeck.graphics.painter import paint
from pocketdeck.rng import Random
from pocketdeck_host.portable.fakes import TICKS, FakeDevice, MemoryStorage
from pocketdeck_host.portable.player import Player

KEYS = (1, 2, 2, 2, 4, 8, 8, 16, 16, 16, 16, 16, 32, 64, 64, 128)
CHORDS = ([1, 2], [1, 8], [2, 4])

events, seed, flash = int(sys.argv[1]), int(sys.argv[2]), sys.argv[3]
random, storage, strip = Random(seed), MemoryStorage(), bytearray(1280)
with open(flash) as file:
    storage.files = {name: text.encode() for name, text in json.load(file).items()}


def update(shapes, atlas, left, top, right, bottom):
    """Two rows somewhere in the area, which exercise the painter at a fraction of the cost."""
    top += random.below(bottom - top)
    paint(shapes, atlas, strip, left, top, right, min(bottom, top + 2))


def overflowed(text, excess):
    raise AssertionError(f"{text} is {excess} pixels too wide")


device = FakeDevice(240 + 80 * (seed % 2), None, storage, SeededSystem(seed), TICKS - 60_000)
device.display.update = update
player = Player(device)
shell = player.shell
shell.scene.overflowed = overflowed
assert not shell.messages.text, shell.messages.text

# A module's names stay when it is unloaded. Loading each once now keeps that out of the figures.
for package in ("shell", "games/set", "games/pyramid"):
    for name in os.listdir(pocketdeck.__path__ + "/" + package):
        if name.endswith(".mpy") and name[0] != "_":
            __import__("pocketdeck." + package.replace("/", ".") + "." + name[:-4])
            shell.go_home()
            shell.step()

screens, in_use = set(), [0] * 10
for event in range(1, events + 1):
    roll, key = random.below(1000), KEYS[random.below(len(KEYS))]
    if roll < 30:
        player.hold([key], 700 if roll else 3100)
    else:
        player.hold(CHORDS[roll % 3] if roll < 60 else [key])
    player.wait(130_000 if roll == 999 else 3000 if roll > 980 else random.below(3) * 100)
    screens.add(shell.screen.name)
    assert "crash/log" not in storage.files, storage.files["crash/log"].decode()
    if not random.below(150):
        shell.go_home()
        player.wait(100)
        gc.collect()
        used = gc.mem_alloc() - sum(len(file) for file in storage.files.values())
        tenth = (event - 1) * 10 // events
        in_use[tenth] = min(used, in_use[tenth] or used)

with open(flash, "w") as file:
    json.dump({name: data.decode() for name, data in storage.files.items()}, file)
print(json.dumps({"screens": sorted(screens), "in use": in_use}))
