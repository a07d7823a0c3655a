"""The rescue screen's letters, which have one bit a pixel, and the lines that they make."""

from functools import cache

from pocketdeck.graphics.atlas import LARGE
from pocketdeck_host.assets.letters import letter

_WIDEST_LINE, _MOST_LINES = 228, 9  # On the smallest glass.
_HALF_INKED = 128


@cache
def columns(character: str) -> list[int]:
    """Each has its top pixel in its lowest bit."""
    sprite = letter(character, LARGE)
    width, height = sprite.mask.size
    greys = sprite.mask.tobytes()
    inked = [
        sum((greys[y * width + x] >= _HALF_INKED) << y for y in range(height)) << sprite.top
        for x in range(width)
    ]
    return [0] * sprite.left + inked + [0] * (sprite.advance - sprite.left - width)


def lines_of(text: str) -> list[str]:
    lines: list[str] = []
    for word in filter(None, text.replace("\n", " ").split(" ")):  # Not at a no-break space.
        if lines and _fits_a_line(f"{lines[-1]} {word}"):
            lines[-1] += " " + word
        else:
            lines.append(word)
    return lines


def fits_the_screen(text: str) -> bool:
    lines = lines_of(text)
    return len(lines) <= _MOST_LINES and all(map(_fits_a_line, lines))


def _fits_a_line(text: str) -> bool:
    return sum(len(columns(each)) for each in text) <= _WIDEST_LINE
