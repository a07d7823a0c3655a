"""Works out from the imports what loads with what, and in which order.

A module loads with the one that imports it, unless every use of it can wait. Three kinds can:
whatever a cartridge names, an import inside a function, and a module that only functions name, if
it has a screen or sets IS_SELDOM_USED. Modules that always load together make one bundle.
"""

import ast
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from graphlib import TopologicalSorter

from pocketdeck_host.toolchain.program import Program, Use

START = "pocketdeck.start"
_CONTRACT = "pocketdeck.shell.game.cartridge"
# Every game needs these, so they load while the panel wakes, and never leave.
_ALWAYS_LOADED = (
    *("pocketdeck.shell." + name for name in ("loop", "system.home")),
    *("pocketdeck.shell.game." + name for name in ("opening", "cartridge", "session", "table")),
    *("pocketdeck.shell.game.pause", "pocketdeck.rng", "pocketdeck.graphics.colours"),
)


@dataclass(eq=False)
class Bundle:
    name: str  # As it is imported.
    modules: list[str] = field(default_factory=list)  # Each after those that it imports.
    is_resident: bool = False
    needs: "list[Bundle]" = field(default_factory=list)  # In the order of loading, itself last.


def is_cartridge(name: str) -> bool:
    return name.startswith("pocketdeck.games.") and name.split(".")[3:] == ["cartridge"]


def keeps_its_name(name: str) -> bool:
    """These are imported by name, and so each is a bundle by itself."""
    return name == START or is_cartridge(name)


def owner(name: str) -> str:
    """The game or the kit that a module belongs to, or "" for the rest."""
    words = [*name.split("."), ""]
    return ".".join(words[1:3]) if words[1] == "games" else "solitaire" * (words[1] == "solitaire")


class Plan:
    def __init__(self, program: Program) -> None:
        self.program = program
        # For each node of a cartridge that names a class or a function, the field that it fills.
        self.fields: dict[ast.AST, str | None] = {}
        for name in filter(is_cartridge, program.modules):
            self.fields |= self._fields_of(name)
        self._imports = {name: self._loaded_with(name) for name in program.modules}
        order = list(TopologicalSorter(self._imports).static_order())
        groups = self._groups()
        by_group: dict[Hashable, Bundle] = {}
        self.bundle_of: dict[str, Bundle] = {}
        for name in order:
            label = name if keeps_its_name(name) else f"pocketdeck._{len(by_group)}"
            is_resident = name == START or isinstance(groups[name], int)
            bundle = by_group.setdefault(groups[name], Bundle(label, is_resident=is_resident))
            bundle.modules.append(name)
            self.bundle_of[name] = bundle
        self.bundles = self._in_order(by_group.values())

    def _in_order(self, bundles: Iterable[Bundle]) -> list[Bundle]:
        imports = {
            bundle: [
                self.bundle_of[other]
                for name in bundle.modules
                for other in self._imports[name]
                if other not in bundle.modules
            ]
            for bundle in bundles
        }
        order = list(TopologicalSorter(imports).static_order())
        for bundle in order:
            needed = {bundle}.union(*(other.needs for other in imports[bundle]))
            bundle.needs = [each for each in order if each in needed]
        return order

    def _fields_of(self, cartridge: str) -> dict[ast.AST, str | None]:
        program = self.program
        symbols = {use.node: use.symbol for use in program.uses(cartridge)}
        arguments: dict[ast.AST, str | None] = {}
        for call in ast.walk(program.modules[cartridge].tree):
            if isinstance(call, ast.Call) and any(
                node is call.func and symbol.module == _CONTRACT for node, symbol in symbols.items()
            ):
                arguments |= {keyword.value: keyword.arg for keyword in call.keywords}
        return {
            node: arguments[node]
            for node, (module, name) in symbols.items()
            if node in arguments and module != cartridge and module in program.modules
            if name in program.modules[module].definitions
        }

    def _can_wait(self, name: str, use: Use) -> bool:
        if use.node in self.fields:
            return True
        program, other = self.program, use.symbol.module
        return use.scope.is_in_function and (
            is_cartridge(name) or program.has_a_screen(other) or program.is_seldom_used(other)
        )

    def _others(self, name: str) -> list[Use]:
        modules = self.program.modules
        return [use for use in self.program.uses(name) if name != use.symbol.module in modules]

    def _loaded_with(self, name: str) -> list[str]:
        uses = self._others(name)
        return sorted({use.symbol.module for use in uses if not self._can_wait(name, use)})

    def _closure(self, names: Iterable[str]) -> set[str]:
        found = list(names)
        for name in found:
            found += [other for other in self._imports[name] if other not in found]
        return set(found)

    def _groups(self) -> dict[str, Hashable]:
        """A number for each stage of start-up, and for the rest, whatever leads to loading them."""
        modules = self.program.modules
        groups: dict[str, Hashable] = {name: name for name in modules if keeps_its_name(name)}
        for stage, roots in enumerate(self._stages()):
            groups = dict.fromkeys(self._closure(roots), stage) | groups
        in_play = {name: self._in_play(name) for name in modules if is_cartridge(name)}
        entries = {name: self._closure([name]) for name in self._entries()}
        for name in modules.keys() - groups.keys():
            games = frozenset(game for game, needed in in_play.items() if name in needed)
            reached_from = frozenset(entry for entry, found in entries.items() if name in found)
            groups[name] = (owner(name), games) if games and owner(name) else reached_from
        return groups

    def _stages(self) -> list[list[str]]:
        """What start-up imports at its top, and then at each import that it makes later."""
        if START not in self.program.modules:
            return [list(_ALWAYS_LOADED)]
        later = self.program.inner_imports(START).values()
        stages = [[START], *([each.module for each in symbols.values()] for symbols in later)]
        stages[-1] += _ALWAYS_LOADED
        return stages

    def _in_play(self, cartridge: str) -> set[str]:
        """What its session needs, and what the tables of all its modes share."""

        def needed_by(field_name: str) -> list[set[str]]:
            uses = self.program.uses(cartridge)
            named = [use.symbol.module for use in uses if self.fields.get(use.node) == field_name]
            return [self._closure([name]) for name in named] or [set()]

        return set.intersection(*needed_by("table")).union(*needed_by("session"))

    def _entries(self) -> set[str]:
        """Each module that may be loaded for its own sake."""
        program = self.program
        entries = program.modules.keys() - {each for it in self._imports.values() for each in it}
        for name in program.modules:
            entries |= {use.symbol.module for use in self._others(name)} - {*self._imports[name]}
            for symbols in program.inner_imports(name).values():
                entries |= {symbol.module for symbol in symbols.values()}
        return entries
