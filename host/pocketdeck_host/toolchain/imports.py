"""Finds each import in a game that would fail on a board."""

import ast
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.sources.package import Files, module_name
from pocketdeck_host.toolchain.package import installed
from pocketdeck_host.toolchain.program import make_absolute
from pocketdeck_host.toolchain.scopes import bound_by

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


def refuse_bad_imports(package: Files) -> None:
    refuse(list(import_faults(package)))


def refuse(faults: list[str]) -> None:
    if faults:
        raise UserError("this would fail on a board:\n" + "\n".join(faults))


def import_faults(package: Files) -> Iterator[str]:
    """Each begins with the path in the package, and the line."""
    sources = {path: data for path, data in installed(package).items() if path.endswith(".py")}
    board = _Board({module_name(path): data for path, data in sources.items()})
    for path, data in sources.items():
        if path.startswith("pocketdeck/games/"):
            try:
                tree = make_absolute(ast.parse(data), path)
            except SyntaxError as error:
                yield f"{path}:{error.lineno}: {error.msg}"
            else:
                yield from (f"{path}:{line}: {fault}" for line, fault in board.faults(tree))


class _Board:
    def __init__(self, sources: dict[str, bytes]) -> None:
        self._sources = sources
        self._modules = {name for name in board_names() if "." not in name}
        for name in sources:
            self._modules |= {name.rsplit(".", up)[0] for up in range(name.count(".") + 1)}

    def faults(self, tree: ast.Module) -> Iterator[tuple[int, str]]:
        nodes = list(_run_on_a_board(tree))
        modules: dict[str, str] = {}
        for node in nodes:
            if isinstance(node, ast.Import):
                modules |= {each.asname or each.name: each.name for each in node.names}
        rebound = [each.arg for each in nodes if isinstance(each, ast.arg)]
        rebound += [n.id for n in nodes if isinstance(n, ast.Name) and type(n.ctx) is ast.Store]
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
        return board_names().get(module) or inner | _defined(self._sources.get(module, b""))


def _is_in(name: str, package: str) -> bool:
    return name.rpartition(".")[0] == package


@cache
def _defined(source: bytes) -> set[str]:
    try:
        return set(bound_by(_top_statements(ast.parse(source).body)))
    except SyntaxError:  # It is reported for that file.
        return {"*"}


def _top_statements(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    for statement in body:
        is_for_types = isinstance(statement, ast.If) and _is_for_types(statement)
        yield from getattr(statement, "orelse", ()) if is_for_types else [statement]


def _is_for_types(statement: ast.If) -> bool:
    return ast.unparse(statement.test) == "TYPE_CHECKING"


def _run_on_a_board(node: ast.AST) -> Iterator[ast.AST]:
    """An import that is tried, with ImportError caught, may be meant to fail."""
    yield node
    children: list[ast.AST] = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.If) and _is_for_types(node):
        children = list(node.orelse)
    elif isinstance(node, ast.Try) and "ImportError" in "".join(
        ast.unparse(handler.type) for handler in node.handlers if handler.type
    ):
        children = [child for child in children if child not in node.body]
    for child in children:
        yield from _run_on_a_board(child)


def _cure(whole: str, word: str, choices: set[str]) -> str:
    if whole in _CURES:
        return "; " + _CURES[whole]
    return "".join(f"; did you mean {each}?" for each in get_close_matches(word, choices, 1, 0.8))
