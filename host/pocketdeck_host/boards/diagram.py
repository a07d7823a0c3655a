"""Draws a Pico from above as SVG, with what a board file joins to each of its pins."""

from html import escape

from pocketdeck_host.boards.board import Board
from pocketdeck_host.boards.wiring import HEADER, LCD_SIGNALS, battery, signals

_WIDTH, _HEIGHT = 860, 680
_CENTRE = 370
_TOP, _PITCH = 100, 27
_ROWS = len(HEADER) // 2
_TO_PINS = 100  # From the centre line, as are the other distances along a row.
_INK, _PICO, _GOLD = "#20242c", "#17663a", "#e9c45a"
_LCD, _BUTTON, _PIEZO, _POWER = "#1559b7", "#8a3ea8", "#a85a00", "#c22727"
_LCD_VCC, _LCD_GROUND, _BATTERY_PLUS = 36, 23, 39  # Header pins.


def diagram(board: Board, plugs_on: bool) -> str:
    """`plugs_on` is for a display that sits on the header, and takes its own power from there."""
    note = "The display plugs on, so only the piezo and cells need wires. " * plugs_on
    uses = {f"GP{pin}": name for name, pins in signals(board).items() for pin in pins}
    top, height = _TOP - 24, _PITCH * _ROWS + 20
    shapes = [
        f'<rect width="{_WIDTH}" height="{_HEIGHT}" fill="white"/>',
        _text(_CENTRE, 34, board.title, _INK, "middle", 20),
        _box(_CENTRE - _TO_PINS - 14, top, 2 * _TO_PINS + 28, height, _PICO),
        _box(_CENTRE - 24, top - 14, 48, 34, "#c5c9d1"),
        _text(_CENTRE, top + 8, "USB", _INK, "middle"),
        _text(_CENTRE, _HEIGHT - 16, f"Seen from above. {note}Any GND will do.", _INK, "middle"),
    ]
    for number, name in enumerate(HEADER, 1):
        row = _Row(number)
        use = uses.get(name, "")
        if use in LCD_SIGNALS.values():
            row.tag(use, _LCD)
        elif use.startswith("Button"):
            row.button(use)
        elif use == "Piezo":
            row.piezo()
        elif use:
            row.tag(use, _POWER)
        elif number == _LCD_VCC and not plugs_on:
            row.tag("LCD VCC", _POWER)
        elif number == _LCD_GROUND and not plugs_on:
            row.tag("LCD GND", _INK)
        elif number == _BATTERY_PLUS and board.battery:
            row.supply(battery(board))
        row.pin(number, name)
        shapes += row.shapes
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{_HEIGHT}" '
        f'viewBox="0 0 {_WIDTH} {_HEIGHT}" font-family="sans-serif">'
    )
    return "\n".join([opening, *shapes, "</svg>", ""])


class _Row:
    """One header pin and what hangs on it, drawn outwards on either side."""

    def __init__(self, number: int) -> None:
        self.shapes: list[str] = []
        self._side = -1 if number <= _ROWS else 1
        self._y = _TOP + _PITCH * (number - 1 if number <= _ROWS else len(HEADER) - number)

    def pin(self, number: int, name: str) -> None:
        self._circle(_TO_PINS, 11, _GOLD, _GOLD)
        self.shapes.append(_text(self._x(_TO_PINS), self._y + 4, str(number), _INK, "middle", 12))
        inwards = "start" if self._side < 0 else "end"
        self.shapes.append(_text(self._x(_TO_PINS - 17), self._y + 5, name, "white", inwards))

    def tag(self, label: str, colour: str) -> None:
        self._wire(colour, (_TO_PINS, 0), (170, 0))
        self.shapes.append(_box(self._x(230) - 60, self._y - 11, 120, 22, colour))
        self.shapes.append(_text(self._x(230), self._y + 5, label, "white", "middle"))

    def button(self, label: str) -> None:
        self._switch(_TO_PINS, 140, _BUTTON)
        self._to_ground(162, 185, label, _BUTTON)

    def piezo(self) -> None:
        self._to_ground(_TO_PINS, 185, "Piezo", _PIEZO)
        self._circle(151, 10, "white", _PIEZO)
        self._circle(151, 2, _PIEZO, _PIEZO)

    def supply(self, label: str) -> None:
        self._switch(_TO_PINS, 200, _POWER)
        self._wire(_POWER, (140, 0), (156, -8), (156, 8), (140, 0))
        self._wire(_POWER, (140, -8), (140, 8))
        self._wire(_POWER, (222, 0), (255, 0))
        self._wire(_POWER, (255, -11), (255, 11))
        self._wire(_POWER, (262, -5), (262, 5))
        self._to_ground(262, 280, label, _POWER)
        for distance, word in ((148, "Schottky"), (211, "On/off"), (249, "+")):
            self.shapes.append(_text(self._x(distance), self._y - 15, word, _POWER, "middle", 12))

    def _switch(self, start: int, at: int, colour: str) -> None:
        self._wire(colour, (start, 0), (at, 0), (at + 20, -9))
        self._circle(at + 22, 2, colour, colour)

    def _to_ground(self, start: int, end: int, label: str, colour: str) -> None:
        self._wire(colour, (start, 0), (end, 0))
        for step, reach in enumerate((8, 5, 2)):
            self._wire(_INK, (end + 4 * step, -reach), (end + 4 * step, reach))
        outwards = "end" if self._side < 0 else "start"
        self.shapes.append(
            _text(self._x(end + 16), self._y + 5, f"{label} to GND", colour, outwards)
        )

    def _wire(self, colour: str, *points: tuple[int, int]) -> None:
        path = " ".join(f"{self._x(along)},{self._y + down}" for along, down in points)
        self.shapes.append(
            f'<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="2"/>'
        )

    def _circle(self, distance: int, radius: int, fill: str, edge: str) -> None:
        self.shapes.append(
            f'<circle cx="{self._x(distance)}" cy="{self._y}" r="{radius}" fill="{fill}" '
            f'stroke="{edge}" stroke-width="2"/>'
        )

    def _x(self, distance: int) -> int:
        return _CENTRE + self._side * distance


def _box(x: int, y: int, width: int, height: int, colour: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="5" fill="{colour}"/>'


def _text(x: int, y: int, words: str, colour: str, anchor: str, size: int = 14) -> str:
    return (
        f'<text x="{x}" y="{y}" font-size="{size}" fill="{colour}" text-anchor="{anchor}">'
        f"{escape(words, quote=False)}</text>"
    )
