"""SET's pause: the usual menu, the skill, and the last SET that was taken with its reasons."""

from pocketdeck.games.set.screens.faces import Faces
from pocketdeck.games.set.session import SetSession
from pocketdeck.games.set.words import why_a_set
from pocketdeck.graphics.atlas import BODY_HEIGHT
from pocketdeck.graphics.colours import MUTED, WHITE
from pocketdeck.graphics.scene import CENTRE, Scene
from pocketdeck.language import phrase, tr
from pocketdeck.shell.game.pause import PauseMenu
from pocketdeck.shell.game.table import GameShell
from pocketdeck.shell.layout import HEADER
from pocketdeck.shell.widgets.menu import TIGHTEST_ROW, WITHOUT_NOTES, Item

_LAST_TOP = HEADER + BODY_HEIGHT + 3
_REASON_PITCH = 16
_NEXT_GAME = phrase("Starts with the next game")


class SetPause(PauseMenu):
    def __init__(self, shell: GameShell, session: SetSession, option: str) -> None:
        """`option` is the key of one to offer, or empty."""
        has_option = option and not session.challenge
        self._own: list[Item] = [shell.option_row(option, _NEXT_GAME)] if has_option else []
        super().__init__(shell, session, self._own)
        self.sleep_after_ms = 60_000 * shell.options["shutoff"]
        self._last = sorted(session.game.last)
        self._last_layer = self.reserve()
        if self._last:
            self._faces = Faces("tiny", shell.options)
            self.sheet = self._faces.sheet
            self.bottom = WITHOUT_NOTES
            self.top = self.bottom - 6 * TIGHTEST_ROW

    def turn(self, key: int) -> None:
        """There is one option, so left and right go straight to it."""
        if self._own:
            self.index = 1
            super().turn(key)
            if self._last:  # It has the place of the note.
                self.shell.messages.say(_NEXT_GAME)

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        if not (self._last and scene.layer(self._last_layer, 0)):
            return
        half = scene.width // 2
        scene.text(tr("Last SET"), half - 116, _LAST_TOP, 112, MUTED, CENTRE)
        self._faces.draw_row(scene, self._last, half - 60, _LAST_TOP + BODY_HEIGHT)
        for row, reason in enumerate(why_a_set(self._last, self._faces.palette)):
            scene.text(reason, half + 4, _LAST_TOP + row * _REASON_PITCH, half - 4, WHITE)
