"""Random keys, waits and power cycles. Prints the memory in use at home, again and again."""

import gc
import json
import sys

from board_like import SeededSystem

from pocketdeck.graphics.painter import paint
from pocketdeck.rng import Random
from pocketdeck_host.portable.fakes import TICKS, FakeDevice, MemoryStorage
from pocketdeck_host.portable.player import Player

events, random = int(sys.argv[1]), Random(int(sys.argv[2]))
KEYS = (1, 2, 2, 2, 4, 8, 8, 16, 16, 16, 16, 16, 32, 64, 64, 128)
CHORDS = ([1, 2], [1, 8], [2, 4])
storage, screens, strip = MemoryStorage(), set(), bytearray(7680)


def update(shapes, atlas, left, top, right, bottom):
    """One strip, somewhere in the area, which finds the painter's faults at a tenth of the cost."""
    top += random.below(bottom - top)
    paint(shapes, shapes, atlas, strip, left, top, right, min(bottom, top + 2))


def overflowed(text, excess):
    raise AssertionError(f"{text} is {excess} pixels too wide")


def switch_on():
    width, start_ms = 240 + 80 * random.below(2), TICKS - random.below(60_000)
    device = FakeDevice(width, None, storage, SeededSystem(random.below(0xFFFF)), start_ms)
    device.system.collect = lambda: None  # The heap's cap sees to that.
    device.display.update = update
    player = Player(device)
    player.shell.scene.overflowed = overflowed
    assert not player.shell.messages.text, player.shell.messages.text
    return player


player = switch_on()
for event in range(1, events + 1):
    roll, key = random.below(1000), KEYS[random.below(len(KEYS))]
    if roll < 30:
        player.hold([key], 700 if roll else 3100)
    elif roll < 60:
        player.hold(CHORDS[roll % 3])
    else:
        player.hold([key])
    player.wait(130_000 if roll == 999 else 3000 if roll > 980 else random.below(3) * 100)
    screens.add(player.shell.screen.name)
    assert "crash/log" not in storage.files, storage.files["crash/log"].decode()
    if not random.below(1500):
        player.shell.back_to(player.shell.stack[0])  # Unloads, as a cut would, but saves nothing.
        player = None
        gc.collect()
        player = switch_on()
    elif not random.below(150):
        player.shell.go_home()
    if event % (events // 20) == 0:
        player.shell.go_home()
        player.wait(100)
        gc.collect()
        print(gc.mem_alloc() - sum(len(file) for file in storage.files.values()))
print(json.dumps(sorted(screens)))
