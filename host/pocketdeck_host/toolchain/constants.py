"""Writes whole-number constants into the code that uses them, before mpy-cross sees it.

MicroPython does this only for a module's own `const()` names. Every other name stays in RAM for
good, and is searched for whenever a module loads. Viper also needs a constant to be a literal.
Every line keeps its number, so tracebacks still point at the source.
"""

import ast
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from pocketdeck.graphics.colours import rgb
from pocketdeck_host.sources.places import PACKAGE

Constants = dict[str, int]  # By the name that the module uses: `HINT`, or `rules.HINT`.
Edit = tuple[ast.expr | ast.stmt, str]

_FUNCTIONS = {"const": int, "range": range, "rgb": rgb}
_ARITHMETIC = (ast.Constant, ast.Name, ast.BinOp, ast.UnaryOp, ast.Tuple, ast.Call)
_COMPILER_WORDS = ("const", "micropython")  # Only CPython needs `compat` to define these.
_SMALL = range(-(2**30), 2**30)  # A larger number would be an object at each use.


@cache
def fold_constants(text: str) -> str:
    """A public constant also stays defined."""
    module = ast.parse(text)
    constants = _constants(module)
    # Before Python 3.12, what is inside an f-string has no true position.
    for string in ast.walk(module):
        if isinstance(string, ast.JoinedStr):
            for name in ast.walk(string):
                constants.pop(_spelling(name), None)
    edits = [edit for statement in module.body for edit in _top_edits(statement, constants)]
    return edited(text, edits)


def edited(text: str, edits: list[Edit]) -> str:
    """Every line keeps its number."""
    lines = text.encode().split(b"\n")
    for node, words in reversed(sorted(edits, key=lambda e: (e[0].lineno, e[0].col_offset))):  # noqa: C413
        first, last = node.lineno - 1, (node.end_lineno or 0) - 1
        before, after = lines[first][: node.col_offset], lines[last][node.end_col_offset :]
        lines[first : last + 1] = [before + words.encode() + after] + [b""] * (last - first)
    return b"\n".join(lines).decode()


def _top_edits(statement: ast.stmt, constants: Constants) -> Iterator[Edit]:
    names = _assigned(statement)
    if isinstance(statement, ast.ImportFrom):
        unneeded = _COMPILER_WORDS if statement.module == "pocketdeck.compat" else ()
        kept = [name for name in statement.names if _bound(name) not in (*constants, *unneeded)]
        # `X as X` hands a constant on to other modules.
        kept += [name for name in statement.names if name.asname == name.name and name not in kept]
        shorter = ast.ImportFrom(statement.module, kept, statement.level)
        yield statement, ast.unparse(shorter) if kept else "pass"
    elif names and all(name in constants for name in names):
        public = [name for name in names if name[0] != "_" and name != "TYPE_CHECKING"]
        yield statement, "; ".join(f"{name} = {constants[name]}" for name in public) or "pass"
    else:
        yield from _uses(statement, constants)


def _uses(node: ast.AST, constants: Constants) -> Iterator[Edit]:
    is_read = isinstance(getattr(node, "ctx", None), ast.Load)
    if isinstance(node, ast.expr) and is_read and _spelling(node) in constants:
        yield node, f"({constants[_spelling(node)]})"
    else:
        for child in ast.iter_child_nodes(node):
            yield from _uses(child, constants)


def _constants(module: ast.Module) -> Constants:
    """Names in capitals that are bound once, to a number that the source alone decides."""
    bindings = Counter(_bindings(module))
    constants: Constants = {}
    for statement in module.body:
        found = _imported(statement) | _calculated(statement, constants)
        constants |= {
            name: value for name, value in found.items() if bindings[name.split(".")[0]] == 1
        }
    return constants


def _imported(statement: ast.stmt) -> Constants:
    if not isinstance(statement, ast.ImportFrom) or statement.level:
        return {}
    found, offered = {}, _constants_of(statement.module or "")
    for name in statement.names:
        if name.name in offered:
            found[_bound(name)] = offered[name.name]
        inner = _constants_of(f"{statement.module}.{name.name}")
        found |= {f"{_bound(name)}.{each}": value for each, value in inner.items()}
    return found


def _calculated(statement: ast.stmt, known: Constants) -> Constants:
    names = _assigned(statement)
    if not (isinstance(statement, ast.Assign) and names and all(map(str.isupper, names))):
        return {}
    parts = [node for node in ast.walk(statement.value) if isinstance(node, ast.expr)]
    if not all(isinstance(node, _ARITHMETIC) for node in parts):
        return {}
    code = compile(ast.Expression(statement.value), "a constant", "eval")
    try:
        value = eval(code, {"__builtins__": _FUNCTIONS}, dict(known))
        values = list(value) if isinstance(statement.targets[0], ast.Tuple) else [value]
        found = dict(zip(names, values, strict=True))
    except (NameError, TypeError, ValueError, ArithmeticError):
        return {}
    return found if all(isinstance(each, int) and each in _SMALL for each in values) else {}


_being_read: set[Path] = set()


@cache
def _constants_of(module: str) -> Constants:
    top, *rest = module.split(".")
    path = PACKAGE.joinpath(*rest).with_suffix(".py")
    if top != PACKAGE.name or not path.is_file() or path in _being_read:
        return {}
    _being_read.add(path)  # A maker's modules may import one another.
    try:
        return _constants(ast.parse(path.read_bytes()))
    except SyntaxError:  # It is reported when that module's own turn comes.
        return {}
    finally:
        _being_read.remove(path)


def _assigned(statement: ast.stmt) -> list[str]:
    if not (isinstance(statement, ast.Assign) and len(statement.targets) == 1):
        return []
    target = statement.targets[0]
    return [ast.unparse(each) for each in getattr(target, "elts", [target])]


def _bindings(module: ast.Module) -> Iterator[str]:
    for node in ast.walk(module):
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            yield node.id
        elif isinstance(node, ast.alias):
            yield _bound(node)
        elif isinstance(node, ast.arg):
            yield node.arg


def _bound(name: ast.alias) -> str:
    return name.asname or name.name


def _spelling(node: ast.AST) -> str:
    return ast.unparse(node) if isinstance(node, ast.Name | ast.Attribute) else ""
