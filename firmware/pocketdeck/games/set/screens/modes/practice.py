"""Practice: X lights a SET a card at a time."""

from pocketdeck.games.set import rules
from pocketdeck.games.set.practice import Practice
from pocketdeck.games.set.screens.play import Play
from pocketdeck.games.set.words import why_a_set
from pocketdeck.graphics.colours import SKY
from pocketdeck.language import headline, headline_count, tr
from pocketdeck.shell import sound

_REASON_MS = 12_000


class PracticePlay(Play):
    game: Practice
    pause_option = ""

    def run_clock(self, ms: int) -> int:
        return 0

    def hint(self) -> None:
        self.record(rules.HINT)
        self.restyle()
        self.shell.sound.play(sound.HINT)
        if self.game.lit < 3:
            words = tr("Part of a SET. X shows card {number}").format(number=self.game.lit + 1)
            self.shell.messages.say(words, SKY)
            return
        cards = [self.game.dealer.table[slot] for slot in self.lit]
        number, colour, shading, shape = why_a_set(cards, self.grid.faces.palette)
        words = f"{number}. {colour}\n{shading}. {shape}"
        self.shell.messages.say(words, SKY, _REASON_MS)

    def restyle(self) -> None:
        self.lit = () if self.grid.blink else self.game.lit_slots()
        super().restyle()

    def ending(self) -> tuple[str, str]:
        return headline("No SET is left"), headline_count(
            "{count} SET", "{count} SETs", self.game.score
        )
