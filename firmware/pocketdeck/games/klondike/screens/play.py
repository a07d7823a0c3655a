"""Playing Klondike: a held A asks where, and a certain win has a button."""

from pocketdeck.games.klondike.rules import MOST_MOVES
from pocketdeck.games.klondike.session import KlondikeSession
from pocketdeck.graphics.colours import BAR, CURSOR, GOLD, INK
from pocketdeck.graphics.scene import CENTRE, Scene
from pocketdeck.language import phrase, tr
from pocketdeck.shell.game.table import GameShell
from pocketdeck.shell.keys import A
from pocketdeck.shell.layout import HEADER
from pocketdeck.shell.screen import HELD
from pocketdeck.solitaire.rules import FINISH, INVALID
from pocketdeck.solitaire.screens.helped_play import HelpedPlay
from pocketdeck.solitaire.screens.pile_spread import FINISH_PLACE, PileSpread


class KlondikePlay(HelpedPlay):
    cannot_deal = phrase("The stock is empty")
    verb = phrase("Play")
    session: KlondikeSession
    spread: PileSpread

    def __init__(self, shell: GameShell, session: KlondikeSession) -> None:
        super().__init__(shell, session, PileSpread)
        self.actions += ((A | HELD, "", self.ask_where),)
        self._finish_layer = self.reserve()

    def ask_where(self) -> None:
        """Among every legal move, even those that a tap would pass over."""
        moves = [] if self.spread.offered else self.spread.moves_from(self.cursor, True)
        if moves:
            self.spread.offered = moves
            self.pick(self.cursor)
        else:
            self.enter()

    def pick(self, place: int) -> None:
        super().pick(place)
        if self.spread.offered:
            self.shell.messages.say(phrase("Where to? A puts it there"))

    def make(self, move: int) -> None:
        if move not in (INVALID, FINISH) and len(self.game.moves) >= MOST_MOVES:
            if not self.session.game.drop_an_idle_pass():
                self.shell.messages.say(phrase("This game is too long. Undo, or restart the deal"))
                return
            self.refresh()  # The cursor tells a deal by the growing number of moves.
        super().make(move)

    def header_note(self) -> str:
        return "" if self.spread.can_finish else super().header_note()

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        look = self.spread.can_finish and 1 + (self.cursor == FINISH_PLACE)
        if scene.layer(self._finish_layer, look) and look:
            half = scene.width // 2
            scene.box(half, 0, half, HEADER, CURSOR if look > 1 else BAR, 5)
            scene.box(half + 3, 2, half - 6, HEADER - 4, GOLD, 4)
            scene.text(tr("A: Finish") if look > 1 else tr("Finish"), half, 1, half, INK, CENTRE)
