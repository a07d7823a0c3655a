"""Draws a Pico from above as SVG, with what a board file joins to each of its pins."""

from dataclasses import replace
from html import escape

from pocketdeck_host.boards.board import Board
from pocketdeck_host.boards.wiring import HEADER, LCD_SIGNALS, battery, is_a_pico, signals

_WIDTH = 860
_CENTRE = 370
_TOP, _PITCH = 100, 27
_BARE_CHIP = tuple(f"GP{pin}" for pin in range(30))
_TO_PINS = 100  # From the centre line, as are the other distances along a row.
_INK, _PICO, _GOLD, _BUILT_IN = "#20242c", "#17663a", "#e9c45a", "#6b7280"
_LCD, _BUTTON, _PIEZO, _POWER = "#1559b7", "#8a3ea8", "#a85a00", "#c22727"
_LCD_VCC, _LCD_GROUND, _BATTERY_PLUS = 36, 23, 39  # Header pins.


def diagram(board: Board, plugs_on: bool = False) -> str:
    """`plugs_on` says that the display needs no wires, where the board's BUILT_IN does not."""
    if plugs_on:
        board = replace(board, built_in=[*board.built_in, "display"])
    has_header = is_a_pico(board)
    names = HEADER if has_header else _BARE_CHIP
    top, height = _TOP - 24, _PITCH * len(names) // 2 + 20
    bottom = top + height + 44
    note = "Seen from above. Any GND will do." if has_header else "The chip's GPIO pins."
    note += " Grey parts are built in, and need no wires." * bool(board.built_in)
    shapes = [
        f'<rect width="{_WIDTH}" height="{bottom}" fill="white"/>',
        _text(_CENTRE, 34, board.title, _INK, "middle", 20),
        _box(
            _CENTRE - _TO_PINS - 14, top, 2 * _TO_PINS + 28, height, _PICO if has_header else _INK
        ),
        _text(_CENTRE, bottom - 16, note, _INK, "middle"),
    ]
    if has_header:
        shapes.append(_box(_CENTRE - 24, top - 14, 48, 34, "#c5c9d1"))
        shapes.append(_text(_CENTRE, top + 8, "USB", _INK, "middle"))
    for number, name in enumerate(names, 1):
        row = _Row(number, len(names))
        if name.startswith("GP"):
            _draw_signal(row, board, int(name[2:]))
        else:
            _draw_power(row, board, number)
        row.pin(str(number) * has_header, name)
        shapes += row.shapes
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{bottom}" '
        f'viewBox="0 0 {_WIDTH} {bottom}" font-family="sans-serif">'
    )
    return "\n".join([opening, *shapes, "</svg>", ""])


def _draw_signal(row: "_Row", board: Board, gpio: int) -> None:
    use = next((name for name, pins in signals(board).items() if gpio in pins), "")
    if not use:
        return
    part = "display" if use in LCD_SIGNALS.values() else use.removeprefix("Button ").lower()
    if gpio in board.hold:
        row.tag(f"Held {'high' if board.hold[gpio] else 'low'}", _BUILT_IN)
    elif board.is_built_in("battery" if use.endswith("sense") else part):
        row.tag(use, _BUILT_IN)
    elif part == "display":
        row.tag(use, _LCD)
    elif part in board.buttons:
        row.button(use, board.buttons_active_high)
    elif part == "piezo":
        row.piezo()
    else:
        row.tag(use, _POWER)


def _draw_power(row: "_Row", board: Board, number: int) -> None:
    if number == _LCD_VCC and not board.is_built_in("display"):
        row.tag("LCD VCC", _POWER)
    elif number == _LCD_GROUND and not board.is_built_in("display"):
        row.tag("LCD GND", _INK)
    elif number == _BATTERY_PLUS and board.is_built_in("battery"):
        row.tag("Battery", _BUILT_IN)
    elif number == _BATTERY_PLUS and board.battery:
        row.supply(battery(board))


class _Row:
    """One header pin and what hangs on it, drawn outwards on either side."""

    def __init__(self, number: int, pins: int) -> None:
        self.shapes: list[str] = []
        self._side = -1 if number <= pins // 2 else 1
        self._y = _TOP + _PITCH * (number - 1 if self._side < 0 else pins - number)

    def pin(self, number: str, name: str) -> None:
        self._circle(_TO_PINS, 11, _GOLD, _GOLD)
        self.shapes.append(_text(self._x(_TO_PINS), self._y + 4, number, _INK, "middle", 12))
        inwards = "start" if self._side < 0 else "end"
        self.shapes.append(_text(self._x(_TO_PINS - 17), self._y + 5, name, "white", inwards))

    def tag(self, label: str, colour: str) -> None:
        self._wire(colour, (_TO_PINS, 0), (170, 0))
        self.shapes.append(_box(self._x(230) - 60, self._y - 11, 120, 22, colour))
        self.shapes.append(_text(self._x(230), self._y + 5, label, "white", "middle"))

    def button(self, label: str, active_high: bool) -> None:
        self._switch(_TO_PINS, 140, _BUTTON)
        if active_high:
            self._wire(_BUTTON, (162, 0), (193, 0))
            self._wire(_POWER, (193, -8), (193, 8))
            self._label(201, f"{label} to 3V3", _BUTTON)
        else:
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
        self._label(end + 16, f"{label} to GND", colour)

    def _label(self, distance: int, words: str, colour: str) -> None:
        outwards = "end" if self._side < 0 else "start"
        self.shapes.append(_text(self._x(distance), self._y + 5, words, colour, outwards))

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
