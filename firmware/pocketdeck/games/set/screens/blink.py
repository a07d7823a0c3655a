"""SET's animations: cards that blink three times, and the deal, which turns them face up."""

# How a card looks. The last three light it by whose it is. A picked card has DOT added.
PLAIN, FACE_DOWN, PICKED, YOURS, COMPUTERS, HINTED = range(6)
DOT = 8

_PHASES = 6


def duration_ms(look: int) -> int:
    """The computer's SET blinks slowly enough to be studied."""
    return _PHASES * (220 if look == COMPUTERS else 40 if look == FACE_DOWN else 100)


class Blink:
    def __init__(self, look: int, slots: tuple[int, ...]) -> None:
        self.look = look
        self.left_ms = duration_ms(look)
        self._slots = slots
        self._phase_ms = self.left_ms // _PHASES

    def phase(self) -> int:
        return _PHASES - 1 - (self.left_ms - 1) // self._phase_ms

    def next_phase_ms(self) -> int:
        return (self.left_ms - 1) % self._phase_ms + 1

    def is_too_new_to_skip(self) -> bool:
        """A key early in the computer's move was pressed for the table before it."""
        return self.look == COMPUTERS and self.phase() < _PHASES // 2

    def restyle(self, looks: bytearray) -> None:
        slots, phase = self._slots, self.phase()
        if self.look == FACE_DOWN:
            slots = slots[(phase + 1) * len(slots) // _PHASES :]
        elif phase % 2:
            return
        for slot in slots:
            looks[slot] = self.look
