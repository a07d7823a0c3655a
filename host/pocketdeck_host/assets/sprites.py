"""Smooth masks, and the sheet format that `pocketdeck.graphics.atlas` describes."""

import math
import struct
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from PIL import Image, ImageChops, ImageDraw, ImageFont

from pocketdeck.graphics.atlas import ENTRY
from pocketdeck_host.sources.places import FONT

SCALE = 12  # Shapes are drawn this much too large and then averaged down.

Point = tuple[float, float]


@dataclass
class Sprite:
    """A finished mask, for a sheet."""

    mask: Image.Image
    left: int = 0
    top: int = 0
    advance: int = 0

    def trimmed(self) -> "Sprite":
        left, top, right, bottom = self.mask.point(level).getbbox() or (0, 0, 0, 0)
        mask = self.mask.crop((left, top, right, bottom))
        return Sprite(mask, max(0, self.left + left), self.top + top, self.advance)


class Canvas:
    """A mask to draw on, in the pixels of the finished sprite."""

    def __init__(self, width: int, height: int) -> None:
        self.image = Image.new("L", (width * SCALE, height * SCALE))

    def polygon(self, points: Iterable[Point], fill: int = 255) -> "Canvas":
        ImageDraw.Draw(self.image).polygon([(x * SCALE, y * SCALE) for x, y in points], fill)
        return self

    def disc(self, x: float, y: float, radius: float, fill: int = 255) -> "Canvas":
        return self.box(x - radius, y - radius, 2 * radius, 2 * radius, radius, fill)

    def box(
        self, x: float, y: float, width: float, height: float, radius: float, fill: int = 255
    ) -> "Canvas":
        corners = (x * SCALE, y * SCALE, (x + width) * SCALE - 1, (y + height) * SCALE - 1)
        box = tuple(round(value) for value in corners)
        ImageDraw.Draw(self.image).rounded_rectangle(box, round(radius * SCALE), fill)
        return self

    def stroke(self, points: list[Point], thickness: float) -> "Canvas":
        for (x, y), (next_x, next_y) in zip(points, points[1:], strict=False):  # noqa: RUF007
            for step in range(41):
                self.disc(x + (next_x - x) * step / 40, y + (next_y - y) * step / 40, thickness / 2)
        return self

    def inside(self, depth: float) -> Image.Image:
        """The part of the shape that lies this far from its edge."""
        inner = self.image
        for step in range(48):
            angle = math.tau * step / 48
            x, y = round(depth * SCALE * math.cos(angle)), round(depth * SCALE * math.sin(angle))
            inner = ImageChops.darker(
                inner, self.image.crop((x, y, x + inner.width, y + inner.height))
            )
        return inner

    def sprite(self, left: int = 0, top: int = 0) -> Sprite:
        return Sprite(self.image.reduce(SCALE), left, top)


def level(grey: int) -> int:
    return (grey + 8) // 17


@cache
def font(size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONT, size, layout_engine=ImageFont.Layout.BASIC)


def lettering(text: str, size: float, baseline: int, height: int, bold: int = 0) -> Image.Image:
    """Text as wide as its ink. `bold` thickens it by that many twelfths of a pixel."""
    face = font(size * SCALE)
    image = Image.new("L", (round(face.getlength(text)) + 4 * SCALE, height * SCALE))
    ImageDraw.Draw(image).text((SCALE, baseline * SCALE), text, 255, face, "ls", stroke_width=bold)
    left, _, right, _ = image.getbbox() or (0, 0, 0, 0)
    width = math.ceil((right - left) / SCALE)
    return image.crop((left, 0, left + width * SCALE, image.height)).reduce(SCALE)


def pack(sprites: list[Sprite]) -> bytes:
    entries, masks = b"", b""
    for index, sprite in enumerate(sprites):
        width, height = sprite.mask.size
        distance = ENTRY * (len(sprites) - index) + len(masks)
        entries += struct.pack(
            "<H5Bx", distance, width, height, sprite.left, sprite.top, sprite.advance
        )
        levels = bytes(level(grey) for grey in sprite.mask.tobytes()) + bytes(width)
        for at in range(0, width * height, 2 * width or 1):
            masks += bytes(levels[at + x] | levels[at + width + x] << 4 for x in range(width))
    return entries + masks
