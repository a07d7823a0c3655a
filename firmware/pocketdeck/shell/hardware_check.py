"""A test card, live buttons, a tone, and the handheld's vital figures."""

from pocketdeck import VERSION
from pocketdeck.graphics import atlas
from pocketdeck.graphics.colours import GOLD, INK, MINT, MUTED, PANEL, WHITE, rgb
from pocketdeck.graphics.scene import CENTRE, END
from pocketdeck.shell.figures import draw_figures
from pocketdeck.shell.gauge import UNKNOWN, USB
from pocketdeck.shell.keys import DOWN, LEFT, RIGHT, UP, A, B, X, Y
from pocketdeck.shell.screen import FIRST_SLOT, HELD, MARGIN, OVERLAY_SLOT, Screen, draw_labels

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.graphics.scene import Scene
    from pocketdeck.shell.loop import Shell

_SWATCHES = (("Red", 0xFF0000, WHITE), ("Green", 0x00FF00, INK), ("Blue", 0x0000FF, WHITE))
_CURES = (
    ("Red is blue", "BGR"),
    ("Page is light", "INVERT"),
    ("Text is mirrored", "MIRROR"),
    ("Top is not up", "ROTATION"),
    ("Border is cut", "OFFSET"),
    ("Speckles", "SPI_HZ"),
)
_KEYS: "tuple[tuple[int, int, int, int | str], ...]" = (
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
_FIGURES_EVERY_MS = 1000


class HardwareCheck(Screen):
    name = "test-card"
    background = rgb(0x000000)
    labels = ((A, "Buttons and figures"), (B, "Back"))

    def press(self, key: int) -> None:
        if key == A:
            self.shell.open(ButtonCheck(self.shell))
        elif key == B:
            self.shell.close()

    def draw(self, scene: "Scene") -> None:
        draw_labels(scene, self.labels)
        width, height = scene.width, scene.height
        if scene.part(FIRST_SLOT, 0):
            scene.sprite(atlas.ARROW_UP, width // 2 - 21, 9, WHITE)
            scene.text("Top", width // 2 - 8, 6, 40, WHITE)
            inner = width - 2 * MARGIN
            for index, (name, colour, ink) in enumerate(_SWATCHES):
                x = MARGIN + index * inner // 3
                scene.box(x, 28, inner // 3, 34, rgb(colour))
                scene.text(name, x, 37, inner // 3, ink, CENTRE)
            for step in range(16):
                scene.box(MARGIN + step * inner // 16, 64, inner // 16, 14, rgb(step * 0x111111))
            scene.text("If you see", MARGIN, 84, inner, MUTED)
            scene.text("change", MARGIN, 84, inner, MUTED, END)
            for index, (symptom, setting) in enumerate(_CURES):
                y = 104 + 19 * index
                x = scene.text(symptom, MARGIN, y, inner, WHITE)
                scene.text(setting, x, y, width - MARGIN - x, GOLD, END)
        if scene.part(OVERLAY_SLOT, 0):
            scene.box(0, 0, width, 1, WHITE)
            scene.box(0, height - 1, width, 1, WHITE)
            scene.box(0, 0, 1, height, WHITE)
            scene.box(width - 1, 0, 1, height, WHITE)


class ButtonCheck(Screen):
    name = "hardware-check"
    title = "Hardware check"
    labels = ((A, "Tone"), (B | HELD, "Hold to go back"))

    def __init__(self, shell: "Shell") -> None:
        super().__init__(shell)
        self._down = 0
        self._age_ms = 0
        self._free = shell.device.system.free_memory()
        self._power = self._read_power()

    def hold_ms(self, key: int) -> int:
        return 700 if key == B else 0

    def hold(self, key: int) -> None:
        self.shell.back_to(self.shell.stack[-3])

    def press(self, key: int) -> None:
        if key == A:
            self.shell.sound.play(_TONE, even_if_off=True)

    def next_tick_ms(self) -> int:
        return 20

    def tick(self, ms: int) -> bool:
        self._age_ms += ms
        if self._age_ms >= _FIGURES_EVERY_MS:
            self._age_ms = 0
            self._power = self._read_power()
        before, self._down = self._down, 0
        for key, _, _, _ in _KEYS:
            if self.shell.buttons.is_down(key):
                self._down |= key
        return self._down != before or not self._age_ms

    def draw(self, scene: "Scene") -> None:
        super().draw(scene)
        for index, (key, column, row, mark) in enumerate(_KEYS):
            down = self._down & key
            if scene.part(FIRST_SLOT + index, down):
                x, y = scene.width // 2 - 105 + 30 * column, 28 + 30 * row
                scene.box(x, y, 29, 29, MINT if down else PANEL, 8)
                if isinstance(mark, str):
                    scene.text(mark, x, y + 6, 29, INK if down else WHITE, CENTRE)
                else:
                    scene.sprite(mark, x + 9, y + 9, INK if down else WHITE)
        if scene.part(FIRST_SLOT + len(_KEYS), self._power):
            interpreter, version = self.shell.device.system.interpreter().split()
            figures = [
                ("Power", self._power),
                ("Free memory", f"{self._free // 1024} KB" if self._free else "unknown"),
                ("Pocketdeck", VERSION),
                (interpreter, version),
            ]
            draw_figures(scene, figures, 128, 23)

    def _read_power(self) -> str:
        level = self.shell.gauge.level
        if level == UNKNOWN:
            return "unknown"
        millivolts = self.shell.device.battery.millivolts()
        volts = f"{millivolts // 1000}.{millivolts % 1000 // 10:02d} V"
        return f"USB, {volts}" if level == USB else f"Battery, {volts}"
