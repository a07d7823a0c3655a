"""Finds and reads board files. They are data, so they are parsed and never run."""

import ast
import dataclasses
import difflib
import os
from pathlib import Path
from typing import Any

from pocketdeck_host.boards import syntax
from pocketdeck_host.boards.board import DEFAULT, Board
from pocketdeck_host.boards.checks import KEYS, check_board, check_value, shown
from pocketdeck_host.files.textfiles import read_text
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.sources.places import BOARDS

LIMIT_BYTES = 64_000
# What modules and their makers' examples call the same wires.
_OTHER_NAMES = {"SCL": "SCK", "CLK": "SCK", "SCLK": "SCK", "RST": "RESET", "RES": "RESET"}
_OTHER_NAMES |= {"SDA": "MOSI", "SDI": "MOSI", "DIN": "MOSI", "BL": "BACKLIGHT", "BLK": "BACKLIGHT"}


def board_names() -> list[str]:
    return sorted(path.stem for path in BOARDS.glob("*.py"))


def shipped_boards() -> list[Board]:
    """With the default first."""
    return [load_board(name) for name in sorted(board_names(), key=lambda name: name != DEFAULT)]


def load_board(name: str) -> Board:
    """`name` is one of ours, or the path of a user's own file."""
    path = BOARDS / f"{name}.py" if name in board_names() else Path(name)
    if not (path.suffix or os.path.exists(path) or len(path.parts) > 1):
        known = ", ".join(board_names())
        raise UserError(
            f"there is no board {shown(name)}; use {known}, or the path of a board file"
        )
    try:
        return _parse(read_text(path, LIMIT_BYTES), path.stem)
    except ValueError as error:
        raise UserError(f"{name}: {error}") from None


def _parse(text: str, name: str) -> Board:
    notes, statements = syntax.parse(text)
    values: dict[str, Any] = {}
    pulls_down = False
    for statement in statements:
        try:
            names, node = syntax.assignment(statement)
            for key in map(_key, names):
                if key.lower() in values:
                    raise ValueError(f"{key} is set twice; remove one")
                values[key.lower()] = _value(key, node, values)
                pulls_down |= key == "BUTTONS" and "PULL_DOWN" in ast.unparse(node)
        except ValueError as error:
            raise ValueError(f"line {statement.lineno}: {error}") from None
    missing = [
        field.name.upper()
        for field in dataclasses.fields(Board)
        if field.name.upper() in KEYS
        and field.name not in values
        and field.default is field.default_factory is dataclasses.MISSING
    ]
    if missing:
        raise ValueError(
            f"{', '.join(missing)} must be set; start from the example in docs/build.md"
        )
    board = Board(name=name, notes=notes, **values)
    if pulls_down and not board.buttons_active_high:
        raise ValueError("BUTTONS has PULL_DOWN; set BUTTONS_ACTIVE_HIGH = True, or remove it")
    check_board(board)
    return board


def _key(name: str) -> str:
    key = _OTHER_NAMES.get(name.upper(), name.upper())
    if key not in KEYS:
        close = difflib.get_close_matches(key, KEYS, 1)
        cure = f"did you mean {close[0]}?" if close else "the keys are " + ", ".join(KEYS)
        raise ValueError(f"{name} is not a key; {cure}")
    return key


def _value(key: str, node: ast.expr, earlier: dict[str, Any]) -> Any:
    wanted, allows = KEYS[key]
    try:
        value = syntax.value_of(node, earlier)
    except syntax.NotDataError:
        raise ValueError(f"{key} is not a plain value; it must be {wanted}") from None
    except KeyError as error:
        raise ValueError(f"{key} has {shown(error.args[0])} twice; remove one") from None
    if isinstance(node, ast.Tuple) and len(value) == 1 and not allows(value):
        (value,) = value  # The line ends in a comma.
    if type(value) is int and not allows(value):
        # Arduino libraries write -1 for no pin, and C writes 0 and 1 for False and True.
        meant = {-1: None, 0: False, 1: True}.get(value, value)
        value = meant if allows(meant) else value
    check_value(key, value)
    return tuple(value) if key == "OFFSET" and value else value
