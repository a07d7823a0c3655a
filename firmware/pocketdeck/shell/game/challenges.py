"""The grid of a game's challenges, a page at a time."""

from pocketdeck.graphics.atlas import TICK
from pocketdeck.graphics.colours import GOLD, INK, MINT, MUTED, PANEL, SKY, WHITE
from pocketdeck.graphics.scene import CENTRE, Scene
from pocketdeck.language import phrase, tr, tr_count
from pocketdeck.saving.progress import NOT_WON, UNHELPED, UNRANKED
from pocketdeck.saving.save_format import CHALLENGES
from pocketdeck.shell.game.lifecycle import Lifecycle
from pocketdeck.shell.keys import DOWN, LEFT, PAD, RIGHT, UP, A, B, X
from pocketdeck.shell.layout import FOOTER, HEADER
from pocketdeck.shell.screen import Screen

_SIDE = 5
PAGE = _SIDE * _SIDE
_TOP, _PITCH, _GAP = HEADER + 5, 35, 4
_STEPS = {LEFT: -1, RIGHT: 1, UP: -_SIDE, DOWN: _SIDE}


class Challenges(Screen):
    name = "challenges"
    shell: Lifecycle

    def __init__(self, shell: Lifecycle) -> None:
        super().__init__(shell)
        self._mode = (shell.cartridge.challenges or ("", ""))[0]
        self.progress = shell.scorer.progress()
        unsolved = [index for index in range(CHALLENGES) if self._how(index) == NOT_WON]
        self.cursor = unsolved[0] if unsolved else 0
        self.title = tr_count(
            "Challenges: {count} won", "Challenges: {count} won", CHALLENGES - len(unsolved)
        )
        self.actions = (
            (A, phrase("Play"), lambda: shell.ask_to_start(self._mode, None, self.cursor + 1)),
            (X, phrase("More"), self._turn_page),
            (B, phrase("Back"), self.shell.close),
            (PAD, "", self._move),
        )
        self._first_cell_layer = self.reserve(PAGE)
        self._cursor_layer = self.reserve()
        self._note_layer = self.reserve()

    def cell(self, index: int) -> tuple[int, int, int, int]:
        """Left, top, width and height."""
        pitch = (self.shell.layout.width - _GAP) // _SIDE
        x, y = _GAP + index % _SIDE * pitch, _TOP + index % PAGE // _SIDE * _PITCH
        return x, y, pitch - _GAP, _PITCH - _GAP

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        first = self.cursor - self.cursor % PAGE
        for index in range(first, first + PAGE):
            if scene.layer(self._first_cell_layer + index % PAGE, index):
                self._draw_cell(scene, index)
        if scene.layer(self._cursor_layer, self.cursor):
            x, y, width, height = self.cell(self.cursor)
            scene.frame(x - 3, y - 3, width + 6, height + 6, GOLD)
        if scene.layer(self._note_layer, self.cursor):
            scene.text(self._describe(), 0, FOOTER - 20, scene.width, MUTED, CENTRE)

    def _draw_cell(self, scene: Scene, index: int) -> None:
        x, y, width, height = self.cell(index)
        is_clean = self._how(index) == UNHELPED
        scene.box(x, y, width, height, MINT if is_clean else PANEL, 5)
        if self._how(index) != NOT_WON:
            width -= 14
            scene.sprite(TICK, x + width - 1, y + 10, INK if is_clean else SKY)
        scene.number(index + 1, x, y + 7, width, INK if is_clean else WHITE, CENTRE)

    def _describe(self) -> str:
        how, rank = self.progress.get(self.cursor + 1)
        if how == NOT_WON and self.cursor + 1 in self.progress.shown:
            return tr("Challenge {number}: you had help").format(number=self.cursor + 1)
        if how == NOT_WON:
            return tr("Challenge {number}: not won yet").format(number=self.cursor + 1)
        if how == UNRANKED:
            return tr("Won with help")
        words = tr("Best: {score}") if how == UNHELPED else tr("Won with help: {score}")
        return words.format(score=self.shell.code.sessions().rank_text(self._mode, [rank]))

    def _how(self, index: int) -> int:
        return self.progress.get(index + 1)[0]

    def _move(self, key: int) -> None:
        self.cursor = (self.cursor + _STEPS[key]) % CHALLENGES

    def _turn_page(self) -> None:
        self.cursor = (self.cursor + PAGE) % CHALLENGES
