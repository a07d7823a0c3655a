"""Finds each use that would make one of the build's three changes alter what the code means."""

import ast
from collections.abc import Iterator
from functools import cache

from pocketdeck_host.languages.messages import FUNCTIONS
from pocketdeck_host.sources.package import Files, is_a_makers
from pocketdeck_host.toolchain.constants import Constants
from pocketdeck_host.toolchain.syntax import name_bound_by, parsed, run_on_a_board, spelling

Fault = tuple[ast.AST, str]

_REACH_A_NAME_BY_ITS_TEXT = ("eval", "exec", "globals", "vars")
_TAKE_TEXT = ("len", "str", "repr", "int", "list", "sorted", "print", "isinstance")


def hazards(package: Files) -> Iterator[str]:
    """Each begins with the path in the package, and the line."""
    constants = Constants(package)
    for path in [path for path in package if path.endswith(".py")]:
        tree = parsed(package[path], path)
        for node, fault in _in(tree, frozenset(constants.seen_from(path)), is_a_makers(path)):
            yield f"{path}:{getattr(node, 'lineno', 1)}: {fault}"


@cache
def _in(tree: ast.Module, constants: frozenset[str], is_a_makers: bool) -> list[Fault]:
    """A maker's code is not changed, but it could try to change a constant of ours."""
    faults = list(_changed_constants(tree, constants))
    if not is_a_makers:
        faults += [*_unseen_names(tree), *_effects_of_importing(tree), *_keys_as_text(tree)]
    return faults


def _changed_constants(tree: ast.Module, constants: frozenset[str]) -> Iterator[Fault]:
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(ctx=ast.Store() | ast.Del()):
                name = spelling(node)
            case ast.Call(ast.Name("setattr"), [module, ast.Constant(attribute), _]):
                name = f"{spelling(module)}.{attribute!s}"
            case _:
                continue
        if name in constants:
            yield node, f"{name} is a constant, which a board cannot change; use a name of your own"


def _unseen_names(tree: ast.Module) -> Iterator[Fault]:
    """The build must see every use of a name before it may leave that name out."""
    for node in run_on_a_board(tree):
        match node:
            case ast.Name(name) if name in _REACH_A_NAME_BY_ITS_TEXT:
                yield node, f"{name} may look for a name that the build has left out"
            case ast.alias(name) if name == "*" or (name[0] == "_" and name != "__main__"):
                yield node, f"importing {name} may ask for a name that the build has left out"
            case ast.alias(name, asname) if name == asname and node in _top_aliases(tree):
                yield node, f"{name} is only handed on, so import it from its own module"
            case ast.Global():
                yield node, "a global would start again whenever its module is unloaded"


def _effects_of_importing(tree: ast.Module) -> Iterator[Fault]:
    """An import may be left out only if all that its module does is to define names."""
    imported = {name_bound_by(each) for each in _top_aliases(tree)}
    for statement in tree.body:
        match statement:
            case ast.Expr(ast.Call(target)) | ast.Assign([target, *_]) | ast.AugAssign(target):
                root = ast.unparse(target).replace("[", ".").partition(".")[0]
                if root in imported:
                    yield statement, f"importing this module would act on {root}; use a function"


def _keys_as_text(tree: ast.Module) -> Iterator[Fault]:
    """On a board, `phrase` gives a number."""
    nodes = list(ast.walk(tree))
    assignments = [node for node in nodes if isinstance(node, ast.Assign)]
    named = {
        spelling(target)
        for each in assignments
        if _is_a_phrase(each.value) and each in tree.body
        for target in each.targets
    }
    for node in nodes:
        for operand in _taken_as_text(node):
            if _is_a_phrase(operand) or (spelling(operand) or None) in named:
                yield operand, "on a board this phrase is only a key; give it to `tr` first"
    if any(getattr(node, "module", "") == "pocketdeck.language" for node in tree.body):
        for node in nodes:
            if name_bound_by(node) in FUNCTIONS and not isinstance(node, ast.alias):
                yield node, f"a call of {name_bound_by(node)} is taken for a message; rename this"


def _taken_as_text(node: ast.AST) -> list[ast.expr]:
    match node:
        case ast.BinOp(left, _, right) | ast.AugAssign(left, _, right):
            return [left, right]
        case ast.Compare(left, _, others):
            return [left, *others]
        case ast.Attribute(value) | ast.Subscript(value) | ast.FormattedValue(value):
            return [value]
        case ast.Call(ast.Name(name), arguments) if name in _TAKE_TEXT:
            return arguments
        case ast.Call(ast.Attribute(attr="format" | "join"), arguments, keywords):
            return [*arguments, *(each.value for each in keywords)]
    return []


def _is_a_phrase(node: ast.expr) -> bool:
    return isinstance(node, ast.Call) and spelling(node.func) == "phrase"


def _top_aliases(tree: ast.Module) -> list[ast.alias]:
    imports = [line for line in tree.body if isinstance(line, ast.Import | ast.ImportFrom)]
    return [each for line in imports for each in line.names]
