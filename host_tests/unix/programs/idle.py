"""Ticks each game with the heap locked, so that any allocation raises MemoryError."""

import json
import sys

import micropython
from board_like import do, switch_on

from pocketdeck.graphics.painter import paint

player = switch_on(None)
shell, device = player.shell, player.device
strip, updates = bytearray(2 * 240 * 240), [0]


def update(shapes, atlas, left, top, right, bottom):
    updates[0] += 1
    paint(shapes, shapes, atlas, strip, left, top, right, bottom)


do(player, sys.argv[1], "wait 3000")
shell.saves.write_all()
device.display.update = update
micropython.heap_lock()
for _ in range(20):
    device.clock.rest(shell._step())
micropython.heap_unlock()
print(json.dumps(updates[0]))
