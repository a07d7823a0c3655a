"""Leaves out the names that a board would never read, as each takes time and heap.

Those are the imports that only annotations mention, and the constants that have been written in.
mpy-cross itself leaves out docstrings, annotations and `if False:`.
"""

import ast
from collections.abc import Collection
from functools import cache

from pocketdeck_host.toolchain.syntax import edited, name_bound_by, parsed, run_on_a_board

_COMPILER_WORDS = {"const", "micropython"}  # Only CPython needs `compat` to define these.


def without_unread_imports(source: bytes, path: str) -> bytes:
    tree = parsed(source, path)
    read = {node.id for node in run_on_a_board(tree) if isinstance(node, ast.Name)}
    edits = []
    for statement in tree.body:
        if isinstance(statement, ast.ImportFrom):
            wanted = read - _COMPILER_WORDS if statement.module == "pocketdeck.compat" else read
            kept = [each for each in statement.names if name_bound_by(each) in wanted]
            shorter = ast.ImportFrom(statement.module, kept, 0)
            edits.append((statement, ast.unparse(shorter) if kept else "pass"))
    return edited(source, edits)


def without_constants(source: bytes, path: str, unread: Collection[str]) -> bytes:
    lines = [line for line in parsed(source, path).body if isinstance(line, ast.Assign)]
    needless = [line for line in lines if name_bound_by(line.targets[0]) in unread]
    return edited(source, [(line, "pass") for line in needless])


@cache
def names_read(source: bytes, path: str) -> set[str]:
    """Whether of its own module or of another, and even by `getattr`."""
    read = set()
    for node in run_on_a_board(parsed(source, path)):
        match node:
            case ast.Name(name, ast.Load()) | ast.Attribute(attr=name) | ast.alias(name):
                read.add(name)
            case ast.Constant(str(name)):
                read.add(name)
    return read
