"""The end of a game or a lesson: a verdict, a figure, confetti if earned, and what to do next."""

from pocketdeck.compat import Callable
from pocketdeck.graphics.atlas import BODY, BODY_HEIGHT, LARGE, LARGE_HEIGHT, LARGE_TYPE, STAR
from pocketdeck.graphics.colours import CORAL, GOLD, MINT, MUTED, SKY, WHITE
from pocketdeck.graphics.scene import CENTRE, Scene
from pocketdeck.language import headline, phrase, tr
from pocketdeck.shell import sound
from pocketdeck.shell.keys import DOWN, UP, A, B, X, Y
from pocketdeck.shell.layout import HEADER, OVERLAY_LAYER
from pocketdeck.shell.screen import IDLE_TICK_MS, Context
from pocketdeck.shell.widgets.menu import ROW, WITHOUT_NOTES, Item, Menu
from pocketdeck.shell.widgets.result import Report

# Keys count only after this long without one, so that play that runs on cannot wipe the result.
_GUARD_MS = 700
_CONFETTI_MS = 1600
_FRAME_MS = 40
_STARS, _STAR = 8, 14
_COLOURS = (GOLD, MINT, CORAL, SKY)
_HEADLINE = LARGE_HEIGHT + 1


class Result(Menu):
    bottom = WITHOUT_NOTES

    def __init__(
        self,
        shell: Context,
        title: str,
        report: Report,
        new_game: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(
            shell, "result", title, report.items + [Item(phrase("Main menu"), shell.go_home)]
        )
        self.actions = ((A, phrase("OK"), self.choose), (B, phrase("Main menu"), shell.go_home))
        self.actions += ((X, phrase("New"), new_game),) if new_game else ()
        self.actions += ((Y, "", shell.go_home), (UP | DOWN, "", self.move))
        self.sheet = report.sheet
        self._report = report
        self._headlines = BODY_HEIGHT if report.picture else 2 * _HEADLINE
        self._height = self._headlines + BODY_HEIGHT * len(report.remarks) + report.picture_height
        self.top = max(self.bottom - ROW * len(self.items), HEADER + self._height + 5)
        self.guard_ms = _GUARD_MS
        is_record = report.is_record
        has_confetti = (report.won or is_record) and not report.picture and shell.settings["motion"]
        self._confetti_ms = _CONFETTI_MS if has_confetti else 0
        self._words_layer = self.reserve()
        self._first_star_layer = self.reserve(_STARS)
        shell.sound.play(sound.RECORD if is_record else sound.WIN if report.won else sound.END)

    def _is_cascading(self) -> bool:
        return bool(self._report.cascade and self._confetti_ms)

    def press(self, key: int) -> None:
        is_skipping, self._confetti_ms = self._is_cascading(), 0
        if self.guard_ms or is_skipping:
            self.guard_ms = _GUARD_MS
        else:
            super().press(key)

    def repeat(self, key: int) -> None:
        self.press(key)

    def tick(self, ms: int) -> bool:
        falling = self._confetti_ms > 0
        self.guard_ms = max(0, self.guard_ms - ms)
        self._confetti_ms = max(0, self._confetti_ms - ms)
        return falling

    def next_tick_ms(self) -> int:
        return _FRAME_MS if self._confetti_ms else IDLE_TICK_MS

    def is_busy(self) -> bool:
        return bool(self._confetti_ms or self.guard_ms)

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        top = (HEADER + self.top - self._height) // 2
        report, is_cascading = self._report, self._is_cascading()
        if scene.layer(self._words_layer, is_cascading):
            self.sheet = report.cascade_sheet if is_cascading else report.sheet
            scene.atlas.use(self.sheet)
            self._draw_words(scene, top)
        # The stars fall on either side of the verdict, and vanish above the longer lines.
        frame = (_CONFETTI_MS - self._confetti_ms) // _FRAME_MS if self._confetti_ms else -1
        if report.cascade:
            if scene.layer(OVERLAY_LAYER, frame) and is_cascading:
                report.cascade(scene, frame)
            return
        fall = top + self._headlines - _STAR - HEADER
        for star in range(_STARS):
            if scene.layer(self._first_star_layer + star, frame) and frame >= 0:
                x = 1 + star // 2 * 7 + abs((frame + star) % 6 - 3)
                y = HEADER + (frame * (2 + star % 3) + star * 17) % fall
                x = scene.width - _STAR - x if star % 2 else x
                scene.sprite(STAR, x, y, _COLOURS[(star + star // 4) % len(_COLOURS)])

    def _draw_words(self, scene: Scene, y: int) -> None:
        report, width = self._report, scene.width
        if report.picture:
            scene.text(tr(report.verdict) + " " + report.score, 0, y, width, MINT, CENTRE)
        else:
            self._draw_headline(scene, tr(report.verdict), y, MINT if report.won else WHITE)
            self._draw_headline(scene, report.score, y + _HEADLINE, GOLD)
        y += self._headlines
        for index, remark in enumerate(report.remarks):
            is_cheer = report.is_record and not index
            right = scene.text(tr(remark), 0, y, width, GOLD if is_cheer else MUTED, CENTRE)
            if is_cheer:
                scene.sprite(STAR, right + 6, y + 1, GOLD)
                scene.sprite(STAR, width - right - 6 - _STAR, y + 1, GOLD)
            y += BODY_HEIGHT
        if report.picture:
            report.picture(scene, y)

    def _draw_headline(self, scene: Scene, words: str, y: int, colour: int) -> None:
        """A letter that the large type lacks is too wide for any screen, so the body is used."""
        is_large = self.sheet == LARGE_TYPE and scene.measure(words, LARGE) <= scene.width
        font = LARGE if is_large else BODY
        scene.text(words, 0, y + (0 if is_large else 3), scene.width, colour, CENTRE, font)


def lesson_over(shell: Context, title: str, remark: str, leave: Callable[[], object]) -> None:
    report = Report(headline("Lesson done!"), headline("Ready to play"), [remark], True)
    report.items = [Item(phrase("Back to the menu"), leave)]
    shell.open(Result(shell, title, report))
