"""Lays named pictures out on one sheet."""

import math

from PIL import Image, ImageDraw, ImageFont

from pocketdeck_host.sources.places import FONT

_GAP, _CAPTION = 8, 20


def contact_sheet(pictures: dict[str, Image.Image], columns: int) -> Image.Image:
    width, height = next(iter(pictures.values())).size
    across, down = width + _GAP, height + _CAPTION + _GAP
    size = (columns * across + _GAP, math.ceil(len(pictures) / columns) * down + _GAP)
    sheet = Image.new("RGB", size, "#e8e8e8")
    font = ImageFont.truetype(FONT, 13)
    for index, (name, picture) in enumerate(pictures.items()):
        x, y = _GAP + index % columns * across, _GAP + index // columns * down
        sheet.paste(picture, (x, y))
        ImageDraw.Draw(sheet).text((x, y + height + 2), name, "black", font)
    return sheet
