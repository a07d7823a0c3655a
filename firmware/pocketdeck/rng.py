"""The random generator behind every deal.

Deal numbers are public, so the sequence may never change. The method is Chris Doty-Humphrey's
16-bit "small fast chaotic" generator, whose sums stay far below 2**30, where integers would start
to allocate on the board.
"""

LAST_DEAL = 999_999  # Deal numbers run from 0 to this.


class Random:
    """Chance that is the same on every interpreter."""

    def __init__(self, seed: int, stream: int = 0) -> None:
        """`seed` is below 2**30. Streams give one seed unrelated sequences."""
        self.state = [seed & 0xFFFF, seed >> 16, 0x5EED ^ stream, 1]
        for _ in range(12):  # Neighbouring seeds need this long to drift apart.
            self.below(2)

    def below(self, limit: int) -> int:
        """Return one of 0 to `limit` - 1, all equally likely. `limit` is at most 65,536."""
        state = self.state
        while True:
            first, second, third, counter = state
            value = (first + second + counter) & 0xFFFF
            state[0] = second ^ (second >> 5)
            state[1] = third * 9 & 0xFFFF
            state[2] = ((third << 6 | third >> 10) + value) & 0xFFFF
            state[3] = (counter + 1) & 0xFFFF
            if value >= 0x10000 % limit:
                return value % limit

    def shuffle(self, items: list[int]) -> None:
        """In place."""
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
