"""Writes each module's plan, by which `pocketdeck.loading` imports it with no nesting.

A plan lists the modules in the very order in which Python would run them. So it takes in only the
imports at the top of a file, before any other statement, and stops at one that goes in a circle.
A maker's module also gets every module of ours that it names, since importing ours has no effect.
"""

import ast
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from itertools import takewhile

from pocketdeck.loading import LIFECYCLE, PLANS, SHELL
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.sources.package import Files, is_a_makers, module_name, with_their_packages
from pocketdeck_host.toolchain.syntax import parsed, run_on_a_board


class Plans:
    def __init__(self, package: Files) -> None:
        self._package = package
        self._paths = {module_name(path): path for path in package if path.endswith(".py")}
        self._modules = with_their_packages(self._paths)
        self._order = cache(self._order_for)
        self._reach = cache(self._reach_of)

    def files(self) -> Files:
        plans = {name: self.read(name) for name in self._paths}
        return {f"pocketdeck/{PLANS}{name}": plan for name, plan in plans.items() if plan}

    def read(self, name: str) -> bytes | None:
        """None if there is nothing to load first."""
        earlier = takewhile(name.__ne__, (SHELL, LIFECYCLE))
        resident = {each for root in earlier for each in self._order(root)}
        plan = [each for each in self._order(name) if each not in resident]
        return " ".join(plan).encode() if plan[1:] else None

    def _order_for(self, name: str) -> list[str]:
        tree = self._tree(name)
        top = self._imports(name, takewhile(_is_an_import_or_words, tree.body))
        first = list(takewhile(lambda other: name not in self._reach(other), top))
        if _is_a_makers(name):
            anywhere = self._imports(name, _all_imports(tree))
            first = [other for other in anywhere if not _is_a_makers(other)] + first
        return [*dict.fromkeys(each for other in first for each in self._order(other)), name]

    def _reach_of(self, name: str) -> list[str]:
        """All that it could import, at once or in any function."""
        found = [name]
        for each in found:
            others = self._imports(each, _all_imports(self._tree(each)))
            found += [other for other in others if other not in found]
        return found

    def _imports(self, name: str, statements: Iterable[ast.AST]) -> list[str]:
        """Of the package's modules, beginning with the package that `name` itself is in."""
        named = [name.rpartition(".")[0]]
        for node in statements:
            if isinstance(node, ast.Import):
                named += [each.name for each in node.names]
            elif isinstance(node, ast.ImportFrom):
                named += [str(node.module), *(f"{node.module}.{each.name}" for each in node.names)]
        return [each for each in dict.fromkeys(named) if each in self._modules and each != name]

    def _tree(self, name: str) -> ast.Module:
        with suppress(KeyError, UserError):  # Importing it will name the fault.
            return parsed(self._package[self._paths[name]], self._paths[name])
        return _NOTHING


_NOTHING = ast.Module([], [])


@cache
def _all_imports(tree: ast.Module) -> list[ast.AST]:
    return [node for node in run_on_a_board(tree) if isinstance(node, ast.Import | ast.ImportFrom)]


def _is_an_import_or_words(statement: ast.AST) -> bool:
    is_words = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return is_words or isinstance(statement, ast.Import | ast.ImportFrom | ast.Pass)


def _is_a_makers(module: str) -> bool:
    return is_a_makers(module.replace(".", "/") + "/__init__.py")
