"""Writes the source of each bundle in a plan, and a small stand-in for each module in it.

The modules of a bundle share their globals, so a name is changed where two would clash.
"""

import ast
from collections import defaultdict
from itertools import chain, count
from typing import Any

from pocketdeck_host.toolchain.plan import Bundle, Plan, keeps_its_name
from pocketdeck_host.toolchain.printing import source_lines
from pocketdeck_host.toolchain.program import Module, Symbol, Use
from pocketdeck_host.toolchain.scopes import Scope
from pocketdeck_host.toolchain.shortening import Shortener

_LOAD, _KEEP, _LATER = (Symbol("pocketdeck.loading", name) for name in ("load", "keep", "Later"))
_PLAN = "PLAN"  # By this global, the firmware knows what a screen's code needs.


class Linker:
    def __init__(self, plan: Plan, shortener: Shortener) -> None:
        self._plan, self._program, self._shortener = plan, plan.program, shortener
        # The resident code goes first, since the globals of every bundle use its names again.
        bundles = sorted(plan.bundles, key=lambda bundle: not bundle.is_resident)
        modules = self._program.modules
        shortener.shorten(modules[name] for each in bundles for name in each.modules)
        self._names = {bundle: self._choose_names(bundle) for bundle in plan.bundles}
        uses = [use for name in plan.bundle_of for use in self._program.uses(name)]
        self._read = {use.symbol for use in uses if isinstance(use.node.ctx, ast.Load)}
        for name in plan.bundle_of:
            for symbols in self._program.inner_imports(name).values():
                self._read |= set(symbols.values())
        self.first_lines: list[tuple[str, int, str]] = []  # A bundle, a line and a module's path.

    def sources(self) -> dict[str, str]:
        """By the name under which each is imported."""
        modules = self._program.modules
        stand_ins = {name: self._stand_in(module) for name, module in modules.items()}
        return stand_ins | {bundle.name: self._joined(bundle) for bundle in self._plan.bundles}

    def _choose_names(self, bundle: Bundle) -> dict[Symbol, str]:
        """A global for all that it defines or uses, which no local or built-in name would hide."""
        scopes: dict[Symbol, list[Scope]] = defaultdict(list)
        taken = {_PLAN}
        modules = [self._program.modules[name] for name in bundle.modules]
        for module in modules:
            own = {*module.defined, *module.imported}
            taken |= {node.id for node, _ in module.names} - own
            scopes |= {Symbol(module.name, name): [] for name in module.defined}
        for module in modules:
            for use in self._program.uses(module.name):
                scopes[use.symbol].append(use.scope)
        # Calls to these may stand anywhere, so they avoid every name in the bundle.
        anywhere = Scope(frozenset().union(*(s.local for m in modules for _, s in m.names)))
        for symbol in (_LOAD, _KEEP, _LATER):
            scopes[symbol].append(anywhere)
        names = {}
        for symbol, places in scopes.items():
            stem = symbol.name or symbol.module.rpartition(".")[2]
            short = self._shortener.names if self._may_be_shortened(symbol) else []
            names[symbol] = next(
                name
                for name in chain(short, (stem + "_" * more for more in count()))
                if name not in taken and not any(place.hides(name) for place in places)
            )
            taken.add(names[symbol])
        return names

    def _may_be_shortened(self, symbol: Symbol) -> bool:
        if symbol.module not in self._shortener.ours or keeps_its_name(symbol.module):
            return False
        definition = self._program.modules[symbol.module].definitions.get(symbol.name)
        return not isinstance(definition, ast.ClassDef)

    def _joined(self, bundle: Bundle) -> str:
        wanted: dict[Symbol, None] = {}
        lines: list[str] = []
        for name in bundle.modules:
            module = self._program.modules[name]
            first = 0 if keeps_its_name(name) else len(lines) + 1
            self.first_lines += [(bundle.name, first, module.path)] * bool(first)
            lines += source_lines(self._rewritten(module, bundle, wanted))
        names = self._names[bundle]
        imports = [
            self._import(each, names[each]) for each in wanted if each.module not in bundle.modules
        ]
        if keeps_its_name(bundle.name):  # Its first line held no more than its docstring.
            lines[:1] = lines[:1] * any(lines[:1])
            head = _keeping(bundle.needs[:-1]) + imports
        else:
            head = imports + [f"{_PLAN} = {_plan_of(bundle.needs)}"] * (not bundle.is_resident)
        return "\n".join(["; ".join(head), *lines, ""])

    def _rewritten(self, module: Module, bundle: Bundle, wanted: dict[Symbol, None]) -> ast.Module:
        """`wanted` gains each global that the new code reads."""

        def global_for(symbol: Symbol) -> str:
            wanted[symbol] = None
            return self._names[bundle][symbol]

        def expression(use: Use) -> str:
            there = self._plan.bundle_of.get(use.symbol.module)
            if not there or there.is_resident or there in bundle.needs:
                return global_for(use.symbol)
            plan, name = _plan_of(there.needs), self._names[there][use.symbol]
            if use.node in self._plan.fields:
                return f"{global_for(_LATER)}({plan}, {name!r})"
            return f"{global_for(_LOAD)}({plan}).{name}"

        def assignment(to: str, symbol: Symbol) -> str:
            there = self._plan.bundle_of[symbol.module]
            if there.is_resident or keeps_its_name(there.name):
                return self._import(symbol, to)
            loading = f"{global_for(_LOAD)}({_plan_of(there.needs)})"
            return f"{to} = {loading}.{self._names[there][symbol]}"

        changes: dict[ast.AST, Any] = {}
        for use in self._program.uses(module.name):
            changes[use.node] = ast.parse(expression(use), mode="eval").body
        for statement, symbols in self._program.inner_imports(module.name).items():
            changes[statement] = ast.parse(
                "\n".join(map(assignment, symbols, symbols.values()))
            ).body
            for each in changes[statement]:
                ast.copy_location(each, statement)
        if not keeps_its_name(module.name):
            changes |= self._own_file(module, bundle)
            numbers = module.numbers.items()  # Only the stand-in needs one that no code reads.
            changes |= {line: [] for name, line in numbers if (module.name, name) not in self._read}
        for name, definition in module.definitions.items():
            definition.name = self._names[bundle][Symbol(module.name, name)]
        tree: ast.Module = _Replacer(changes).visit(module.tree)
        return tree

    def _own_file(self, module: Module, bundle: Bundle) -> dict[ast.AST, ast.AST]:
        """`__file__` as it would be if the module were alone, so that it finds its data."""
        length = len(_short(bundle) + ".mpy")
        path = module.path.removeprefix("pocketdeck/").removesuffix(".py") + ".mpy"
        value = ast.parse(f"__file__[:-{length}] + {path!r}", mode="eval").body
        return {node: value for node, _ in module.names if node.id == "__file__"}

    def _import(self, symbol: Symbol, to: str) -> str:
        there = self._plan.bundle_of.get(symbol.module)
        module, name = (there.name, self._names[there][symbol]) if there else symbol
        if not name and "." in module:
            module, name = module.rsplit(".", 1)
        return f"from {module} import {name} as {to}" if name else f"import {module} as {to}"

    def _stand_in(self, module: Module) -> str:
        """It lets the REPL, and code that is not linked, import the module by its own name."""
        lines, needs = [], []
        for name in module.defined + module.handed_on:
            symbol = self._program.origin(Symbol(module.name, name))
            home = self._program.modules.get(symbol.module)
            if home and symbol.name in home.numbers:
                lines.append(f"{name} = {ast.unparse(home.numbers[symbol.name].value)}")
            elif not name.startswith("_"):
                lines.append(self._import(symbol, name))
                needs += self._plan.bundle_of[symbol.module].needs if home else []
        return "\n".join([*_keeping(list(dict.fromkeys(needs))), *lines]) + "\n"


class _Replacer(ast.NodeTransformer):
    def __init__(self, changes: dict[ast.AST, Any]) -> None:
        self._changes = changes

    def visit(self, node: ast.AST) -> Any:
        return self._changes[node] if node in self._changes else self.generic_visit(node)


def _short(bundle: Bundle) -> str:
    return bundle.name.removeprefix("pocketdeck.")


def _plan_of(bundles: list[Bundle]) -> tuple[int | str, ...]:
    names = [bundle.name for bundle in bundles if not bundle.is_resident]
    return tuple(name if keeps_its_name(name) else int(name.rpartition("_")[2]) for name in names)


def _keeping(bundles: list[Bundle]) -> list[str]:
    plan = _plan_of(bundles)
    return [f"__import__('pocketdeck.loading').loading.keep({plan})"] * bool(plan)
