"""SET's nine symbols and three colour signs, drawn afresh for each size of card, and its icon."""

import math

from PIL import Image, ImageChops

from pocketdeck.games.set.screens.faces import SIZES, measures
from pocketdeck_host.assets.sprites import Canvas, Sprite

SOLID, STRIPED, OUTLINED = range(3)
OVAL, SQUIGGLE, DIAMOND = range(3)


def sheets() -> dict[str, list[Sprite]]:
    return {"icon.bin": [_icon()]} | {
        f"screens/{size}{suffix}.bin": _sprites(*measures(size, signs))
        for size in SIZES
        for suffix, signs in (("", False), ("-signs", True))
    }


def _icon() -> Sprite:
    mask = Image.new("L", (20, 16))
    for shape in range(3):
        mask.paste(symbol(SOLID, shape, 6, 16).mask, (7 * shape, 0))
    return Sprite(mask)


def _sprites(
    card_width: int, card_height: int, width: int, height: int, gap: int, sign: int
) -> list[Sprite]:
    symbols = [symbol(shading, shape, width, height) for shading in range(3) for shape in range(3)]
    if not sign:
        return symbols
    if height > width:
        left, top = (card_width - sign) // 2, card_height - sign - 2
    else:
        left, top = card_width - sign - 2, (card_height - sign) // 2
    return symbols + [each.sprite(left, top) for each in _signs(sign - 1)]


def symbol(shading: int, shape: int, width: int, height: int) -> Sprite:
    length, girth = max(width, height), min(width, height)
    canvas = _outline(shape, length, girth)
    line = 2.0 if girth > 14 else 1.5
    if shading == OUTLINED:
        canvas.image = ImageChops.subtract(canvas.image, canvas.inside(line))
    elif shading == STRIPED:
        # The glass has ten pixels to a millimetre, so finer stripes than these read as a tint.
        inked, period = (3, 8) if length > 30 else (2, 6) if length > 20 else (2, 5)
        gaps = Canvas(length, girth)
        for x in range((length + inked) // 2 % period - period, length, period):
            gaps.box(x, 0, period - inked, girth, 0)
        clear = ImageChops.darker(canvas.inside(line - 0.5), gaps.image)
        canvas.image = ImageChops.subtract(canvas.image, clear)
    mask = canvas.sprite().mask
    return Sprite(mask.transpose(Image.Transpose.ROTATE_90) if height > width else mask)


def _outline(shape: int, length: int, girth: int) -> Canvas:
    canvas = Canvas(length, girth)
    if shape == OVAL:
        return canvas.box(1, 0.5, length - 2, girth - 1, (girth - 1) / 2)
    if shape == DIAMOND:
        return canvas.polygon(
            [(0, girth / 2), (length / 2, 0), (length, girth / 2), (length / 2, girth)]
        )
    # A brush follows one wave, and lifts a little towards both ends.
    for step in range(-200, 201):
        along = step / 200
        radius = girth * (0.33 - 0.1 * along**4)
        x = length / 2 + along * (length / 2 - girth * 0.23)
        canvas.disc(x, girth * (0.5 + 0.17 * math.sin(along * math.pi * 1.32)), radius)
    return canvas


def _signs(size: int) -> list[Canvas]:
    line = round(size / 3.5)
    inset = (size - line) // 2
    return [
        Canvas(size, size).polygon([(size / 2, 0), (size, size - 1), (0, size - 1)]),
        Canvas(size, size).box(inset, 0, line, size, 0).box(0, inset, size, line, 0),
        Canvas(size, size)
        .disc(size / 2, size / 2, size / 2)
        .disc(size / 2, size / 2, size / 2 - size / 5.5, 0),
    ]
