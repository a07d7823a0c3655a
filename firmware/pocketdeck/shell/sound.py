"""Plays tunes without blocking. A tune is a tuple of hertz, milliseconds, hertz, milliseconds."""

from pocketdeck.saving.options import Options

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.device import Speaker

PICK = (1568, 30)  # A click. All of these are pitched high, where a piezo is loudest.
MATCH = (1319, 60, 1568, 60, 2093, 110)  # A good move.
WRONG = (392, 110, 0, 30, 311, 180)  # A mistake.
HINT = (1976, 50, 0, 30, 1976, 50, 2637, 90)  # Help.
# A game that is won.
WIN = (1047, 110, 1319, 110, 1568, 110, 2093, 200, 0, 40, 1760, 110, 2093, 320)
END = (1047, 160, 880, 160, 698, 160, 523, 320)
RECORD = (1568, 80, 2093, 80, 2637, 80, 0, 50, 1760, 80, 2349, 80, 2794, 80, 0, 50, 3136, 400)


class Sound:
    def __init__(self, speaker: "Speaker", settings: Options) -> None:
        self.playing: tuple[int, ...] = ()
        self._speaker = speaker
        self._settings = settings
        self._at = 0
        self._left_ms = 0

    def play(self, tune: tuple[int, ...], even_if_off: bool = False) -> None:
        if even_if_off or self._settings["sound"]:
            self.playing = tune
            self._start(0)

    def stop(self) -> None:
        self.playing = ()
        self._speaker.tone(0)

    def tick(self, ms: int) -> None:
        self._left_ms -= ms
        if self._left_ms > 0:
            return
        if self._at + 2 < len(self.playing):
            self._start(self._at + 2)
        else:
            self.stop()

    def _start(self, at: int) -> None:
        self._at = at
        self._left_ms = self.playing[at + 1]
        self._speaker.tone(self.playing[at])
