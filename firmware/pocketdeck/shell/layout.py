"""The measures of the two screen sizes, in pixels, and the layers that every screen has."""

from pocketdeck.graphics.shapes import LAYERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeVar

    Either = TypeVar("Either")

HEADER = 20  # The title bar's height.
FOOTER = 222  # Where the button labels begin.
MARGIN = 8  # From the edge of the screen to its words.

# From the back to the front. A screen reserves its own between TITLE_LAYER and GAUGE_LAYER.
TITLE_LAYER = 1
GAUGE_LAYER, LABELS_LAYER, OVERLAY_LAYER, MESSAGE_LAYER = range(LAYERS - 5, LAYERS - 1)


class Layout:
    """The measures that differ between a screen 240 across and one 320 across."""

    relabel: "Any" = None  # The shell sets this on a board that lacks a button.

    def __init__(self, width: int = 240) -> None:
        self.width = width
        self.inset = self.fit(4, 8)  # Of a full row: a game's header, or four button labels.
        self.label_gap = self.fit(10, 16)
        self.tight_gap = self.fit(4, 16)  # Between four labels.
        self.column = self.fit(34, 44)  # From one playing card to the next, for seven in a row.
        self.indent = self.fit(8, 40)  # Of a block of short lines.

    def fit(self, square: "Either", wide: "Either") -> "Either":
        """Of two wordings or two sizes of picture, the one for this screen."""
        return wide if self.width > 240 else square
