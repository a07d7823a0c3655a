"""Reads a module's syntax, and edits its text so that every line keeps its number."""

import ast
from collections.abc import Iterable, Iterator
from functools import cache

from pocketdeck_host.portable.errors import UserError

Edit = tuple[ast.expr | ast.stmt, str]  # A piece of the source, and what takes its place.


@cache
def parsed(source: bytes, path: str) -> ast.Module:
    """With each relative import spelt out. The tree is shared, so it must not be changed."""
    try:
        tree = ast.parse(source)
    except SyntaxError as error:
        raise UserError(f"{path}:{error.lineno}: {error.msg}") from None
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.level:
            package = path.split("/")[: -node.level]
            node.module, node.level = ".".join(filter(None, [*package, node.module])), 0
    return tree


def edited(source: bytes, edits: Iterable[Edit]) -> bytes:
    lines = source.split(b"\n")
    from_the_end = sorted(edits, key=lambda edit: (edit[0].lineno, edit[0].col_offset))[::-1]
    for node, words in from_the_end:
        first, last = node.lineno - 1, (node.end_lineno or 0) - 1
        before, after = lines[first][: node.col_offset], lines[last][node.end_col_offset :]
        lines[first : last + 1] = [before + words.encode() + after] + [b""] * (last - first)
    return b"\n".join(lines)


def run_on_a_board(node: ast.AST) -> Iterator[ast.AST]:
    """The node and all within it, but for annotations and what is under `if TYPE_CHECKING`."""
    yield node
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.If) and ast.unparse(node.test) in ("TYPE_CHECKING", "False"):
        children = list(node.orelse)
    annotations = getattr(node, "annotation", None), getattr(node, "returns", None)
    for child in children:
        if child not in annotations:
            yield from run_on_a_board(child)


def name_bound_by(node: ast.AST) -> str:
    """Empty for a node that binds none."""
    match node:
        case ast.alias(name, asname):
            return (asname or name).partition(".")[0]
        case (
            ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name) | ast.arg(name)
        ):
            return name
        case ast.Name(name, ast.Store() | ast.Del()) | ast.ExceptHandler(name=str(name)):
            return name
    return ""


def spelling(node: ast.AST) -> str:
    """Such as `HINT` or `rules.HINT`. Empty for anything but a name or an attribute."""
    if isinstance(node, ast.Attribute):
        return f"{spelling(node.value)}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""
