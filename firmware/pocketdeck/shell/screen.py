"""What every screen has in common: its events, its layers, its title bar and its button labels."""

from pocketdeck.graphics import atlas
from pocketdeck.graphics.colours import BAR, CORAL, EDGE, GOLD, INK, MINT, MUTED, NIGHT, SKY, WHITE
from pocketdeck.graphics.scene import CENTRE, Scene
from pocketdeck.language import tr
from pocketdeck.shell.gauge import Gauge
from pocketdeck.shell.keys import PAD, A, B, X, Y
from pocketdeck.shell.layout import (
    FOOTER,
    GAUGE_LAYER,
    HEADER,
    LABELS_LAYER,
    MARGIN,
    TITLE_LAYER,
    Layout,
)
from pocketdeck.shell.messages import Messages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from pocketdeck.saving.options import Chosen
    from pocketdeck.saving.saves import SavedGame
    from pocketdeck.shell.sound import Sound

    # Keys, their label, and what they do. An action for the pad is given the key, and others get
    # nothing. One with an empty label is not shown.
    Actions = tuple[tuple[int, str, Callable[..., object]], ...]

    class Context(Protocol):
        """All that a screen may ask of the shell. The type checker refuses anything else."""

        layout: Layout  # Its `width` is 240 or 320, and `fit(square, wide)` chooses by that.
        messages: Messages  # `say(words, colour)` shows a remark for a moment.
        sound: Sound  # `play(tune)` starts a tune.
        gauge: Gauge

        @property
        def settings(self) -> Chosen:
            """Of the whole handheld, such as "motion"."""

        def open(self, screen: "Screen") -> None:
            """Put a screen on top of this one."""

        def close(self) -> None:
            """Go back a screen."""

        def back_to(self, screen: "Screen") -> None: ...

        def go_home(self) -> None: ...

        def do_next(self, action: Callable[..., object], *arguments: object) -> None:
            """Do this once the event in hand is over."""

        def draw(self) -> None:
            """Show the screen now, ahead of slow work. It is drawn after every event anyway."""

        def entropy(self) -> int:
            """An unpredictable number below 2**30."""

        def is_key_waiting(self) -> bool: ...
else:
    Actions = Context = object


IDLE_TICK_MS = 100
MENU_SLEEP_MS = 120_000

HELD = 256  # In an action, added to a key that has to be held.
_BADGES = {A: ("A", MINT), B: ("B", CORAL), X: ("X", SKY), Y: ("Y", GOLD)}
BADGE_WIDTH, HELD_WIDTH, ARROW_WIDTH, BADGE_GAP = 14, 20, 11, 3


class Screen:
    """A screen never sleeps or blocks: it answers events, and describes itself when asked."""

    name = ""  # As a script's `state` reports it.
    title = ""  # It shows in the header.
    actions: "Actions" = ()  # Each is keys, a label and a function.
    held_ms = 700  # How long a HELD key takes.
    background = NIGHT  # Its colour.
    sheet = ""  # The path of its sprites, if it has any.
    chords: tuple[int, ...] = ()  # Pairs of keys that call `chord` when they are pressed together.
    sleep_after_ms = MENU_SLEEP_MS  # 0 is never.
    session: "SavedGame | None" = None  # The game that it is the table of.
    _free_layer = TITLE_LAYER + 1

    def __init__(self, shell: "Context") -> None:
        self.shell = shell

    def reserve(self, count: int = 1) -> int:
        """The first of `count` layers that are the caller's alone. Later ones lie on top."""
        self._free_layer += count
        if self._free_layer > GAUGE_LAYER:
            raise ValueError("a screen has reserved too many layers")
        return self._free_layer - count

    def appear(self) -> None:
        """Called each time that this becomes the screen on top."""

    def after_event(self) -> None:
        """Called on the screen on top before it is drawn or given another key."""

    def before_sleep(self) -> None:
        pass

    def press(self, key: int) -> None:
        """`key` may have HELD added."""
        for keys, _, action in self.actions:
            if keys & key & ~HELD and keys & HELD == key & HELD:
                if key & PAD:
                    action(key)
                else:
                    action()
                return

    def repeat(self, key: int) -> None:
        """A key of the pad is being held."""
        self.press(key)

    def hold_ms(self, key: int) -> int:
        """If not 0, holding `key` this long calls `hold`, and `press` waits for its release."""
        for keys, _, _ in self.actions:
            if keys == key | HELD:
                return self.held_ms
        return 0

    def hold(self, key: int) -> None:
        self.press(key | HELD)

    def chord(self, keys: int) -> None:
        """One of `chords`. Its first key has been through `press`, which this must take back."""

    def tick(self, ms: int) -> bool:
        """Let time pass. Returns whether the screen may look different."""
        return False

    def next_tick_ms(self) -> int:
        """How soon it wants the next `tick`."""
        return IDLE_TICK_MS

    def is_busy(self) -> bool:
        """Whether an animation is running, so that a key might only skip it."""
        return False

    def is_moving(self) -> bool:
        """While it is, it gets a tick every 10 ms, and whatever would stall it is put off."""
        return False

    def draw(self, scene: Scene) -> None:
        """Describe the layers. This draws the header and the labels, so call it first."""
        if scene.layer(TITLE_LAYER, self.title):
            scene.box(0, 0, scene.width, HEADER, BAR)
            scene.text(tr(self.title), MARGIN, 2, scene.width - MARGIN - 36, WHITE)
        self.shell.gauge.draw(scene, GAUGE_LAYER)
        self.draw_labels(scene)

    def draw_labels(self, scene: Scene) -> None:
        if scene.layer(LABELS_LAYER, self.actions):
            self._describe_labels(scene)

    def _describe_labels(self, scene: Scene) -> None:
        shown = [(keys, label) for keys, label, _ in self.actions if label]
        layout = self.shell.layout
        scene.box(0, FOOTER, scene.width, scene.height - FOOTER, BAR)
        x, gap = MARGIN, layout.label_gap
        if len(shown) > 3:
            x, gap = layout.inset - 2, layout.tight_gap
        if layout.relabel:
            shown = layout.relabel(shown, scene, scene.width - x, gap)
        for keys, label in shown:
            x = _draw_badge(scene, keys, x)
            if label:
                x += BADGE_GAP
                x = scene.text(tr(label), x, FOOTER + 1, scene.width - x, MUTED) + gap


def _draw_badge(scene: Scene, keys: int, x: int) -> int:
    """Returns its right end."""
    if keys & PAD:
        for direction in range(4):  # The arrows are in the order of the keys.
            if keys >> direction & 1:
                scene.sprite(atlas.ARROW_UP + direction * atlas.ENTRY, x, FOOTER + 4, MUTED)
                x += ARROW_WIDTH
        return x
    letter, colour = _BADGES[keys & ~HELD]
    if keys & HELD:  # A tail makes the button look long.
        scene.box(x, FOOTER + 2, HELD_WIDTH, 15, EDGE, 4)
    scene.box(x, FOOTER + 2, BADGE_WIDTH, 15, colour, 4)
    scene.text(letter, x, FOOTER + 1, BADGE_WIDTH, INK, CENTRE)
    return x + (HELD_WIDTH if keys & HELD else BADGE_WIDTH)
