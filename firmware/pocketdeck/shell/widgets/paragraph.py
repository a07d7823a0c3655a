"""A few lines of text, centred."""

from pocketdeck.graphics.atlas import BODY_HEIGHT
from pocketdeck.graphics.colours import WHITE
from pocketdeck.graphics.scene import CENTRE, Scene
from pocketdeck.shell.layout import MARGIN


def draw_paragraph(scene: Scene, text: str, top: int, bottom: int, colour: int = WHITE) -> None:
    """Centred both ways between two heights."""
    width = scene.width - 2 * MARGIN
    lines = scene.wrap(text, width - MARGIN)
    if len(lines) > 1:  # Even the lines out, so that no word is left alone on the last.
        evened = scene.wrap(text, min(width - MARGIN, scene.measure(text) // len(lines) + 24))
        lines = evened if len(evened) == len(lines) else lines
    y = (top + bottom - len(lines) * (BODY_HEIGHT + 1)) // 2
    for line in lines:
        scene.text(line, MARGIN, y, width, colour, CENTRE)
        y += BODY_HEIGHT + 1
