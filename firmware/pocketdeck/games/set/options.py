"""SET's options, and the words for its games and skills."""

from pocketdeck.games.set.numbers import SKILLS
from pocketdeck.saving.options import ON_OFF, Options

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.saving.options import Table
    from pocketdeck.saving.saves import Saves


def capital(word: str) -> str:
    return word[0].upper() + word[1:]


TABLE: "Table" = {
    "features": (4, ((4, "4"), (3, "3"))),
    "skill": (0, tuple((index, capital(skill)) for index, skill in enumerate(SKILLS))),
    "autohint": (False, ON_OFF),
    "shutoff": (5, ((5, "5 min"), (10, "10 min"), (15, "15 min"), (0, "Never"))),
    "endless": (False, ((False, "One"), (True, "Endless"))),
    "palette": (0, ((0, "Original"), (1, "Colour-blind"))),
    "signs": (False, ON_OFF),
}


def load_options(saves: "Saves") -> Options:
    return Options(saves, "set-options", TABLE)


def describe(skill: int, features: int) -> str:
    return f"{capital(SKILLS[skill])}, {features} features"
