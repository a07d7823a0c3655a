"""The slowest of 200 Puzzles to make."""

import gc
import time

from pocketdeck.games.set.rules import Puzzle


def measure() -> dict[str, float]:
    worst = 0
    for deal in range(1, 201):
        if gc.mem_free() < 50_000:
            gc.collect()
        began = time.ticks_us()
        Puzzle(0, 4, deal).begin()
        worst = max(worst, time.ticks_diff(time.ticks_us(), began))
    return {"puzzle": worst / 1000}
