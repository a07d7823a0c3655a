"""Gamepads that SDL has a mapping for, and plain joysticks that it has none for."""

from collections.abc import Iterator

import pygame
from pygame._sdl2 import controller

from pocketdeck.shell.keys import DOWN, LEFT, RIGHT, UP, A, B, X, Y
from pocketdeck_host.portable.errors import warn

_MAPPED_BUTTONS = {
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
_PLAIN_BUTTONS = {0: A, 1: B, 2: X, 3: Y}
_STICK = {0: (LEFT, RIGHT), 1: (UP, DOWN)}  # The left stick's axes, mapped or not.
_STICK_RANGE = 32_767  # A plain joystick's is 1.
# Two thresholds, so that a stick resting near one does not chatter.
_STICK_PUSHED, _STICK_LET_GO = 0.6, 0.37

Change = tuple[object, int]  # A control, and the key that it now holds down, or 0.


class Gamepads:
    def __init__(self) -> None:
        # SDL reports a device only while it is open.
        self._mapped: dict[int, controller.Controller] = {}
        self._plain: dict[int, pygame.joystick.JoystickType] = {}
        pygame.joystick.init()
        controller.init()

    def changes(self, event: pygame.event.Event) -> Iterator[Change]:
        kind, device = event.type, getattr(event, "instance_id", None)
        if kind == pygame.JOYDEVICEADDED:
            self._open(event.device_index)
        elif kind == pygame.JOYDEVICEREMOVED:
            self._mapped.pop(event.instance_id, None)
            self._plain.pop(event.instance_id, None)
        elif kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            is_down = kind == pygame.CONTROLLERBUTTONDOWN
            yield (device, "button", event.button), _MAPPED_BUTTONS.get(event.button, 0) * is_down
        elif kind == pygame.CONTROLLERAXISMOTION:
            yield from _stick(device, event.axis, event.value / _STICK_RANGE)
        elif device in self._mapped:
            pass  # A mapped gamepad reports every press again as a plain joystick.
        elif kind in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            is_down = kind == pygame.JOYBUTTONDOWN
            yield (device, "button", event.button), _PLAIN_BUTTONS.get(event.button, 0) * is_down
        elif kind == pygame.JOYAXISMOTION:
            yield from _stick(device, event.axis, event.value)
        elif kind == pygame.JOYHATMOTION:
            across, up = event.value
            yield (device, "hat across", event.hat), (LEFT, 0, RIGHT)[across + 1]
            yield (device, "hat up", event.hat), (DOWN, 0, UP)[up + 1]

    def _open(self, index: int) -> None:
        try:
            joystick = pygame.joystick.Joystick(index)
            if controller.is_controller(index):
                self._mapped[joystick.get_instance_id()] = controller.Controller(index)
                return
        except RuntimeError as error:  # What both kinds of SDL error derive from.
            warn(f"a gamepad cannot be opened ({error}); plug it in again")
            return
        self._plain[joystick.get_instance_id()] = joystick
        warn(
            f"{joystick.get_name()!r} has no gamepad mapping, so its stick or hat is the pad, "
            "and its first four buttons are A, B, X and Y"
        )


def _stick(device: int | None, axis: int, value: float) -> Iterator[Change]:
    if axis in _STICK and not _STICK_LET_GO < abs(value) < _STICK_PUSHED:
        yield (device, "axis", axis), _STICK[axis][value > 0] * (abs(value) >= _STICK_PUSHED)
