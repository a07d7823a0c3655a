"""Finds what would fail on a board, such as an import in a game of a name that it lacks."""

import ast
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.sources.package import Files, is_a_makers, module_name, with_their_packages
from pocketdeck_host.toolchain.hazards import hazards
from pocketdeck_host.toolchain.installed import installed
from pocketdeck_host.toolchain.syntax import name_bound_by, parsed, run_on_a_board

_CURES = {
    "typing": "take Any, Callable and Iterator from pocketdeck.compat, or import it under "
    "`if TYPE_CHECKING:` after `TYPE_CHECKING = False`",
    "__future__": "leave it out, and put quotes around an annotation that needs it",
    "dataclasses": "write a plain class",
    "random.shuffle": "use `Random(deal).shuffle` from pocketdeck.rng",
}


@cache
def board_names() -> dict[str, set[str]]:
    """By module, and for a type's methods by names such as `builtins.str`."""
    lines = Path(__file__).with_name("board_names.txt").read_text(encoding="utf-8").splitlines()
    rows = [line.partition(":") for line in lines if not line.startswith("#")]
    return {module: set(names.split()) for module, _, names in rows}


def refuse(faults: list[str]) -> None:
    if faults:
        raise UserError("this would fail on a board:\n" + "\n".join(faults))


def board_faults(package: Files) -> list[str]:
    """Each begins with the path in the package, and the line."""
    try:
        package = installed(package)
        trees = {path: parsed(data, path) for path, data in package.items() if path.endswith(".py")}
    except UserError as error:
        return [str(error)]
    board = _Board(
        {module_name(path): _defined(tree, is_a_makers(path)) for path, tree in trees.items()}
    )
    faults = list(hazards(package))
    for path, tree in trees.items():
        if path.startswith("pocketdeck/games/"):
            faults += [f"{path}:{line}: {fault}" for line, fault in board.faults(tree)]
    return faults


class _Board:
    def __init__(self, defined: dict[str, set[str]]) -> None:
        self._defined = defined
        built_in = {name for name in board_names() if "." not in name}
        self._modules = built_in | with_their_packages(defined)

    def faults(self, tree: ast.Module) -> Iterator[tuple[int, str]]:
        nodes = _sure_to_run(tree)
        modules: dict[str, str] = {}
        for node in nodes:
            if isinstance(node, ast.Import):
                modules |= {each.asname or each.name: each.name for each in node.names}
        rebound = {name_bound_by(node) for node in nodes if not isinstance(node, ast.alias)}
        for node in nodes:
            wanted = []
            if isinstance(node, ast.Import):
                wanted = [(each.name, "*") for each in node.names]
            elif isinstance(node, ast.ImportFrom):
                wanted = [(str(node.module), each.name) for each in node.names]
            elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
                name = node.value.id
                if name not in rebound and modules.get(name, "") in self._modules:
                    wanted = [(modules[name], node.attr)]
            for fault in dict.fromkeys(self._fault(*each) for each in wanted):
                if fault:
                    yield getattr(node, "lineno", 0), fault

    def _fault(self, module: str, name: str) -> str:
        if module not in self._modules:
            return f"a board has no module {module}" + _cure(module, module, self._modules)
        names = self._names_in(module)
        if name == "*" or "*" in names or name in names or name.startswith("__"):
            return ""
        return f"on a board, {module} has no {name}" + _cure(f"{module}.{name}", name, names)

    def _names_in(self, module: str) -> set[str]:
        inner = {name.rpartition(".")[2] for name in self._modules if _is_in(name, module)}
        return board_names().get(module) or inner | self._defined.get(module, set())


def _is_in(name: str, package: str) -> bool:
    return name.rpartition(".")[0] == package


@cache
def _defined(tree: ast.Module, keeps_its_imports: bool) -> set[str]:
    """What one of our modules merely imports is not counted, as the build may leave it out."""
    nodes = list(run_on_a_board(tree))
    if not keeps_its_imports:
        nodes = [node for node in nodes if not isinstance(node, ast.alias)]
    scopes = [node for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)]
    inner = {node for scope in scopes for node in ast.walk(scope) if node is not scope}
    declared = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    return declared | {name_bound_by(node) for node in nodes if node not in inner}


@cache
def _sure_to_run(tree: ast.Module) -> list[ast.AST]:
    """An import that is tried, with ImportError caught, may be meant to fail."""
    nodes = list(run_on_a_board(tree))
    tried: set[ast.AST] = set()
    for node in nodes:
        if isinstance(node, ast.Try):
            caught = "".join(ast.unparse(each.type) for each in node.handlers if each.type)
            if "ImportError" in caught:
                tried.update(inner for line in node.body for inner in ast.walk(line))
    return [node for node in nodes if node not in tried]


def _cure(whole: str, word: str, choices: set[str]) -> str:
    if whole in _CURES:
        return "; " + _CURES[whole]
    return "".join(f"; did you mean {each}?" for each in get_close_matches(word, choices, 1, 0.8))
