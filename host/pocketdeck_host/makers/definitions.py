"""Finds each name's signature in the source, with the docstring or the comment that explains it."""

import ast
import inspect
import io
import re
import tokenize
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from typing import NamedTuple

_LONGEST_VALUE = 30


class Definition(NamedTuple):
    names: tuple[str, ...]  # One statement may give several.
    signature: str
    words: str
    node: ast.stmt


class Source:
    def __init__(self, module: str) -> None:
        text = inspect.getsource(import_module(module))
        self.tree = ast.parse(text)
        self._lines = ["", *text.split("\n")]
        tokens = tokenize.generate_tokens(io.StringIO(text).readline)
        self._comments = {
            each.start[0]: each.string.rpartition("# ")[2]
            for each in tokens
            if each.type == tokenize.COMMENT and not each.string.startswith(("# type:", "# noqa"))
        }

    def definitions(self, body: list[ast.stmt]) -> Iterator[Definition]:
        """Where a name is defined twice, the first is the one for a type checker."""
        for node in body:
            match node:
                case ast.If():
                    yield from self.definitions(node.body + node.orelse)
                case ast.FunctionDef(name):
                    yield Definition((name,), _signature(name, node), _docstring(node), node)
                case ast.ClassDef(name):
                    yield self._class(name, node)
                case ast.ImportFrom(names=[ast.alias(name, asname)]) if name == asname:
                    yield Definition((name,), name, self._comment_on(node), node)
                case ast.Assign() | ast.AnnAssign():
                    yield self._assignment(node)

    def members(self, node: ast.ClassDef) -> list[Definition]:
        found = list(self.definitions(node.body))
        given = [line for each in _constructors(node) for line in each.body]
        given = [line for line in given if ast.unparse(line).startswith("self.")]
        found += [one._replace(signature=", ".join(one.names)) for one in self.definitions(given)]
        return [each for each in found if each.names and not each.names[0].startswith("_")]

    def home_of(self, name: str) -> str | None:
        """The module from which this one imports it."""
        imports = [node for node in ast.walk(self.tree) if isinstance(node, ast.ImportFrom)]
        return next((n.module for n in imports if name in [each.name for each in n.names]), None)

    def _class(self, name: str, node: ast.ClassDef) -> Definition:
        makers = _constructors(node)
        signature = _signature(name, makers[0]) if makers else name
        words = " ".join(filter(None, [_docstring(node), *map(_docstring, makers)]))
        return Definition((name,), "class " + signature, words, node)

    def _assignment(self, node: ast.Assign | ast.AnnAssign) -> Definition:
        targets = node.targets if isinstance(node, ast.Assign) else [node.target]
        single = [each for one in targets for each in getattr(one, "elts", [one])]
        names = tuple(ast.unparse(each).removeprefix("self.") for each in single)
        signature, value = ", ".join(names), self._as_written(node.value)
        if isinstance(node, ast.AnnAssign):
            signature += ": " + _unquoted(ast.unparse(node.annotation))
        if value and len(value) <= _LONGEST_VALUE and "_" not in value[0] + signature[0]:
            signature += " = " + value
        return Definition(names, signature, self._comment_on(node), node)

    def _as_written(self, node: ast.expr | None) -> str:
        """Empty unless it is on one line."""
        if not node or node.lineno != node.end_lineno:
            return ""
        return self._lines[node.lineno][node.col_offset : node.end_col_offset]

    def _comment_on(self, node: ast.stmt) -> str:
        """That at the end of its line, or else those on the lines just above it."""
        above: list[str] = []
        at = node.lineno - 1
        while self._lines[at].lstrip().startswith("#"):
            at, above = at - 1, [self._comments.get(at, ""), *above]
        return self._comments.get(node.lineno) or " ".join(above)


@cache
def source_of(module: str) -> Source:
    return Source(module)


def _constructors(node: ast.ClassDef) -> list[ast.FunctionDef]:
    methods = [each for each in node.body if isinstance(each, ast.FunctionDef)]
    return [each for each in methods if each.name == "__init__"]


def _signature(name: str, function: ast.FunctionDef) -> str:
    decorators = [ast.unparse(each) for each in function.decorator_list]
    arguments = ast.unparse(function.args).partition(", ")
    is_bound = arguments[0].split(":")[0] in ("self", "cls")
    given = arguments[2] if is_bound else "".join(arguments)
    returns = ast.unparse(function.returns) if function.returns else "None"
    if "property" in decorators:
        return _unquoted(f"{name}: {returns}")
    signature = f"{name}({given})" + f" -> {returns}" * (returns != "None")
    return "classmethod " * ("classmethod" in decorators) + _unquoted(signature)


def _unquoted(code: str) -> str:
    """A board has no types, so some annotations are written as strings."""
    return re.sub(r"(^|: |-> )'([^']+)'", r"\1\2", code)


def _docstring(node: ast.ClassDef | ast.FunctionDef) -> str:
    return " ".join((ast.get_docstring(node) or "").split())
