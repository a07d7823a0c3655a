"""The site's icon: three cards in a stitched pocket."""

import io

from PIL import Image, ImageDraw

from pocketdeck_host.assets import playing_cards

_DRAWN_AT = 1024
_NIGHT, _DENIM, _GOLD = "#101c30", "#2c5c9c", "#ffc428"
# Each card's left and top, its paper, and its suit with that suit's ink.
_HAND = (
    (240, 300, "#fff0b8", playing_cards.HEARTS, "#e01828"),
    (604, 300, "#fff0b8", playing_cards.DIAMONDS, "#e01828"),
    (422, 220, "#ffffff", playing_cards.SPADES, "#101420"),
)


def icon(size: int) -> bytes:
    """A PNG. All that matters lies within the circle that a phone may crop it to."""
    image = Image.new("RGB", (_DRAWN_AT, _DRAWN_AT), _NIGHT)
    draw = ImageDraw.Draw(image)
    for left, top, paper, suit, ink in _HAND:
        draw.rounded_rectangle((left, top, left + 180, 640), 28, paper, _NIGHT, 8)
        image.paste(ink, (left + 30, top + 50), playing_cards.suit(suit, 120).sprite().mask)
    draw.rounded_rectangle((210, 510, 814, 790), 70, _DENIM, corners=(False, False, True, True))
    for left in range(250, 760, 94):
        draw.rounded_rectangle((left, 556, left + 54, 574), 9, _GOLD)
    file = io.BytesIO()
    image.resize((size, size), Image.Resampling.LANCZOS).quantize(64).save(file, "PNG")
    return file.getvalue()
