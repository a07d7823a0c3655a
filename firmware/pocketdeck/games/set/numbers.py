"""Every number in the rules. Where there are four, they go from Beginner to Expert."""

MODES = ("classic", "timed", "puzzle", "arcade")  # Those that keep records.
SKILLS = ("beginner", "intermediate", "advanced", "expert")

# By the number of features.
TABLE_SIZE = {4: 12, 3: 9}
PUZZLE_SETS = {4: 6, 3: 4}

NO_MATCH_OFFERED = (False, False, True, True)

CLASSIC_POINTS = 5
COMPUTER_SECONDS = (30, 15, 9, 6)

ARCADE_START_SECONDS = (600, 360, 240, 120)
ARCADE_BONUS_SECONDS = (60, 45, 30, 20)
ARCADE_BONUS_STEPS = 12
ARCADE_SETS_A_LEVEL = 2

DUEL_POINTS = 5
DUEL_CLAIM_SECONDS = 8
DUEL_GUARD_MS = 600
# The player who is helped has this long to claim, and each new table alone for a while.
DUEL_HELPED_CLAIM_SECONDS = 16
DUEL_HEAD_START_SECONDS = 10

# Points in Classic, and seconds in the others.
HINT_PENALTY = {
    "classic": (1, 2, 3, 4),
    "timed": (15, 15, 15, 15),
    "puzzle": (30, 30, 30, 30),
    "arcade": (5, 10, 15, 20),
}

# 0 is never.
AUTO_HINT_SECONDS = {
    "classic": (20, 10, 0, 0),
    "timed": (20, 30, 45, 60),
    "puzzle": (20, 30, 45, 60),
    "arcade": (20, 25, 30, 40),
    "duel": (30, 30, 30, 30),
    "practice": (0, 0, 0, 0),
}

# One table in 50 is to have no SET. A roll that the cards cannot honour carries over, but is lost
# at the end of a deck, so a short game has to roll more often. In 10,000ths, by features; the
# dealer's tests measure the outcome.
NO_SET_ROLL = {4: 230, 3: 730}
ENDLESS_NO_SET_ROLL = {4: 205, 3: 225}
