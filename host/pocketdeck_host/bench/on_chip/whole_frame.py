"""The baseline: the same screens, drawn by `framebuf` into a whole frame and sent in one write.

Its masks and palettes are made before the clock starts, and its boxes have square corners.
"""

import json
import time

import pocketdeck_board as board
from framebuf import GS4_HMSB, RGB565, FrameBuffer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def measure() -> dict[str, float]:
    pixels = bytearray(2 * board.WIDTH * board.HEIGHT)
    frame = FrameBuffer(pixels, board.WIDTH, board.HEIGHT, RGB565)
    from pocketdeck.hardware.assemble import assemble

    handheld = assemble(board)
    figures = {}
    for name in ("set whole", "set cursor", "pyramid whole", "pyramid cursor", "slide"):
        steps = _load(name + ".steps")
        began = time.ticks_us()
        for x, y, width, height, colour, mask in steps:
            if mask:
                frame.blit(mask, x, y, -1, colour)
            else:
                frame.fill_rect(x, y, width, height, colour)
        handheld.display.open_window(0, 0, board.WIDTH, board.HEIGHT)
        handheld.display._bus.write(pixels)
        handheld.display.finish()
        figures["baseline " + name] = time.ticks_diff(time.ticks_us(), began) / 1000
        del steps
    return figures


def _load(path: str) -> "list[tuple[int, int, int, int, Any, Any]]":
    steps = []
    made: dict[int, FrameBuffer] = {}

    def buffer(text: str, width: int, height: int, kind: int) -> FrameBuffer:
        key = hash(text) ^ len(text) << 16
        if key not in made:
            made[key] = FrameBuffer(bytearray(bytes.fromhex(text)), width, height, kind)
        return made[key]

    with open(path) as file:
        for line in file:
            x, y, width, height, colour, mask = json.loads(line)
            if mask:
                colour, mask = buffer(colour, 16, 1, RGB565), buffer(mask, width, height, GS4_HMSB)
            steps.append((x, y, width, height, colour, mask))
    return steps
