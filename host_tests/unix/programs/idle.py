"""Ticks each game with the heap locked, so that any allocation raises MemoryError."""

import json
import sys

import micropython
from board_like import do, keep_no_words, switch_on

from pocketdeck.graphics.painter import paint
from pocketdeck.hardware.lcd import Lcd

keep_no_words()
player = switch_on(None)
shell, device = player.shell, player.device


class Nothing:
    """The real LCD driver's panel, bus, pins and timer."""

    WIDTH = HEIGHT = 240
    X_OFFSET = Y_OFFSET = MADCTL = INVERT = HALVED = 0
    TUNING = MARGINS = ()

    def start(self, buffer, length):
        self.strips += 1

    def __call__(self, value=0):
        return 0

    write = wait = now = sleep = set = __call__


nothing = Nothing()
nothing.strips = 0
do(player, *sys.argv[1:], "wait 3000")
shell.saves.write_all()
lcd = Lcd(nothing, nothing, nothing, nothing, -1000, nothing, nothing, paint)
lcd.ready()
device.display.update = lcd.update
micropython.heap_lock()
for _ in range(20):
    device.clock.rest(shell.step())
micropython.heap_unlock()
print(json.dumps(nothing.strips))
