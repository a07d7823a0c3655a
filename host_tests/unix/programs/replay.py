"""Plays a script with the board's painter. Prints each state, and a checksum for each shot."""

import json
import sys
from binascii import crc32

from board_like import do, switch_on

from pocketdeck.graphics.painter import paint

player = switch_on(None, paint=paint, width=int(sys.argv[2]))
with open(sys.argv[1]) as script:
    do(
        player,
        *script,
        report=lambda state: print(json.dumps(state)),
        shoot=lambda name: print(json.dumps([name, crc32(player.device.display.pixels)])),
    )
