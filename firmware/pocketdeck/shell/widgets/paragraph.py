"""A few lines of text, centred."""

from pocketdeck.graphics.atlas import BODY_HEIGHT
from pocketdeck.graphics.colours import WHITE
from pocketdeck.graphics.scene import CENTRE, Scene
from pocketdeck.language import tr
from pocketdeck.shell.layout import MARGIN


def draw_paragraph(scene: Scene, text: str, top: int, bottom: int, colour: int = WHITE) -> None:
    """A few lines of text. Centred both ways between two heights."""
    width = scene.width - 2 * MARGIN
    lines = scene.wrap_evenly(tr(text), width - MARGIN)
    spare = bottom - top - len(lines) * (BODY_HEIGHT + 1)
    if spare < 0:
        scene.overflowed(lines[0], -spare)
    y = max(0, top + spare // 2)
    for line in lines:
        scene.text(line, MARGIN, y, width, colour, CENTRE)
        y += BODY_HEIGHT + 1
