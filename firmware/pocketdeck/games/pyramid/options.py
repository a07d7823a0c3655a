"""Pyramid's options."""

from pocketdeck.saving.options import Options

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.saving.options import Table
    from pocketdeck.saving.saves import Saves

# The bank's three grades, in its order, and then deals that may be impossible.
DEALS = ("Easy", "Medium", "Hard", "Any shuffle")
ANY = 3

TABLE: "Table" = {
    "deals": (1, tuple(enumerate(DEALS))),
    "shuffled": (True, ((True, "Shuffled"), (False, "In order"))),
}


def load_options(saves: "Saves") -> Options:
    return Options(saves, "pyramid-options", TABLE)
