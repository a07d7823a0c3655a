"""Hints: a move, and whether it is proved to lead to a win.

Both passes are laid out as one track: a gap, the stock, a gap, the redeal. Cells 0 to 27 are the
pyramid and the rest the track. A position is the places standing, a bit for each pile card left,
and the cell of the waste's top card. Dealing only moves along the track, so cards that win from one
cell win from every earlier one. Kings in the piles are left out, and taken whenever they show.

The search is depth-first over matches, and ends at a win, on the banked line, or when its budget is
spent. It remembers nothing, on purpose: the search after a hinted move is then a part of the one
before, so a win once found is found again at every step.
"""

from pocketdeck.games.pyramid.cards import redeal_order
from pocketdeck.games.pyramid.rules import COLUMN, COVERS, ROW, STOCK, WASTE, Pyramid, places_of
from pocketdeck.solitaire.cards import KING, value
from pocketdeck.solitaire.rules import DEAL, HOPELESS, NO_CARD, UNKNOWN, WINS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketdeck.solitaire.search import Advice, Line, Search

# Work is counted in cells looked at. A position costs as much as `_POSITION_WORK` cells besides.
# A unit takes the board about 18 microseconds.
BUDGET = 120_000
_SLICE_WORK = 600
_POSITION_WORK = 40

_FIRST_GAP = 28
_SECOND_GAP = 53
_END = 78
_GAP_BIT = 1 << 24  # Always set among the piles' bits: a gap never goes.


def advise(game: Pyramid, line: "Iterator[int] | None") -> "Iterator[tuple[int, bool] | None]":
    """Yields None after each slice of work, and last a legal move and whether it is sure to win.

    `line` is the deal's banked win, if it has one. `game` is only read, and must have a legal move.
    """
    move, verdict = yield from assess(Track(game), lambda: line)
    yield move, verdict == WINS


def assess(track: "Track", line: "Line") -> "Search[Advice]":
    game = track.game
    yield from track.survey(line())
    step, wins = yield from track.search(track.position(game), BUDGET)
    if not step:
        return _plain_move(game), HOPELESS
    return track.move_towards(game, step), WINS if wins else UNKNOWN


def _step(first: int, second: int, top: int) -> int:
    """Two cells to match, and the cell that the waste's top must reach first.

    A search holds hundreds of these, and a small number takes no room in the heap.
    """
    return first << 16 | second << 8 | top


def _cells_of(step: int) -> tuple[int, int]:
    return step >> 16, step >> 8 & 255


def _top_of(step: int) -> int:
    return step & 255


def _plain_move(game: Pyramid) -> int:
    """For a game that cannot be won: the match that takes most from the pyramid, or a deal."""
    best, most = DEAL, 0 if game.can_deal() else -1
    for move in game.matches():
        first, second = places_of(move)
        if first == second:
            return move
        taken = (first < STOCK) + (second < STOCK)
        if taken > most:
            best, most = move, taken
    return best


