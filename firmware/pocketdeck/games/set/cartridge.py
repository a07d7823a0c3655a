"""All that SET supplies to the shell."""

import sys

from pocketdeck.graphics.atlas import beside
from pocketdeck.saving.options import ON_OFF
from pocketdeck.shell.lifecycle.cartridge import Cartridge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.games.set.session import SetSession
    from pocketdeck.shell.lifecycle.lifecycle import Lifecycle
    from pocketdeck.shell.lifecycle.table import Table
    from pocketdeck.shell.screen import Screen


def _sessions() -> "type[SetSession]":
    from pocketdeck.games.set.session import SetSession

    return SetSession


def _table(lifecycle: "Lifecycle", session: "SetSession") -> "Table":
    """Each mode has a module of its own, so that only the one in play is loaded."""
    module = "pocketdeck.games.set.screens.modes." + session.mode
    __import__(module)
    table: Table = sys.modules[module].ModePlay(lifecycle, session)
    return table


def _instructions(lifecycle: "Lifecycle") -> "Screen":
    from pocketdeck.games.set.screens.instructions import contents

    return contents(lifecycle)


def _lesson(lifecycle: "Lifecycle") -> "Screen":
    from pocketdeck.games.set.screens.lesson import Lesson

    return Lesson(lifecycle)


def _statistics(lifecycle: "Lifecycle") -> "Screen":
    from pocketdeck.games.set.screens.scores import Statistics

    return Statistics(lifecycle)


def _high_scores(lifecycle: "Lifecycle") -> "Screen":
    from pocketdeck.games.set.screens.scores import HighScores

    return HighScores(lifecycle)


CARTRIDGE = Cartridge(
    modes=(
        ("Classic", "classic", "Beat the computer to each SET"),
        ("Timed", "timed", "One deck against the clock"),
        ("Puzzle", "puzzle", "Find every SET on one table"),
        ("Arcade", "arcade", "Win time as it runs out"),
        ("Duel", "duel", "Two players, one at each end"),
        ("Practice", "practice", "No clock, and hints are free"),
    ),
    sessions=_sessions,
    table=_table,
    modules="games.set.numbers games.set.cards games.set.dealer games.set.rules games.set.session "
    "games.set.screens.faces games.set.screens.blink games.set.screens.grid "
    "games.set.screens.header games.set.screens.play",
    instructions=_instructions,
    options={
        "features": (4, ((4, "4"), (3, "3"))),
        "skill": (0, ((0, "Beginner"), (1, "Intermediate"), (2, "Advanced"), (3, "Expert"))),
        "autohint": (False, ON_OFF),
        "shutoff": (5, ((5, "5 min"), (10, "10 min"), (15, "15 min"), (0, "Never"))),
        "endless": (False, ((False, "One"), (True, "Endless"))),
        "handicap": (0, ((0, "None"), (1, "Helps P1"), (2, "Helps P2"))),
        "palette": (0, ((0, "Original"), (1, "Colour-blind"))),
        "signs": (False, ON_OFF),
    },
    option_rows=(
        ("Features", "features", "3 is easier: nine cards"),
        ("Skill", "skill", "Applies from the next game"),
        ("Auto-hint", "autohint", "Shows two cards, for free"),
        ("Auto-shutoff", "shutoff", "Sleeps when left alone"),
        ("Arcade deck", "endless", "Endless reshuffles"),
        ("Handicap", "handicap", "A head start in Duel"),
        ("Colours", "palette", "Or orange, blue and black"),
        ("Colour signs", "signs", "A mark for each colour"),
    ),
    lesson=_lesson,
    statistics=_statistics,
    high_scores=_high_scores,
    challenges=("puzzle", beside(__file__, "challenges.bin")),
)
