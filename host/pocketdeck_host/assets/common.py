"""The sheet that is always loaded (box corners, type and icons)."""

import math

from pocketdeck.graphics import atlas
from pocketdeck_host.assets.letters import ASCII, letter
from pocketdeck_host.assets.sprites import Canvas, Sprite, level


def corner_table() -> bytes:
    table = b""
    for radius in range(atlas.LARGEST_RADIUS + 1):
        corner = Canvas(8, 8).box(0, 0, 32, 32, radius).sprite().mask
        table += bytes(level(grey) for grey in corner.tobytes())
    return table


def sprites() -> list[Sprite]:
    return [letter(each, atlas.BODY) for each in ASCII] + _icons() + _frame_corners()


def _icons() -> list[Sprite]:
    up = Canvas(10, 10).polygon([(5, 1), (10, 9), (0, 9)]).sprite().mask
    arrows = [Sprite(up.rotate(angle)) for angle in (0, 180, 90, 270)]
    bolt = Canvas(10, 14).polygon([(7, 0), (0, 8), (4, 8), (3, 14), (10, 6), (6, 6)])
    points = [(math.tau * tip / 10, 3 if tip % 2 else 7.2) for tip in range(10)]
    star = Canvas(14, 14).polygon((7 + r * math.sin(a), 7.5 - r * math.cos(a)) for a, r in points)
    tick = Canvas(13, 12).stroke([(1.5, 6.5), (5, 10), (11.5, 2)], 2.6)
    cross = Canvas(12, 12).stroke([(2, 2), (10, 10)], 2.6).stroke([(10, 2), (2, 10)], 2.6)
    return arrows + [icon.sprite() for icon in (bolt, star, tick, cross)]


def _frame_corners() -> list[Sprite]:
    radius, thickness = 7, 4
    ring = Canvas(2 * radius, 2 * radius).disc(radius, radius, radius)
    mask = ring.disc(radius, radius, radius - thickness, 0).sprite().mask
    return [
        Sprite(mask.crop((x, y, x + radius, y + radius)), advance=thickness)
        for y in (0, radius)
        for x in (0, radius)
    ]