class Track:
    def __init__(self, game: Pyramid) -> None:
        self.game = game
        self.cards: list[int] = []
        self.values = bytearray(_END)
        self.bits = [_GAP_BIT] * _END
        # For each place, the bits of the places and of the pile cards that it could ever match.
        self.mates = [0] * STOCK
        self.pile_mates = [0] * STOCK
        # For each value, the places that have it or its complement.
        self.families = [b""] * (KING + 1)
        self.kings = 0
        # For the cards left before each banked match, that match as a step.
        self.banked: dict[tuple[int, int], int] = {}

    def survey(self, line: "Iterator[int] | None") -> "Iterator[None]":
        deck, values, bits = self.game.deck, self.values, self.bits
        redeal = redeal_order(deck, self.game.shuffled)
        self.cards = deck[:STOCK] + [NO_CARD] + deck[STOCK:] + [NO_CARD] + redeal
        yield
        for cell, card in enumerate(self.cards):
            if card != NO_CARD:
                values[cell] = value(card)
                bits[cell] = 1 << deck.index(card) % STOCK
                if cell > STOCK and values[cell] == KING:
                    self.kings |= bits[cell]
            if cell % 32 == 31:
                yield
        for place in range(STOCK):
            wanted = KING - values[place]
            self.families[wanted] += bytes([place])
            self.families[values[place]] += bytes([place])
            for cell in range(_SECOND_GAP):
                if values[cell] != wanted:
                    continue
                if cell >= STOCK:
                    self.pile_mates[place] |= bits[cell]
                elif abs(COLUMN[cell] - COLUMN[place]) > abs(ROW[cell] - ROW[place]):
                    self.mates[place] |= bits[cell]  # Neither lies under the other.
            if place % 4 == 3:
                yield
        if line is not None:
            yield from self.learn(line)

    def position(self, game: Pyramid) -> tuple[int, int, int]:
        piles = _GAP_BIT
        for card in game.stock + game.waste:
            piles |= 1 << game.deck.index(card) - STOCK
        top = _FIRST_GAP if game.pass_number == 1 else _SECOND_GAP
        if game.waste:
            top = self.cards.index(game.waste[-1], top)
        return game.standing, piles & ~self.kings, top

    def learn(self, line: "Iterator[int]") -> "Iterator[None]":
        bits = self.bits
        standing, piles, top = (1 << STOCK) - 1, 2 * _GAP_BIT - 1, _FIRST_GAP
        banked = {}
        for move in line:
            stock = top + 1
            while stock < _END and not piles & bits[stock]:
                stock += 1
            if move == DEAL:
                top = stock
            else:
                first, second = (
                    stock if place == STOCK else top if place == WASTE else place
                    for place in places_of(move)
                )
                step = _step(first, second, top)
                if first != second or first < STOCK:
                    banked[standing, piles & ~self.kings] = step
                standing, piles, top = self.after(standing, piles, step)
            yield
        if not standing:  # A line that stops short proves nothing.
            self.banked = banked

    def banked_step(self, standing: int, piles: int, top: int) -> int:
        """The banked line's next step, if dealing can still reach it from here, or else 0."""
        step = self.banked.get((standing, piles), 0)
        return step if top <= _top_of(step) else 0

    def after(self, standing: int, piles: int, step: int) -> tuple[int, int, int]:
        bits = self.bits
        for cell in _cells_of(step):
            if cell < STOCK:
                standing &= ~bits[cell]
            else:
                piles &= ~bits[cell]
        top = _top_of(step)
        while not piles & bits[top]:
            top -= 1
        return standing, piles, top

    def search(self, position: tuple[int, int, int], budget: int) -> "Search[tuple[int, bool]]":
        """Returns the first step that is not proved to lose (or 0), and whether it wins."""
        standing, piles, top = position
        while not piles & self.bits[top]:
            top -= 1
        path: list[tuple[int, int, list[int]]] = []
        opening = work = rested = 0
        family = bytes(range(STOCK))
        while work < budget:
            work += _POSITION_WORK
            if not self.is_stuck(standing, piles, family):
                banked = self.banked_step(standing, piles, top)
                if banked or not standing:
                    return opening or banked, True
                path.append((standing, piles, self.steps(standing, piles, top)))
                work += _END - top
            if work - rested >= _SLICE_WORK:
                rested = work
                yield
            while path and not path[-1][2]:
                path.pop()
            if not path:
                return 0, False
            standing, piles, steps = path[-1]
            step = steps.pop()
            if len(path) == 1:
                opening = step
            standing, piles, top = self.after(standing, piles, step)
            family = self.families[self.values[_cells_of(step)[0]]]
        return opening, False

    def is_stuck(self, standing: int, piles: int, places: bytes) -> bool:
        """Whether one of `places` has lost every partner. A king's partner is the gap."""
        for place in places:
            if standing >> place & 1 and not (
                standing & self.mates[place] or piles & self.pile_mates[place]
            ):
                return True
        return False

    def steps(self, standing: int, piles: int, top: int) -> list[int]:
        """The matches to try, each after the fewest deals that allow it, the earliest last."""
        values, bits = self.values, self.bits
        steps = []
        wanting: dict[int, list[int]] = {}
        for place in range(STOCK - 1, -1, -1):
            if standing >> place & 1 and not standing & COVERS[place]:
                worth = values[place]
                if worth == KING:
                    return [_step(place, place, top)]
                for other in wanting.get(worth, ()):
                    steps.append(_step(other, place, top))
                wanting.setdefault(KING - worth, []).append(place)
        unseen = piles
        previous = top
        for cell in range(top, _END):
            if piles & bits[cell]:
                worth = values[cell]
                if worth in wanting and unseen & bits[cell]:
                    unseen ^= bits[cell]
                    for place in wanting[worth]:
                        steps.append(_step(place, cell, previous))
                if worth + values[previous] == KING:
                    steps.append(_step(previous, cell, previous))
                previous = cell
        steps.reverse()
        return steps

    def move_towards(self, game: Pyramid, step: int) -> int:
        """The step's match if it can be made now; else a king off the piles, or a deal."""
        cards = [self.cards[cell] for cell in _cells_of(step)]
        best = DEAL
        for move in game.matches():
            first, second = places_of(move)
            if game.card_at(first) in cards and game.card_at(second) in cards:
                return move
            if first == second >= STOCK:
                best = move
        return best
