"""Auto-hint: when no card has been picked for a while, it lights two cards of a SET."""

from pocketdeck.graphics.colours import SKY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.games.set.screens.play import Play

_SHOWN_MS = 1500


class AutoHint:
    def __init__(self, play: "Play", period_ms: int) -> None:
        self.waited_ms = 0
        self._play = play
        self._period_ms = period_ms

    def run(self, ms: int) -> None:
        play = self._play
        self.waited_ms += ms
        if self.waited_ms >= self._period_ms:
            self.waited_ms %= self._period_ms
            sets = play.game.open_sets()
            play.lit = sets[0][:2] if sets else ()
            if not sets:
                play.shell.messages.say("No SET here? Hold B", SKY)
            play.restyle()
        elif play.lit and self.waited_ms >= _SHOWN_MS:
            play.lit = ()
            play.restyle()
