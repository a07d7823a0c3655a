"""What every screen has in common: its events, its title bar and its button labels."""

from pocketdeck.graphics import atlas
from pocketdeck.graphics.colours import BAR, CORAL, EDGE, GOLD, INK, MINT, MUTED, NIGHT, SKY, WHITE
from pocketdeck.graphics.scene import CENTRE
from pocketdeck.shell.keys import DOWN, LEFT, PAD, RIGHT, UP, A, B, X, Y

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketdeck.graphics.scene import Scene
    from pocketdeck.saving.saves import SavedGame
    from pocketdeck.shell.loop import Shell

    Labels = tuple[tuple[int, str], ...]

HEADER = 20
FOOTER = 222  # Where it begins. Every screen is 240 high.
MARGIN = 8

# A screen's own parts go in the slots from FIRST_SLOT up to, but not including, GAUGE_SLOT.
TITLE_SLOT = 1
FIRST_SLOT = 2
GAUGE_SLOT = 39
LABELS_SLOT = 40
OVERLAY_SLOT = 41
MESSAGE_SLOT = 42

IDLE_TICK_MS = 100
MENU_SLEEP_MS = 120_000

HELD = 256  # In a label, added to a key that has to be held.
_BADGES = {A: ("A", MINT), B: ("B", CORAL), X: ("X", SKY), Y: ("Y", GOLD)}
_ARROWS = (
    (UP, atlas.ARROW_UP),
    (DOWN, atlas.ARROW_DOWN),
    (LEFT, atlas.ARROW_LEFT),
    (RIGHT, atlas.ARROW_RIGHT),
)


class Screen:
    """A screen never sleeps or blocks: it answers events, and describes itself when asked."""

    name = ""  # As a script's `state` reports it.
    title = ""
    labels: "Labels" = ()
    background = NIGHT
    sheet = ""  # The path of its sprites, if it has any.
    chords: tuple[int, ...] = ()
    sleep_after_ms = MENU_SLEEP_MS  # 0 is never.
    session: "SavedGame | None" = None  # The game that it belongs to.

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell

    def appear(self) -> None:
        """Called each time that this becomes the screen on top."""

    def before_sleep(self) -> None:
        pass

    def press(self, key: int) -> None:
        pass

    def repeat(self, key: int) -> None:
        self.press(key)

    def hold_ms(self, key: int) -> int:
        """If not 0, holding `key` this long calls `hold`, and `press` waits for its release."""
        return 0

    def hold(self, key: int) -> None:
        pass

    def chord(self, keys: int) -> None:
        """One of `chords`. Its first key has been through `press`, which this must take back."""

    def tick(self, ms: int) -> bool:
        """Let time pass. Returns whether the screen may look different."""
        return False

    def next_tick_ms(self) -> int:
        return IDLE_TICK_MS

    def is_busy(self) -> bool:
        """Whether an animation is running, so that a key might only skip it."""
        return False

    def draw(self, scene: "Scene") -> None:
        if scene.part(TITLE_SLOT, self.title):
            scene.box(0, 0, scene.width, HEADER, BAR)
            scene.text(self.title, MARGIN, 2, scene.width - MARGIN - 36, WHITE)
        self.shell.gauge.draw(scene, GAUGE_SLOT)
        draw_labels(scene, self.labels)


def draw_labels(scene: "Scene", labels: "Labels") -> None:
    if not scene.part(LABELS_SLOT, labels):
        return
    width = scene.width
    scene.box(0, FOOTER, width, scene.height - FOOTER, BAR)
    wide = width > 240
    x = MARGIN if wide or len(labels) < 4 else 2
    gap = 16 if wide else 10 if len(labels) < 4 else 5
    for key, words in labels:
        if key & PAD:
            for direction, arrow in _ARROWS:
                if key & direction:
                    scene.sprite(arrow, x, FOOTER + 4, MUTED)
                    x += 11
        else:
            letter, colour = _BADGES[key & ~HELD]
            if key & HELD:  # A tail makes the button look long.
                scene.box(x, FOOTER + 2, 20, 15, EDGE, 4)
            scene.box(x, FOOTER + 2, 14, 15, colour, 4)
            scene.text(letter, x, FOOTER + 1, 14, INK, CENTRE)
            x += 20 if key & HELD else 14
        x = scene.text(words, x + 3, FOOTER + 1, width - x - 3, MUTED) + gap
