"""Deals twice in Golf, the second time with ever less room. Prints what came of each try."""

import gc
import json

from board_like import do, switch_on

from pocketdeck.shell.keys import X
from pocketdeck_host.portable.fakes import MemoryStorage


def filled_but_for(blocks):
    """Everything else in the heap is taken, down to the last scrap."""
    chain = None
    for size in (1024, 64, 0):
        try:
            while True:
                chain = (chain, bytearray(size) if size else None)
        except MemoryError:
            pass
    for _ in range(blocks):
        chain = chain[0]
    return chain


for blocks in list(range(0, 40, 2)) + [60, 100]:
    storage, player = MemoryStorage(), None
    player = switch_on(storage)
    do(player, "start golf deal=7", "press x", "wait 200")
    stock = len(player.state()["stock"])
    player.device.buttons.push(X)
    gc.collect()
    ballast = filled_but_for(blocks)
    player.shell.step()
    ballast = None
    screen = player.shell.screen.name
    player.shell.go_home()
    player = None  # The heap has room for only one handheld.
    player = switch_on(storage)
    do(player, "choose Continue")
    print(json.dumps([screen, stock - len(player.state()["stock"])]))
