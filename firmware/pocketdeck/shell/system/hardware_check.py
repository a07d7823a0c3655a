"""A test card, live buttons, a tone, and the handheld's vital figures."""

from pocketdeck import VERSION
from pocketdeck.compat import Callable
from pocketdeck.graphics import atlas
from pocketdeck.graphics.colours import GOLD, INK, MINT, MUTED, PANEL, WHITE, rgb
from pocketdeck.graphics.scene import CENTRE, END, Scene
from pocketdeck.language import phrase, tr
from pocketdeck.shell.gauge import UNKNOWN, USB
from pocketdeck.shell.keys import DOWN, LEFT, RIGHT, UP, A, B, X, Y
from pocketdeck.shell.layout import MARGIN, OVERLAY_LAYER
from pocketdeck.shell.screen import HELD, Screen
from pocketdeck.shell.services import Services
from pocketdeck.shell.widgets.figures import draw_figures

_SWATCHES = (
    (phrase("Red"), 0xFF0000, INK),
    (phrase("Green"), 0x00FF00, INK),
    (phrase("Blue"), 0x0000FF, WHITE),
)
_CURES = (
    (phrase("Red is blue"), "BGR"),
    (phrase("Page is light"), "INVERT"),
    (phrase("Text is mirrored"), "MIRROR"),
    (phrase("Top is not up"), "ROTATION"),
    (phrase("Border is cut"), "OFFSET"),
    (phrase("Speckles"), "SPI_HZ"),
)
_KEYS: tuple[tuple[int, int, int, int | str], ...] = (
    (UP, 1, 0, atlas.ARROW_UP),
    (LEFT, 0, 1, atlas.ARROW_LEFT),
    (RIGHT, 2, 1, atlas.ARROW_RIGHT),
    (DOWN, 1, 2, atlas.ARROW_DOWN),
    (X, 5, 0, "X"),
    (Y, 4, 1, "Y"),
    (A, 6, 1, "A"),
    (B, 5, 2, "B"),
)
_TONE = (2000, 400)
_SWATCHES_TOP, _GREYS_TOP, _CURES_TOP, _CURE_PITCH = 28, 64, 84, 19
_KEYS_TOP, _KEY_PITCH, _FIGURES_TOP = 28, 30, 128
_FIGURES_EVERY_MS = 1000


class HardwareCheck(Screen):
    name = "test-card"
    background = rgb(0x000000)

    def __init__(self, shell: Services, leave: Callable[[], None]) -> None:
        super().__init__(shell)
        self.actions = (
            (A, phrase("Buttons and figures"), lambda: shell.open(ButtonCheck(shell, leave))),
            (B, phrase("Back"), shell.close),
        )
        if getattr(shell.device.display, "glass", None):
            self.actions = (
                (A, phrase("Buttons"), self.actions[0][2]),
                (B, phrase("Back"), shell.close),
                (RIGHT, "OFFSET", lambda _: shell.do_next(_find_the_offset, shell)),
            )
        self._layer = self.reserve()

    def draw(self, scene: Scene) -> None:
        self.draw_labels(scene)
        width, height = scene.width, scene.height
        if scene.layer(self._layer, 0):
            x = scene.text(tr("Top"), 12, 6, width - 12, WHITE, CENTRE)
            scene.sprite(atlas.ARROW_UP, width - x - 1, 9, WHITE)
            inner = width - 2 * MARGIN
            for index, (name, colour, ink) in enumerate(_SWATCHES):
                x = MARGIN + index * inner // 3
                scene.box(x, _SWATCHES_TOP, inner // 3, 34, rgb(colour))
                scene.text(tr(name), x, _SWATCHES_TOP + 9, inner // 3, ink, CENTRE)
            for step in range(16):
                scene.box(
                    MARGIN + step * inner // 16, _GREYS_TOP, inner // 16, 14, rgb(step * 0x111111)
                )
            scene.text(tr("If you see"), MARGIN, _CURES_TOP, inner, MUTED)
            scene.text(tr("change"), MARGIN, _CURES_TOP, inner, MUTED, END)
            for index, (symptom, setting) in enumerate(_CURES):
                y = _CURES_TOP + 1 + _CURE_PITCH * (index + 1)
                x = scene.text(tr(symptom), MARGIN, y, inner, WHITE)
                scene.text(setting, x, y, width - MARGIN - x, GOLD, END)
        if scene.layer(OVERLAY_LAYER, 0):
            scene.box(0, 0, width, 1, WHITE)
            scene.box(0, height - 1, width, 1, WHITE)
            scene.box(0, 0, 1, height, WHITE)
            scene.box(width - 1, 0, 1, height, WHITE)


class ButtonCheck(Screen):
    name = "hardware-check"
    title = phrase("Hardware check")

    def __init__(self, shell: Services, leave: Callable[[], None]) -> None:
        super().__init__(shell)
        self.actions = (
            (A, phrase("Tone"), lambda: shell.sound.play(_TONE, even_if_off=True)),
            (B | HELD, phrase("Hold to go back"), leave),
        )
        self._device = shell.device
        self._first_key_layer = self.reserve(len(_KEYS))
        self._figures_layer = self.reserve()
        self._down = 0
        self._age_ms = 0
        self._free = shell.device.system.free_memory()
        self._power = self._read_power()

    def next_tick_ms(self) -> int:
        return 20

    def tick(self, ms: int) -> bool:
        self._age_ms += ms
        if self._age_ms >= _FIGURES_EVERY_MS:
            self._age_ms = 0
            self._power = self._read_power()
        before, self._down = self._down, 0
        for key, _, _, _ in _KEYS:
            if self._device.buttons.is_down(key):
                self._down |= key
        return self._down != before or not self._age_ms

    def draw(self, scene: Scene) -> None:
        super().draw(scene)
        for index, (key, column, row, mark) in enumerate(_KEYS):
            down = self._down & key
            is_fitted = not key & self._device.buttons.missing
            if is_fitted and scene.layer(self._first_key_layer + index, down):
                x = (scene.width - 7 * _KEY_PITCH) // 2 + _KEY_PITCH * column
                y, size = _KEYS_TOP + _KEY_PITCH * row, _KEY_PITCH - 1
                scene.box(x, y, size, size, MINT if down else PANEL, 8)
                if isinstance(mark, str):
                    scene.text(mark, x, y + 6, size, INK if down else WHITE, CENTRE)
                else:
                    scene.sprite(mark, x + 9, y + 9, INK if down else WHITE)
        if scene.layer(self._figures_layer, self._power):
            interpreter, version = self._device.system.interpreter().split()
            figures = [
                (phrase("Power"), self._power),
                (
                    phrase("Free memory"),
                    tr("{number} KB").format(number=self._free // 1024)
                    if self._free
                    else tr("unknown"),
                ),
                ("Pocketdeck", VERSION),
                (interpreter, version),
            ]
            draw_figures(scene, figures, _FIGURES_TOP, 23)

    def _read_power(self) -> str:
        level = self.shell.gauge.level
        if level == UNKNOWN:
            return tr("unknown")
        millivolts = self._device.battery.millivolts()
        if not millivolts:
            return "USB"
        volts = f"{millivolts // 1000}.{millivolts % 1000 // 10:02d}"
        words = tr("USB, {number} V") if level == USB else tr("Battery, {number} V")
        return words.format(number=volts)


def _find_the_offset(shell: Services) -> None:
    from pocketdeck.shell.system.offset_check import OffsetCheck

    shell.open(OffsetCheck(shell))
