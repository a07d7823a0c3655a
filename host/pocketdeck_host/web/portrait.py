"""A sketch of a board with the home screen on it, by which to tell it from the others."""

import base64
import io
from functools import cache

from pocketdeck_host.boards.board import Board
from pocketdeck_host.boards.files import load_board
from pocketdeck_host.replaying.replay import new_player, screenshot

_WIDTH, _HEIGHT = 240, 180
_MIDDLE, _WIDEST_SCREEN = _WIDTH // 2, 110
_DARK, _METAL, _GOLD, _PICO = "#0c1018", "#c5c9d1", "#e9c45a", "#1c7a45"
_LETTERS = ("#58e0a0", "#ff8070", "#50c8ff", "#ffc428")


def portrait(board: Board) -> str:
    if board.is_built_in("battery") or board.is_built_in("chip"):
        shapes = _in_a_case(board)
    elif board.is_built_in("display"):
        shapes = _plugged_on(board)
    else:
        shapes = _on_a_breadboard(board)
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {_HEIGHT}">'
    return "\n".join([opening, *shapes, "</svg>\n"])


def _plugged_on(board: Board) -> list[str]:
    """The Pico is drawn below the display that it goes behind."""
    colour = "#1559b7" if "Waveshare" in board.title else "#23262e"
    shapes = [*_pico(45, 118), _box(20, 12, 200, 98, colour, 8), *_screen(board, 21, 80)]
    if board.is_built_in("up"):
        shapes += [_box(29, 47, 28, 28, _METAL, 5), _disc(43, 61, 9, _DARK)]
        heights = (38, 84) if board.missing_keys else (28, 50, 72, 94)
        return shapes + [_button(197, y) for y in heights]
    return shapes + [_button(x, y) for x in (40, 200) for y in (38, 84)]


def _on_a_breadboard(board: Board) -> list[str]:
    shapes = [_box(10, 40, 220, 132, "#e9e7e0", 6)]
    shapes += [
        f'<path d="M20 {y}H222" stroke="#a9a79f" stroke-width="2" stroke-dasharray="2 6"/>'
        for y in range(50, 168, 8)
    ]
    half = 36 * board.width // board.height + 10
    colour = "#1559b7" if board.width == board.height else "#c22727"
    shapes += [*_pico(45, 120), _box(_MIDDLE - half, 8, 2 * half, 92, colour, 5)]
    shapes += _screen(board, 15, 72)
    for index, wire in enumerate(_LETTERS):
        shapes.append(
            f'<path d="M{105 + 10 * index} 96c0 16 {8 * index - 12} 10 {8 * index - 12} 28" '
            f'fill="none" stroke="{wire}" stroke-width="3" stroke-linecap="round"/>'
        )
    around = ((0, -20), (-12, 0), (12, 0), (0, 20))
    return shapes + [_button(x + across, 80 + down) for x in (36, 204) for across, down in around]


def _in_a_case(board: Board) -> list[str]:
    is_square = board.width == board.height
    shapes = [_box(4, 34, 232, 112, "#23262e" if is_square else "#59637a", 22)]
    shapes += _screen(board, 50, 80)
    shapes += [_box(14, 83, 42, 14, _DARK, 3), _box(28, 69, 14, 42, _DARK, 3)]
    around = ((16, 0), (0, 16), (0, -16), (-16, 0))[: len(board.buttons) - 4]
    return shapes + [_disc(205 + across, 90 + down, 8, _METAL) for across, down in around]


def _pico(x: int, y: int) -> list[str]:
    shapes = [_box(x, y, 150, 48, _PICO, 4), _box(x - 6, y + 14, 22, 20, _METAL, 2)]
    shapes += [_disc(x + 9 + 7 * pin, y + down, 2, _GOLD) for pin in range(20) for down in (4, 44)]
    return [*shapes, _box(x + 68, y + 14, 20, 20, _DARK, 2), _box(x + 32, y + 26, 12, 8, "#fff", 3)]


def _screen(board: Board, top: int, height: int) -> list[str]:
    width = min(height * board.width // board.height, _WIDEST_SCREEN)
    left = _MIDDLE - width // 2
    return [
        _box(left - 3, top - 3, width + 6, height + 6, "#000", 2),
        f'<image x="{left}" y="{top}" width="{width}" height="{height}" '
        f'href="data:image/png;base64,{_home_screen(board.name)}"/>',
    ]


@cache
def _home_screen(name: str) -> str:
    file = io.BytesIO()
    screenshot(new_player(load_board(name))).save(file, "PNG")
    return base64.b64encode(file.getvalue()).decode()


def _button(x: int, y: int) -> str:
    return _box(x - 8, y - 8, 16, 16, _METAL, 2) + _disc(x, y, 5, _DARK)


def _box(x: int, y: int, width: int, height: int, colour: str, radius: int) -> str:
    size = f'width="{width}" height="{height}"'
    return f'<rect x="{x}" y="{y}" {size} rx="{radius}" fill="{colour}"/>'


def _disc(x: int, y: int, radius: int, colour: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/>'
