"""The original's four games. A game is its settings, its deal, and its moves with their times.

A move is HINT, NO_MATCH, COMPUTER, or `claim` of three slots of the table.
"""

from struct import pack, unpack_from

from pocketdeck.games.set import numbers
from pocketdeck.games.set.cards import find_sets, third
from pocketdeck.games.set.dealer import Dealer

# The moves that are not claims. WAIT is only ever in the log.
HINT, NO_MATCH, COMPUTER, WAIT = range(0xF000, 0xF004)
IGNORED, RIGHT, WRONG, ALREADY_FOUND = range(4)  # What a move comes to.
GONE = 255  # In place of a card, in a slot that the deck could not refill.

_LOG_ENTRY = ">HH"
_LONGEST_DELAY_MS = 60_000
LOG_BYTES = 4 * 400  # So that its save fits one block of flash.


def claim(slots: "list[int] | tuple[int, ...]") -> int:
    """The move that claims the cards in three slots."""
    first, second, last = sorted(slots)
    return first << 8 | second << 4 | last


def slots_of(move: int) -> tuple[int, int, int]:
    """The three slots of a claim."""
    return move >> 8, move >> 4 & 15, move & 15


def is_a_claim(move: int) -> bool:
    return move < HINT


def entries_of(log: bytes) -> list[tuple[int, ...]]:
    """Each move of a game's log, after the time that passed before it."""
    return [unpack_from(_LOG_ENTRY, log, at) for at in range(0, len(log) - 3, 4)]


