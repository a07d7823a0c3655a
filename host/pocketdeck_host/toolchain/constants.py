"""Writes our whole-number constants into the code that uses them.

MicroPython does this only for a module's own `const()` names. Every other name stays in RAM for
good, and is searched for whenever a module loads. Viper also needs a constant to be a literal.
"""

import ast
from collections import Counter
from collections.abc import Iterator
from functools import cache

from pocketdeck.graphics.colours import rgb
from pocketdeck_host.sources.package import Files, is_a_makers, module_name
from pocketdeck_host.toolchain.syntax import Edit, edited, name_bound_by, parsed, spelling

Values = dict[str, int]  # By the name that a module uses: `HINT`, or `rules.HINT`.

_FUNCTIONS = {"const": int, "range": range, "rgb": rgb}
_ARITHMETIC = (ast.Constant, ast.Name, ast.BinOp, ast.UnaryOp, ast.Tuple, ast.Call)
_SMALL = range(-(2**30), 2**30)  # A larger number would be an object at each use.


class Constants:
    """A constant is a name in capitals that is bound once, to a number that the source decides."""

    def __init__(self, package: Files) -> None:
        self._package = package
        ours = [path for path in package if path.endswith(".py") and not is_a_makers(path)]
        self._paths = {module_name(path): path for path in ours}
        self._known: dict[str, Values] = {}

    def seen_from(self, path: str) -> Values:
        """Those that it defines or imports. A maker's own names are never constants."""
        if path not in self._known:
            tree = parsed(self._package[path], path)
            bindings, values = _bindings(tree), self._known.setdefault(path, {})
            for statement in tree.body:
                found = self._imported(statement)
                if not is_a_makers(path):
                    found |= _calculated(statement, values)
                values |= {name: found[name] for name in found if bindings[name.split(".")[0]] == 1}
        return self._known[path]

    def _imported(self, statement: ast.stmt) -> Values:
        found: Values = {}
        if isinstance(statement, ast.Import | ast.ImportFrom):
            module = getattr(statement, "module", None)
            for each in statement.names:
                bound = each.asname or each.name
                inner = self._of_module(f"{module}.{each.name}" if module else each.name)
                found |= {f"{bound}.{name}": value for name, value in inner.items()}
                if each.name in self._of_module(module):
                    found[bound] = self._of_module(module)[each.name]
        return found

    def _of_module(self, name: str | None) -> Values:
        return self.seen_from(self._paths[name]) if name in self._paths else {}


def written_in(source: bytes, path: str, values: Values) -> bytes:
    """Each definition stays, with its number."""
    tree = parsed(source, path)
    # Before Python 3.12, what is inside an f-string has no true position, and so is left alone.
    strings = [node for node in ast.walk(tree) if isinstance(node, ast.JoinedStr)]
    in_strings = {spelling(node) for string in strings for node in ast.walk(string)}
    values = {name: value for name, value in values.items() if name not in in_strings}
    edits: list[Edit] = []
    for statement in tree.body:
        names = _assigned(statement)
        if names and all(name in values for name in names):
            edits.append((statement, "; ".join(f"{name} = {values[name]}" for name in names)))
        else:
            edits += _uses(statement, values)
    return edited(source, edits)


def _uses(node: ast.AST, values: Values) -> Iterator[Edit]:
    is_read = isinstance(getattr(node, "ctx", None), ast.Load)
    if isinstance(node, ast.expr) and is_read and spelling(node) in values:
        yield node, f"({values[spelling(node)]})"
    else:
        for child in ast.iter_child_nodes(node):
            yield from _uses(child, values)


def _calculated(statement: ast.stmt, known: Values) -> Values:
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


def _assigned(statement: ast.stmt) -> list[str]:
    if not (isinstance(statement, ast.Assign) and len(statement.targets) == 1):
        return []
    target = statement.targets[0]
    return [spelling(each) for each in getattr(target, "elts", [target])]


@cache
def _bindings(tree: ast.Module) -> Counter[str]:
    return Counter(map(name_bound_by, ast.walk(tree)))
