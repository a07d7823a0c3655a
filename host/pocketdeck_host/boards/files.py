"""Finds and reads board files. They are data, so they are parsed and never run."""

import ast
import dataclasses
import difflib
import textwrap
from pathlib import Path
from typing import Any

from pocketdeck_host.boards.board import Board
from pocketdeck_host.boards.checks import KEYS, check_board, check_value
from pocketdeck_host.errors import UserError
from pocketdeck_host.sources import BOARDS
from pocketdeck_host.textfiles import read_text


def board_names() -> list[str]:
    return sorted(path.stem for path in BOARDS.glob("*.py"))


def load_board(name: str) -> Board:
    """`name` is one of ours, or the path of a user's own file."""
    path = BOARDS / f"{name}.py" if name in board_names() else Path(name)
    if not (path.suffix or path.exists() or len(path.parts) > 1):
        known = ", ".join(board_names())
        raise UserError(f"there is no board {name!r}; use {known}, or the path of a board file")
    try:
        return _parse(read_text(path), path.stem)
    except ValueError as error:
        raise UserError(f"{name}: {error}") from None


def _parse(text: str, name: str) -> Board:
    try:
        # Text pasted from a web page may come indented, and with no-break spaces.
        module = ast.parse(textwrap.dedent(text.replace("\xa0", " ")))
    except SyntaxError as error:
        raise ValueError(f"line {error.lineno}: {error.msg}; write KEY = value") from None
    notes = ast.get_docstring(module)
    values: dict[str, Any] = {}
    for statement in module.body[notes is not None :]:
        try:
            key, value = _assignment(statement)
            if key.lower() in values:
                raise ValueError(f"{key} is set twice; remove one")
            check_value(key, value)
        except ValueError as error:
            raise ValueError(f"line {statement.lineno}: {error}") from None
        values[key.lower()] = value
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
    board = Board(name=name, notes=notes or "", **values)
    check_board(board)
    return board


def _assignment(statement: ast.stmt) -> tuple[str, Any]:
    match statement:
        case (
            ast.Assign(targets=[ast.Name(id=key)], value=node)
            | ast.AnnAssign(target=ast.Name(id=key), value=ast.expr() as node)
        ):
            pass
        case _:
            raise ValueError("a board file holds only data; write KEY = value")
    if key not in KEYS:
        close = difflib.get_close_matches(key.upper(), KEYS, 1)
        cure = f"did you mean {close[0]}?" if close else "the keys are " + ", ".join(KEYS)
        raise ValueError(f"{key} is not a key; {cure}")
    try:
        value = ast.literal_eval(node)
    except (ValueError, TypeError):
        raise ValueError(f"{key} is not a plain value; it must be {KEYS[key][0]}") from None
    if isinstance(node, ast.Dict) and len(node.keys) > len(value):
        names = [ast.unparse(name) for name in node.keys if name]
        raise ValueError(f"{key} has {max(names, key=names.count)} twice; remove one")
    return key, value.lower() if isinstance(value, str) else value
