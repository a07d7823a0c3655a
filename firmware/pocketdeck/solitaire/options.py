"""What the solitaires' cartridges share."""

from pocketdeck.compat import Any
from pocketdeck.language import phrase
from pocketdeck.saving.options import ON_OFF

PILE_TABLE = "pocketdeck.piles.table:PileTable"  # A mode's table, in any pile game.
DEALS = (
    (0, phrase("Easy")),
    (1, phrase("Medium")),
    (2, phrase("Hard")),
    (3, phrase("Any shuffle")),
)
# For `option_rows`, in a pile game with the option "auto-up".
AUTO_UP_ROW = phrase("Auto-up"), "auto-up", phrase("Safe cards go up unasked")
_MINUTES = (
    (1, phrase("1 min")),
    (5, phrase("5 min")),
    (15, phrase("15 min")),
    (0, phrase("Never")),
)


def options_with(own: dict[str, Any], grade: int) -> dict[str, Any]:
    """A game's own options, with those of graded solitaires. `grade` is the usual one."""
    own["deals"], own["sleep"], own["quick"] = (grade, DEALS), (1, _MINUTES), (True, ON_OFF)
    return own


def rows_with(*own: tuple[str, str, str]) -> tuple[tuple[str, str, str], ...]:
    """A game's own `option_rows`, with those of graded solitaires."""
    deals = phrase("Deals"), "deals", phrase("Easy to Hard can all be won")
    sleep = phrase("Auto-shutoff"), "sleep", phrase("Sleeps when left alone")
    return (deals,) + own + (sleep, (phrase("Hold Y"), "quick", phrase("A held Y deals again")))


def bests(any_shuffle: str = "best 3") -> tuple[tuple[str, str], ...]:
    """A cartridge's `bests`, with one for each grade."""
    return tuple([(label, f"best {grade}" if grade < 3 else any_shuffle) for grade, label in DEALS])
