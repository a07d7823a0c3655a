"""The end of a game: a verdict, a figure, confetti if earned, and what to do next."""

from pocketdeck.compat import const
from pocketdeck.graphics.atlas import LARGE, LARGE_TYPE, STAR
from pocketdeck.graphics.colours import CORAL, GOLD, MINT, MUTED, SKY, WHITE
from pocketdeck.graphics.scene import CENTRE
from pocketdeck.shell import sound
from pocketdeck.shell.keys import A, B
from pocketdeck.shell.menu import FREE_SLOT, ROW, Item, Menu
from pocketdeck.shell.screen import FOOTER, HEADER, IDLE_TICK_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.graphics.scene import Scene
    from pocketdeck.shell.loop import Shell
    from pocketdeck.shell.screen import Labels

# The tap that ended the game is often followed by another, which must not wipe the result.
_GUARD_MS = const(700)
_CONFETTI_MS = const(1600)
_FRAME_MS = const(40)
_STARS = const(12)
_COLOURS = (GOLD, MINT, CORAL, SKY)


class Result(Menu):
    labels: "Labels" = ((A, "Choose"), (B, "Main menu"))
    sheet = LARGE_TYPE
    bottom = FOOTER - 4

    def __init__(
        self,
        shell: "Shell",
        title: str,
        lines: tuple[str, str, str],
        items: list[Item],
        won: bool,
        record: bool,
    ) -> None:
        """`lines` are the verdict, the score, and a remark for when there is no new record."""
        super().__init__(shell, "result", title, items)
        self.top = self.bottom - ROW * len(items)
        self.lines = lines
        self.record = record
        self.guard_ms = _GUARD_MS
        self._won = won
        self._confetti_ms = _CONFETTI_MS if won or record else 0
        shell.sound.play(sound.RECORD if record else sound.WIN if won else sound.END)

    def press(self, key: int) -> None:
        if self._confetti_ms:
            self.skip_confetti()
        elif not (self.guard_ms and key == A):
            super().press(key)

    def back(self) -> None:
        self.shell.go_home()

    def skip_confetti(self) -> None:
        self._confetti_ms = 0

    def restart_guard(self) -> None:
        self.guard_ms = _GUARD_MS

    def tick(self, ms: int) -> bool:
        falling = self._confetti_ms > 0
        self.guard_ms = max(0, self.guard_ms - ms)
        self._confetti_ms = max(0, self._confetti_ms - ms)
        return falling

    def next_tick_ms(self) -> int:
        return _FRAME_MS if self._confetti_ms else IDLE_TICK_MS

    def is_busy(self) -> bool:
        return bool(self._confetti_ms or self.guard_ms)

    def draw(self, scene: "Scene") -> None:
        super().draw(scene)
        width = scene.width
        if scene.part(FREE_SLOT + _STARS, 0):
            verdict, score, remark = self.lines
            spacing = 32 if len(self.items) < 4 else 24
            y = (HEADER + self.top - 2 * spacing - 20) // 2
            scene.text(verdict, 0, y, width, MINT if self._won else WHITE, CENTRE, LARGE)
            scene.text(score, 0, y + spacing, width, GOLD, CENTRE, LARGE)
            y += 2 * spacing + 2
            if self.record:
                right = scene.text("New record!", 0, y, width, GOLD, CENTRE)
                scene.sprite(STAR, right + 6, y + 1, GOLD)
                scene.sprite(STAR, width - right - 20, y + 1, GOLD)
            else:
                scene.text(remark, 0, y, width, MUTED, CENTRE)
        frame = (_CONFETTI_MS - self._confetti_ms) // _FRAME_MS if self._confetti_ms else -1
        for star in range(_STARS):
            if scene.part(FREE_SLOT + star, frame) and frame >= 0:
                y = HEADER + frame * (6 + star % 3) - star * 37 % 70
                if HEADER <= y < FOOTER - 14:
                    x = (star * 5 % _STARS) * (width - 20) // (_STARS - 1) + abs(frame % 8 - 4)
                    scene.sprite(STAR, x, y, _COLOURS[star % len(_COLOURS)])


def lesson_over(shell: "Shell", title: str, remark: str) -> None:
    """End the lesson that is on top."""
    menu = shell.stack[-2]
    items = [Item("Back to the menu", lambda: shell.back_to(menu))]
    shell.open(Result(shell, title, ("Lesson done!", "Ready to play", remark), items, True, False))
