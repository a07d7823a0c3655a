"""All that SET supplies to the shell."""

from pocketdeck.data import beside
from pocketdeck.language import phrase
from pocketdeck.saving.options import ON_OFF
from pocketdeck.shell.game.cartridge import Cartridge, Mode

CARTRIDGE = Cartridge(
    session="session:SetSession",
    modes=(
        Mode(
            phrase("Classic"),
            phrase("Beat the computer to each SET"),
            table="screens.modes.classic:ClassicPlay",
            name="classic",
        ),
        Mode(
            phrase("Timed"),
            phrase("One deck against the clock"),
            table="screens.modes.timed:TimedPlay",
            name="timed",
        ),
        Mode(
            phrase("Puzzle"),
            phrase("Find every SET on one table"),
            table="screens.modes.puzzle:PuzzlePlay",
            name="puzzle",
        ),
        Mode(
            phrase("Arcade"),
            phrase("Win time as it runs out"),
            table="screens.modes.arcade:ArcadePlay",
            name="arcade",
        ),
        Mode(
            phrase("Duel"),
            phrase("Two players, one at each end"),
            table="screens.modes.duel:DuelPlay",
            name="duel",
        ),
        Mode(
            phrase("Practice"),
            phrase("No clock, and hints are free"),
            table="screens.modes.practice:PracticePlay",
            name="practice",
        ),
    ),
    instructions="screens.instructions:contents",
    options={
        "features": (4, ((4, "4"), (3, "3"))),
        "skill": (
            0,
            (
                (0, phrase("Beginner")),
                (1, phrase("Intermediate")),
                (2, phrase("Advanced")),
                (3, phrase("Expert")),
            ),
        ),
        "autohint": (False, ON_OFF),
        "shutoff": (
            5,
            (
                (5, phrase("5 min")),
                (10, phrase("10 min")),
                (15, phrase("15 min")),
                (0, phrase("Never")),
            ),
        ),
        "endless": (False, ((False, phrase("One")), (True, phrase("Endless")))),
        "handicap": (0, ((0, phrase("None")), (1, phrase("Helps P1")), (2, phrase("Helps P2")))),
        "palette": (0, ((0, phrase("Original")), (1, phrase("Colour-blind")))),
        "signs": (False, ON_OFF),
    },
    option_rows=(
        (phrase("Features"), "features", phrase("3 is easier: nine cards")),
        (phrase("Skill"), "skill", phrase("Starts with the next game")),
        (phrase("Auto-hint"), "autohint", phrase("Shows two cards, for free")),
        (phrase("Auto-shutoff"), "shutoff", phrase("Sleeps when left alone")),
        (phrase("Arcade deck"), "endless", phrase("Endless never runs out")),
        (phrase("Handicap"), "handicap", phrase("A head start in Duel")),
        (phrase("Colours"), "palette", phrase("Or orange, blue and black")),
        (phrase("Colour signs"), "signs", phrase("A mark for each colour")),
    ),
    lesson="screens.lesson:Lesson",
    statistics="screens.scores:Statistics",
    high_scores="screens.scores:HighScores",
    challenges=("puzzle", beside(__file__, "challenges.bin")),
)
