"""The firmware's modules, with what each one defines and what each of its names refers to."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pocketdeck_host.toolchain.constants import fold_constants
from pocketdeck_host.toolchain.printing import essentials
from pocketdeck_host.toolchain.scopes import Scope, bound_by, global_names

_SCREEN = ("pocketdeck.shell.screen", "Screen")
_NEED_A_REAL_MODULE = ("globals", "__import__", "__name__", "eval", "exec")


class CannotJoinError(Exception):
    """The module does something whose meaning would change if it shared its globals."""


class Symbol(NamedTuple):
    module: str
    name: str = ""  # Empty for the module itself.


@dataclass(frozen=True)
class Use:
    node: ast.Name | ast.Attribute
    symbol: Symbol
    scope: Scope


class Module:
    def __init__(self, name: str, path: str, text: str) -> None:
        self.name, self.path = name, path
        self.tree = make_absolute(essentials(fold_constants(text)), path)
        self.imported: dict[str, Symbol] = {}
        self.handed_on: list[str] = []  # Imported as `X as X`, for other modules.
        body = []
        for statement in self.tree.body:
            if isinstance(statement, (ast.Import, ast.ImportFrom)):
                self.imported |= imported_by(statement)
                self.handed_on += [
                    each.name for each in statement.names if each.asname == each.name
                ]
            elif not isinstance(statement, ast.Pass):
                body.append(statement)
        self.tree.body = body
        self.defined = list(dict.fromkeys(bound_by(body)))
        self.definitions = {
            each.name: each for each in body if isinstance(each, (ast.FunctionDef, ast.ClassDef))
        }
        self.inner_imports = sorted(
            (
                each
                for each in ast.walk(self.tree)
                if isinstance(each, (ast.Import, ast.ImportFrom))
            ),
            key=lambda each: each.lineno,
        )
        self.names = list(global_names(self.tree))
        self._check()

    @cached_property
    def numbers(self) -> dict[str, ast.Assign]:
        """The constants that folding has left, which it has already written into their users."""
        bound = list(bound_by(self.tree.body))
        return {
            name: each
            for each in self.tree.body
            if isinstance(each, ast.Assign) and ast.unparse(each.value).lstrip("-").isdigit()
            if bound.count(name := " ".join(map(ast.unparse, each.targets))) == 1
        }

    def _check(self) -> None:
        functions = [each for each in ast.walk(self.tree) if isinstance(each, ast.FunctionDef)]
        in_functions = {node for each in functions for node in ast.walk(each)}
        for node in ast.walk(self.tree):
            is_at_the_top = node not in in_functions
            if isinstance(node, ast.Global) or (
                isinstance(node, (ast.Try, ast.Import, ast.ImportFrom)) and is_at_the_top
            ):
                raise CannotJoinError(f"{self.path}, line {node.lineno}")
        for name, _ in self.names:
            if name.id in _NEED_A_REAL_MODULE:
                raise CannotJoinError(f"{self.path}, line {name.lineno}")
        if self.imported.keys() & self.defined:
            raise CannotJoinError(f"{self.path} binds a name that it has imported")


def make_absolute(tree: ast.Module, path: str) -> ast.Module:
    """Spells out each relative import of the module at this path."""
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.level:
            package = path.split("/")[: -node.level]
            node.module, node.level = ".".join(filter(None, [*package, node.module])), 0
    return tree


def imported_by(statement: ast.Import | ast.ImportFrom) -> dict[str, Symbol]:
    names = statement.names
    if any(each.name == "*" or "." in (each.asname or each.name) for each in names):
        raise CannotJoinError(f"line {statement.lineno}")
    if isinstance(statement, ast.Import):
        return {each.asname or each.name: Symbol(each.name) for each in names}
    return {each.asname or each.name: Symbol(str(statement.module), each.name) for each in names}


class Program:
    def __init__(self, modules: list[Module], all_names: set[str]) -> None:
        """`all_names` also has the modules that are compiled as they were written."""
        self.modules = {module.name: module for module in modules}
        self._all_names = all_names
        self._uses: dict[str, list[Use]] = {}

    def origin(self, symbol: Symbol) -> Symbol:
        """Where it is defined, however often it has been handed on."""
        seen = set()
        while symbol.name and symbol not in seen:
            seen.add(symbol)
            if ".".join(symbol) in self._all_names:
                return Symbol(".".join(symbol))
            module = self.modules.get(symbol.module)
            if not module or symbol.name in module.defined:
                return symbol
            symbol = module.imported.get(symbol.name, symbol)
        if symbol.name:
            raise CannotJoinError(f"{symbol.module} has no {symbol.name}")
        return symbol

    def uses(self, name: str) -> list[Use]:
        if name not in self._uses:
            self._uses[name] = list(self._find_uses(self.modules[name]))
        return self._uses[name]

    def inner_imports(self, name: str) -> dict[ast.stmt, dict[str, Symbol]]:
        """Each import inside a function that names a module which is joined to others."""
        found: dict[ast.stmt, dict[str, Symbol]] = {}
        for statement in self.modules[name].inner_imports:
            symbols = {to: self.origin(each) for to, each in imported_by(statement).items()}
            if any(each.module in self.modules for each in symbols.values()):
                if not all(each.name and each.module in self.modules for each in symbols.values()):
                    raise CannotJoinError(f"{name}, line {statement.lineno}")
                found[statement] = symbols
        return found

    def is_seldom_used(self, name: str) -> bool:
        return "IS_SELDOM_USED" in self.modules[name].defined

    def has_a_screen(self, name: str) -> bool:
        return any(self._is_screen(Symbol(name, each)) for each in self.modules[name].definitions)

    def _is_screen(self, symbol: Symbol) -> bool:
        module = self.modules.get(symbol.module)
        bases = getattr(module and module.definitions.get(symbol.name), "bases", ())
        inherited = (
            [use.symbol for use in self.uses(symbol.module) if use.node in bases] if bases else []
        )
        return symbol == _SCREEN or any(map(self._is_screen, inherited))

    def _find_uses(self, module: Module) -> Iterator[Use]:
        nodes = ast.walk(module.tree)
        attributes = {each.value: each for each in nodes if isinstance(each, ast.Attribute)}
        for node, scope in module.names:
            if node.id not in module.defined and node.id not in module.imported:
                continue
            symbol = Symbol(module.name, node.id)
            if node.id in module.imported:
                symbol = self.origin(module.imported[node.id])
            if symbol.name or symbol.module not in self.modules:
                yield Use(node, symbol, scope)
            elif node in attributes and isinstance(attributes[node].ctx, ast.Load):
                inner = self.origin(Symbol(symbol.module, attributes[node].attr))
                yield Use(attributes[node], inner, scope)
            else:
                raise CannotJoinError(f"{module.path}, line {node.lineno}")