class Rules:
    """What every way of playing shares."""

    mode = ""
    title = ""  # In English.
    record_name = ""  # Its high scores are saved under this, if not under its mode.
    # The whole numbers that are saved. format_1.py relies on the order of the first seven.
    counters: tuple[str, ...] = (
        "score", "computer", "found", "clock_ms", "turn_ms", "thinking_ms", "quiet_ms",
        "hints", "mistakes",
    )  # fmt: skip
    endless = False
    handicap = 0  # Where there are two players, the one who is helped.
    leaves_gaps = False
    has_no_match = True  # At the skills that offer it.
    tally = "other"  # The statistics that it counts in. Empty for no statistics and no record.
    is_a_contest = False  # Then leaving it is a loss, and a loss is nothing to cheer.

    def __init__(self, skill: int, features: int, deal: int, endless: bool = False) -> None:
        self.skill = skill
        self.features = features
        self.deal = deal
        self.offers_no_match = numbers.NO_MATCH_OFFERED[skill] and self.has_no_match
        self.dealer = Dealer(deal, features)
        self.over = False
        self.score = 0
        self.computer = 0
        self.found = 0  # SETs that the player found unaided.
        self.clock_ms = 0  # As it is shown.
        self.turn_ms = 0  # Since the table changed.
        self.thinking_ms = 0  # The turns that ended in a find, added up.
        self.quiet_ms = 0  # Since the last entry in the log.
        self.hints = 0
        self.mistakes = 0
        self.last: list[int] = []  # The cards of the last SET that was taken.
        self.listed: list[int] = []  # Puzzle's SETs so far, as claims.
        self.log = bytearray()  # Each move with its time, so that a bug report can replay the game.
        # About the last move that was RIGHT:
        self.taken: tuple[int, ...] = ()
        self.was_no_match = False
        self.bonus_ms = 0

    def begin(self) -> None:
        self.dealer.lay_table()
        self._roll()

    def advance(self, ms: int) -> int:
        """Run the clocks. Returns what is left of `ms` if they reached a deadline."""
        used = 0 if self.over else self._run_clock(ms)
        self.turn_ms += used
        self.quiet_ms += used
        return ms - used

    def is_computer_due(self) -> bool:
        """Whether a deadline has come, and with it the move COMPUTER."""
        return False

    def open_sets(self) -> list[tuple[int, int, int]]:
        """The SETs that would count now."""
        return [slots for slots in find_sets(self.dealer.table) if claim(slots) not in self.listed]

    def judge(self, move: int) -> int:
        """What `play` would return, with nothing changed."""
        if self.over or (move == COMPUTER and not self.is_computer_due()):
            return IGNORED
        if move in (HINT, COMPUTER):
            return RIGHT
        if move == NO_MATCH:
            return IGNORED if not self.offers_no_match else WRONG if self.open_sets() else RIGHT
        first, second, last = [self.dealer.table[slot] for slot in slots_of(move)]
        if first == second or third(first, second) != last:
            return WRONG
        return ALREADY_FOUND if move in self.listed else RIGHT

    def play(self, move: int) -> int:
        verdict = self.judge(move)
        if verdict == IGNORED:
            return verdict
        self._note(move)
        if verdict == WRONG:
            self.mistakes += 1
            self._charge_mistake()
        if verdict != RIGHT:
            return verdict
        self.bonus_ms = 0
        self._choose_cards(move)
        if move == HINT:
            self.hints += 1
            self._charge_hint(self.hint_penalty())
        elif move == COMPUTER:
            self.computer += numbers.CLASSIC_POINTS
        else:
            self.found += 1
            self.thinking_ms += self.turn_ms
            self._reward()
        self.turn_ms = 0
        self._move_on()
        return verdict

    def rank(self) -> list[int]:
        """Compares greater for a better game."""
        return [self.score]

    @staticmethod
    def rank_text(rank: list[int]) -> str:
        """No rank at all shows as zero."""
        return str(rank[0] if rank else 0)

    def is_won(self) -> bool:
        return self.over

    def is_possible(self) -> bool:
        """Whether a position that was loaded is one that these rules can go on from."""
        return True

    def hint_penalty(self) -> int:
        return numbers.HINT_PENALTY[self.mode][self.skill]

    def _choose_cards(self, move: int) -> None:
        sets = [slots_of(move)] if is_a_claim(move) else self.open_sets()
        self.was_no_match = not sets
        if sets:
            self.taken = sets[0 if is_a_claim(move) else self.dealer.random.below(len(sets))]
            self.last = [self.dealer.table[slot] for slot in self.taken]
        else:
            slots = list(range(len(self.dealer.table)))
            self.dealer.random.shuffle(slots)
            self.taken = tuple(sorted(slots[:3]))

    def _move_on(self) -> None:
        dealer = self.dealer
        if not dealer.deck:
            dealer.reshuffle()
        is_last = len(dealer.deck) == 3 and not self.endless
        self._roll()
        dealer.refill(self.taken, not (is_last or self.was_no_match))
        self.over = self.over or is_last

    def _roll(self) -> None:
        if self.offers_no_match:
            chances = numbers.ENDLESS_NO_SET_ROLL if self.endless else numbers.NO_SET_ROLL
            self.dealer.roll(chances[self.features])

    def _note(self, move: int) -> None:
        while len(self.log) < LOG_BYTES:
            delay = min(self.quiet_ms, _LONGEST_DELAY_MS)
            self.quiet_ms -= delay
            entry = WAIT if self.quiet_ms else move
            self.log.extend(pack(_LOG_ENTRY, delay, entry))
            if entry == move:
                return

    def _run_clock(self, ms: int) -> int:
        return ms

    def _reward(self) -> None:
        self.score += 1

    def _charge_mistake(self) -> None:
        pass

    def _charge_hint(self, penalty: int) -> None:
        pass


class Timed(Rules):
    """Clear the deck against the clock."""

    mode = "timed"
    title = "Timed"

    def rank(self) -> list[int]:
        return [-self.clock_ms]

    @staticmethod
    def rank_text(rank: list[int]) -> str:
        return time_text(-rank[0] if rank else 0)

    def _run_clock(self, ms: int) -> int:
        self.clock_ms += ms
        return ms

    def _charge_hint(self, penalty: int) -> None:
        self.clock_ms += 1000 * penalty


