"""The measures of the two screen sizes, in pixels, and the layers that every screen has."""

from pocketdeck.graphics.shapes import LAYERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    Either = TypeVar("Either")

HEADER = 20  # The title bar's height.
FOOTER = 222  # Where the button labels begin.
MARGIN = 8

# From the back to the front. A screen reserves its own between TITLE_LAYER and GAUGE_LAYER.
TITLE_LAYER = 1
GAUGE_LAYER, LABELS_LAYER, OVERLAY_LAYER, MESSAGE_LAYER = range(LAYERS - 5, LAYERS - 1)


class Layout:
    """240 across."""

    width = 240
    inset = 4  # Of a row that has to be full: a game's header, or four button labels.
    label_gap = 10
    tight_gap = 4  # Between four labels.
    column = 34  # From one playing card to the next, for seven in a row.
    indent = 8  # Of a block of short lines.

    def fit(self, square: "Either", wide: "Either") -> "Either":
        """Of two wordings or two sizes of picture, the one for this screen."""
        return square


class WideLayout(Layout):
    width = 320
    inset = 8
    label_gap = tight_gap = 16
    column = 44
    indent = 40

    def fit(self, square: "Either", wide: "Either") -> "Either":
        return wide


def layout_for(width: int) -> Layout:
    return WideLayout() if width >= WideLayout.width else Layout()
