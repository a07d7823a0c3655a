"""All that SET supplies to the shell."""

from pocketdeck.games.set.screens.instructions import contents
from pocketdeck.games.set.screens.lesson import Lesson
from pocketdeck.games.set.screens.modes.arcade import ArcadePlay
from pocketdeck.games.set.screens.modes.classic import ClassicPlay
from pocketdeck.games.set.screens.modes.duel import DuelPlay
from pocketdeck.games.set.screens.modes.practice import PracticePlay
from pocketdeck.games.set.screens.modes.puzzle import PuzzlePlay
from pocketdeck.games.set.screens.modes.timed import TimedPlay
from pocketdeck.games.set.screens.scores import HighScores, Statistics
from pocketdeck.games.set.session import SetSession
from pocketdeck.graphics.atlas import beside
from pocketdeck.saving.options import ON_OFF
from pocketdeck.shell.game.cartridge import Cartridge, Mode

CARTRIDGE = Cartridge(
    session=SetSession,
    modes=(
        Mode("Classic", "Beat the computer to each SET", table=ClassicPlay, name="classic"),
        Mode("Timed", "One deck against the clock", table=TimedPlay, name="timed"),
        Mode("Puzzle", "Find every SET on one table", table=PuzzlePlay, name="puzzle"),
        Mode("Arcade", "Win time as it runs out", table=ArcadePlay, name="arcade"),
        Mode("Duel", "Two players, one at each end", table=DuelPlay, name="duel"),
        Mode("Practice", "No clock, and hints are free", table=PracticePlay, name="practice"),
    ),
    instructions=contents,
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
    lesson=Lesson,
    statistics=Statistics,
    high_scores=HighScores,
    challenges=("puzzle", beside(__file__, "challenges.bin")),
)
