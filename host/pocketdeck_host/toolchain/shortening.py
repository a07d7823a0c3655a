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
    def __init__(self, sources: Iterable[bytes], ours: set[str]) -> None:
        """`sources` are all that is installed, and `ours` the modules that may be changed."""
        self.ours = ours
        words = (set(re.findall(r"\w+", each.decode("utf-8-sig"))) for each in sources)
        self._files_with = Counter(word for each in words for word in each)
        pairs = map("".join, product(ascii_uppercase, ascii_lowercase))
        self.names = [name for name in pairs if name not in self._files_with]

    def shorten_members(self, modules: Iterable[Module]) -> None:
        """Each takes a name of its own, as a subclass shares its objects with its base."""
        unused = iter(self.names)
        for module in modules:
            if module.name in self.ours:
                names = sorted(self._private_members(module))
                _rename(module.tree, dict(zip(names, unused, strict=False)))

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
