"""A page of named figures, for statistics and high scores."""

from pocketdeck.graphics.colours import MUTED, PANEL, WHITE
from pocketdeck.graphics.scene import END, Scene
from pocketdeck.language import tr
from pocketdeck.shell.layout import MARGIN


def time_text(ms: int) -> str:
    return f"{ms // 60_000}:{ms // 1000 % 60:02d}"


def draw_figures(scene: Scene, rows: list[tuple[str, str]], y: int, pitch: int) -> None:
    right = scene.width - MARGIN
    for name, figure in rows:
        x = scene.text(tr(name), MARGIN, y, right - MARGIN, MUTED) + 4
        scene.text(figure, x, y, right - x, WHITE, END)
        scene.box(MARGIN, y + (pitch + 16) // 2, right - MARGIN, 1, PANEL)
        y += pitch
