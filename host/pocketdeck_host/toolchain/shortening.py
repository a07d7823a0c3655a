"""Gives two-letter names to what no other code can name, as every name stays in the heap for good.

Classes, public members and all of a maker's game keep theirs, so that errors can still be read.
"""

import ast
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import product
from string import ascii_lowercase, ascii_uppercase

from pocketdeck_host.toolchain.program import Module
from pocketdeck_host.toolchain.scopes import bound_by


class Shortener:
    def __init__(self, sources: list[str], ours: set[str], public: set[str]) -> None:
        """`sources` are all that is installed. Only the modules in `ours` are changed."""
        self.ours, self._public = ours, public
        words = (set(re.findall(r"\w+", each)) for each in sources)
        self._files_with = Counter(word for each in words for word in each)
        self._keywords = set(re.findall(r"[(,]\s*(\w+)\s*=(?!=)", "\n".join(sources)))
        pairs = map("".join, product(ascii_uppercase, ascii_lowercase))
        self.names = [name for name in pairs if name not in self._files_with]

    def shorten(self, modules: Iterable[Module]) -> None:
        """Each member takes a name of its own, as a subclass shares its objects with its base."""
        unused = iter(self.names)
        for module in modules:
            if module.name in self.ours:
                names = sorted(self._private_members(module))
                _rename(module.tree, dict(zip(names, unused, strict=False)))
                self._shorten_arguments(module)

    def _shorten_arguments(self, module: Module) -> None:
        """A function keeps its arguments' names only so that it can be called with keywords."""
        not_local = {node for node, _ in module.names}
        for function in _functions(module.tree):
            if module.name in self._public and not re.match("_[A-Za-z]", function.name):
                continue
            nodes = [node for node in ast.walk(function) if node not in not_local]
            own = {node.arg for node in nodes if isinstance(node, ast.arg)}
            letters = (f"_{each}" for each in ascii_lowercase if f"_{each}" not in self._files_with)
            names = dict(zip(sorted(own - self._keywords - {"self"}), letters, strict=False))
            for node in nodes:
                if isinstance(node, ast.arg):
                    node.arg = names.get(node.arg, node.arg)
                elif isinstance(node, ast.Name):
                    node.id = names.get(node.id, node.id)

    def _private_members(self, module: Module) -> set[str]:
        """Those that no other file mentions, and that this one uses in no other way."""
        others = {*module.defined, *module.imported}
        for node in ast.walk(module.tree):
            match node:
                case ast.Constant(str(name)) | ast.arg(name):
                    others.add(name)
        return {
            name
            for name in set(_members(module.tree)) - others
            if re.match("_[a-z]", name) and self._files_with[name] == 1
        }


def _functions(node: ast.Module | ast.ClassDef) -> Iterator[ast.FunctionDef]:
    for each in node.body:
        if isinstance(each, ast.ClassDef):
            yield from _functions(each)
        elif isinstance(each, ast.FunctionDef):
            yield each


def _members(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case ast.ClassDef(body=body):
                yield from bound_by(body)
            case ast.Attribute(attr=name, ctx=ast.Store()):
                yield name


def _rename(tree: ast.Module, names: dict[str, str]) -> None:
    for node in ast.walk(tree):
        for field in ("attr", "id", "name"):
            if getattr(node, field, None) in names:
                setattr(node, field, names[getattr(node, field)])
