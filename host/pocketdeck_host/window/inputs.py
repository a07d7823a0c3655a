"""The keyboard, a gamepad and the mouse, as the handheld's eight keys."""

import string

import pygame

from pocketdeck.shell.keys import DOWN, LEFT, RIGHT, UP, A, B, X, Y
from pocketdeck_host.portable.fakes import FakeButtons
from pocketdeck_host.portable.pointer import Pointer
from pocketdeck_host.window.case import Case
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
    def __init__(self, buttons: FakeButtons, case: Case, pointer: Pointer) -> None:
        self._buttons = buttons
        self._case = case
        self._pointer = pointer
        self._held: dict[object, int] = {}
        self._gamepads = Gamepads()

    def handle(self, event: pygame.event.Event) -> None:
        kind = event.type
        if kind in (pygame.KEYDOWN, pygame.KEYUP):
            # The layout can change while a key is down, but its position cannot.
            position = getattr(event, "scancode", 0)
            key = _key_for(event.key, position) * (kind == pygame.KEYDOWN)
            self._set(("key", position or event.key), key)
            typed = getattr(event, "unicode", "") or pygame.key.name(event.key).strip("[]")
            if kind == pygame.KEYDOWN and typed in tuple(string.digits):
                self._pointer.type_digit(int(typed))
        elif kind == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._set("mouse", self._key_under(event.pos))
        elif kind == pygame.MOUSEMOTION:
            self._pointer.move(*self._case.pixel_at(event.pos))
        elif kind == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._set("mouse", 0)
            self._pointer.up(*self._case.pixel_at(event.pos))
        elif kind == pygame.MOUSEWHEEL:
            self._pointer.wheel(-event.y)
        elif kind in _LETTING_GO:
            self._pointer.cancel()
            for source in list(self._held):
                self._set(source, 0)
        for source, key in self._gamepads.changes(event):
            self._set(source, key)

    def _key_under(self, point: tuple[int, int]) -> int:
        """It stays down with the mouse button, for a label that has to be held."""
        if self._case.is_on_the_screen(point):
            return self._pointer.down(*self._case.pixel_at(point))
        key = self._case.key_at(point)
        return key and self._pointer.press(key)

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
