"""The keyboard, a gamepad and the mouse, as the handheld's eight keys."""

from collections.abc import Callable

import pygame

from pocketdeck.shell.keys import DOWN, LEFT, RIGHT, UP, A, B, X, Y
from pocketdeck_host.portable.fakes import FakeButtons
from pocketdeck_host.window.gamepads import Gamepads

KEYBOARD = {
    pygame.K_UP: UP,
    pygame.K_DOWN: DOWN,
    pygame.K_LEFT: LEFT,
    pygame.K_RIGHT: RIGHT,
    pygame.K_a: A,
    pygame.K_RETURN: A,
    pygame.K_KP_ENTER: A,
    pygame.K_SPACE: A,
    pygame.K_b: B,
    pygame.K_BACKSPACE: B,
    pygame.K_x: X,
    pygame.K_y: Y,
    pygame.K_ESCAPE: Y,
}
_POSITIONS = {pygame.KSCAN_A: A, pygame.KSCAN_B: B, pygame.KSCAN_X: X, pygame.KSCAN_Y: Y}
_LETTING_GO = (pygame.WINDOWFOCUSLOST, pygame.JOYDEVICEREMOVED, pygame.CONTROLLERDEVICEREMOVED)


class Inputs:
    def __init__(
        self,
        buttons: FakeButtons,
        keys_at: Callable[[tuple[int, int]], list[int]],
        step: Callable[[], object],
    ) -> None:
        """`keys_at` gives the keys that a click stands for, and `step` lets the shell take one."""
        self._buttons = buttons
        self._keys_at = keys_at
        self._step = step
        self._held: dict[object, int] = {}
        self._gamepads = Gamepads()

    def handle(self, event: pygame.event.Event) -> None:
        kind = event.type
        if kind in (pygame.KEYDOWN, pygame.KEYUP):
            # The layout can change while a key is down, but its position cannot.
            position = getattr(event, "scancode", 0)
            key = _key_for(event.key, position) * (kind == pygame.KEYDOWN)
            self._set(("key", position or event.key), key)
        elif kind == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._click(self._keys_at(event.pos))
        elif kind == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._set("mouse", 0)
        elif kind in _LETTING_GO:
            for source in list(self._held):
                self._set(source, 0)
        for source, key in self._gamepads.changes(event):
            self._set(source, key)

    def _click(self, keys: list[int]) -> None:
        """The last key stays down with the mouse button, for a label that has to be held."""
        for key in keys[:-1]:
            for held in (key, 0):
                self._set("mouse", held)
                self._step()
        self._set("mouse", keys[-1] if keys else 0)

    def _set(self, source: object, key: int) -> None:
        before, self._held[source] = self._held.get(source, 0), key
        if before and before not in self._held.values():
            self._buttons.release(before)
        if key and key != before:
            self._buttons.push(key)


def _key_for(code: int, position: int) -> int:
    """By what is printed on the key, or by its place where the layout has no Latin letter there."""
    if code in KEYBOARD or pygame.K_a <= code <= pygame.K_z:
        return KEYBOARD.get(code, 0)
    return _POSITIONS.get(position, 0)