class Classic(Rules):
    """Its clock is the time until the computer moves."""

    mode = "classic"
    title = "Classic"
    tally = "classic"
    is_a_contest = True

    def begin(self) -> None:
        super().begin()
        self.clock_ms = self.allowed_ms()

    def allowed_ms(self) -> int:
        return 1000 * numbers.COMPUTER_SECONDS[self.skill]

    def is_computer_due(self) -> bool:
        return not (self.clock_ms or self.over)

    def is_won(self) -> bool:
        return self.over and self.score > self.computer

    def is_possible(self) -> bool:
        return self.clock_ms <= self.allowed_ms()

    def _run_clock(self, ms: int) -> int:
        ms = min(ms, self.clock_ms)
        self.clock_ms -= ms
        return ms

    def _move_on(self) -> None:
        super()._move_on()
        self.clock_ms = self.allowed_ms()

    def _reward(self) -> None:
        self.score += numbers.CLASSIC_POINTS

    def _charge_mistake(self) -> None:
        self.score -= numbers.CLASSIC_POINTS

    def _charge_hint(self, penalty: int) -> None:
        self.score -= penalty


class Puzzle(Timed):
    """Find every SET of one table."""

    mode = "puzzle"
    title = "Puzzle"
    has_no_match = False

    def begin(self) -> None:
        self.dealer.lay_puzzle()

    def is_possible(self) -> bool:
        return 0 < len(self.open_sets()) == numbers.PUZZLE_SETS[self.features] - len(self.listed)

    def _move_on(self) -> None:
        self.listed.append(claim(self.taken))
        self.over = len(self.listed) == numbers.PUZZLE_SETS[self.features]


class Arcade(Rules):
    """Find SETs until the time runs out."""

    mode = "arcade"

    def __init__(self, skill: int, features: int, deal: int, endless: bool = False) -> None:
        super().__init__(skill, features, deal)
        self.endless = endless
        self.title = "Endless" if endless else "Arcade"
        self.record_name = "endless" if endless else ""

    def begin(self) -> None:
        super().begin()
        self.clock_ms = 1000 * numbers.ARCADE_START_SECONDS[self.skill]

    def rank(self) -> list[int]:
        return [self.score, self.clock_ms]

    @staticmethod
    def rank_text(rank: list[int]) -> str:
        score, left_ms = (rank + [0, 0])[:2]
        return f"{score}, {time_text(left_ms)} left" if left_ms else str(score)

    def is_won(self) -> bool:
        return self.over and self.clock_ms > 0

    def _run_clock(self, ms: int) -> int:
        ms = min(ms, self.clock_ms)
        self.clock_ms -= ms
        self.over = not self.clock_ms
        return ms

    def _reward(self) -> None:
        self.score += 1
        if self.score % numbers.ARCADE_SETS_A_LEVEL == 0:
            steps = numbers.ARCADE_BONUS_STEPS
            first_ms = 1000 * numbers.ARCADE_BONUS_SECONDS[self.skill]
            self.bonus_ms = first_ms * max(0, steps + 2 - level(self)) // steps
            self.clock_ms += self.bonus_ms

    def _charge_hint(self, penalty: int) -> None:
        self._run_clock(1000 * penalty)


# The class of each of the original's games, by its mode.
GAMES: "dict[str, type[Rules]]" = {
    "classic": Classic,
    "timed": Timed,
    "puzzle": Puzzle,
    "arcade": Arcade,
}


def level(game: Rules) -> int:
    """Arcade's level, from 1."""
    return game.score // numbers.ARCADE_SETS_A_LEVEL + 1


def time_text(ms: int) -> str:
    """Such as "1:05.3"."""
    tenths = ms // 100
    return f"{tenths // 600}:{tenths // 10 % 60:02d}.{tenths % 10}"
