"""The keyboard, a gamepad and the mouse, as the handheld's eight keys."""

from collections.abc import Callable

import pygame
from pygame._sdl2 import controller

from pocketdeck.shell.keys import DOWN, LEFT, RIGHT, UP, A, B, X, Y
from pocketdeck_host.portable.fakes import FakeButtons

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
_GAMEPAD = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: RIGHT,
    pygame.CONTROLLER_BUTTON_A: A,
    pygame.CONTROLLER_BUTTON_B: B,
    pygame.CONTROLLER_BUTTON_X: X,
    pygame.CONTROLLER_BUTTON_Y: Y,
    pygame.CONTROLLER_BUTTON_START: Y,
}
_STICK = {pygame.CONTROLLER_AXIS_LEFTX: (LEFT, RIGHT), pygame.CONTROLLER_AXIS_LEFTY: (UP, DOWN)}
# Of 32,767. Two thresholds, so that a stick resting near one does not chatter.
_STICK_PUSHED, _STICK_LET_GO = 20_000, 12_000


class Inputs:
    def __init__(self, buttons: FakeButtons, key_at: Callable[[tuple[int, int]], int]) -> None:
        """`key_at` gives the key that is drawn at a point of the window, or 0."""
        self._buttons = buttons
        self._key_at = key_at
        self._held: dict[object, int] = {}
        self._gamepads: list[controller.Controller] = []
        controller.init()

    def handle(self, event: pygame.event.Event) -> None:
        kind = event.type
        if kind in (pygame.KEYDOWN, pygame.KEYUP):
            self._set(event.key, KEYBOARD.get(event.key, 0) * (kind == pygame.KEYDOWN))
        elif kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            is_down = kind == pygame.CONTROLLERBUTTONDOWN
            self._set(("button", event.button), _GAMEPAD.get(event.button, 0) * is_down)
        elif kind == pygame.CONTROLLERAXISMOTION and event.axis in _STICK:
            if not _STICK_LET_GO < abs(event.value) < _STICK_PUSHED:
                key = _STICK[event.axis][event.value > 0] * (abs(event.value) >= _STICK_PUSHED)
                self._set(("axis", event.axis), key)
        elif kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) and event.button == 1:
            self._set("mouse", self._key_at(event.pos) * (kind == pygame.MOUSEBUTTONDOWN))
        elif kind == pygame.CONTROLLERDEVICEADDED:
            self._gamepads.append(controller.Controller(event.device_index))
        elif kind in (pygame.WINDOWFOCUSLOST, pygame.CONTROLLERDEVICEREMOVED):
            for source in list(self._held):
                self._set(source, 0)

    def _set(self, source: object, key: int) -> None:
        before, self._held[source] = self._held.get(source, 0), key
        if before and before not in self._held.values():
            self._buttons.release(before)
        if key and key != before:
            self._buttons.push(key)
