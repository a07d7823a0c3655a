"""The handheld's case, with its screen in whole pixels and its buttons labelled with their keys."""

import pygame

from pocketdeck.shell.keys import DOWN, LEFT, RIGHT, UP, A, B, X, Y
from pocketdeck_host.portable.fakes import FakeDisplay
from pocketdeck_host.replaying.pictures import halved, picture
from pocketdeck_host.sources.places import FONT

_WING, _RIM = 112, 16  # Beside the screen, and above and below it, in the screen's pixels.
_BUTTON = 15
_CASE, _BEZEL, _PAD, _INK, _LABEL = "#2c5c9c", "#05080e", "#16283f", "#101420", "#dce8f8"
# Across and down from the middle of its wing, then its colour, its letter and its keys.
_PAD_KEYS = {UP: (0, -1), DOWN: (0, 1), LEFT: (-1, 0), RIGHT: (1, 0)}
_FACE_KEYS = {
    X: (0, -1, "#50c8ff", "X", "X key"),
    Y: (-1, 0, "#ffc428", "Y", "Y, Esc"),
    A: (1, 0, "#58e0a0", "A", "A, Enter"),
    B: (0, 1, "#ff8070", "B", "B, Backspace"),
}


class Case:
    def __init__(self, display: FakeDisplay, missing_keys: int) -> None:
        self._display = display
        self._face_keys = {key: each for key, each in _FACE_KEYS.items() if not key & missing_keys}
        self.size = (display.width + 2 * _WING, display.height + 2 * _RIM)
        self._scale = 1
        self._screen = pygame.Rect()
        self._centres: dict[int, pygame.Vector2] = {}
        self._fonts: dict[int, pygame.font.Font] = {}

    def key_at(self, point: tuple[int, int]) -> int:
        reach = _BUTTON * self._scale
        return next((key for key, at in self._centres.items() if at.distance_to(point) <= reach), 0)

    def is_on_the_screen(self, point: tuple[int, int]) -> bool:
        return self._screen.collidepoint(point)

    def pixel_at(self, point: tuple[int, int]) -> tuple[int, int]:
        """A point of the window, in the pixels of the handheld's screen."""
        left, top = self._screen.topleft
        return (point[0] - left) // self._scale, (point[1] - top) // self._scale

    def draw(self, window: pygame.Surface, down: int) -> None:
        display = self._display
        scale = self._scale = max(
            1, min(window.width // self.size[0], window.height // self.size[1])
        )
        screen = self._screen = pygame.Rect(0, 0, display.width * scale, display.height * scale)
        screen.center = window.get_rect().center
        window.fill(_CASE)
        pygame.draw.rect(window, _BEZEL, screen.inflate(12 * scale, 12 * scale), 0, 7 * scale)
        self._draw_screen(window, screen)
        wing = pygame.Vector2((_WING + 6) * scale // 2, 0)
        self._draw_pad(window, screen.midleft - wing, down)
        self._draw_face_keys(window, screen.midright + wing, down)

    def _draw_screen(self, window: pygame.Surface, screen: pygame.Rect) -> None:
        display = self._display
        if not display.awake:
            self._write(window, "Asleep. Any button wakes it.", screen.center, 10, "#586880")
            return
        image = picture(display.pixels, display.width)
        if display.size and min(display.size) < display.height:
            image = halved(image)
        surface = pygame.image.frombytes(image.tobytes(), image.size, "RGB")
        light = min(255, 115 + display.brightness * 7 // 4)
        surface.fill((light, light, light), special_flags=pygame.BLEND_MULT)
        window.blit(pygame.transform.scale(surface, screen.size), screen)

    def _draw_pad(self, window: pygame.Surface, middle: pygame.Vector2, down: int) -> None:
        scale = self._scale
        for key, way in _PAD_KEYS.items():
            ahead = pygame.Vector2(way) * scale
            centre = self._centres[key] = middle + ahead * 29
            pygame.draw.aacircle(window, "white" if down & key else _PAD, centre, _BUTTON * scale)
            corners = [centre + ahead.rotate(turn) * 7 for turn in (0, 120, 240)]
            pygame.draw.polygon(window, _INK if down & key else _LABEL, corners)
        self._write(window, "Arrow keys", middle + pygame.Vector2(0, 55 * scale), 8, _LABEL)

    def _draw_face_keys(self, window: pygame.Surface, middle: pygame.Vector2, down: int) -> None:
        scale = self._scale
        for key, (across, below, colour, letter, keys) in self._face_keys.items():
            centre = self._centres[key] = middle + pygame.Vector2(across * 31, below * 37) * scale
            pygame.draw.aacircle(window, "white" if down & key else colour, centre, _BUTTON * scale)
            self._write(window, letter, centre, 16, _INK)
            self._write(window, keys, centre + pygame.Vector2(0, 21 * scale), 8, _LABEL)

    def _write(
        self, window: pygame.Surface, text: str, centre: pygame.typing.Point, size: int, colour: str
    ) -> None:
        size *= self._scale
        if size not in self._fonts:
            self._fonts[size] = pygame.font.Font(FONT, size)
        words = self._fonts[size].render(text, True, colour)
        window.blit(words, words.get_rect(center=centre))
