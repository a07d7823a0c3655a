"""Finds each place where a module reads or binds one of its own globals."""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


@dataclass(frozen=True)
class Scope:
    local: frozenset[str] = frozenset()  # Of every function around it.
    in_class: frozenset[str] = frozenset()  # What the class's body has bound so far.
    is_in_function: bool = False

    def hides(self, name: str) -> bool:
        return name in self.local or name in self.in_class


def global_names(tree: ast.Module) -> Iterator[tuple[ast.Name, Scope]]:
    return _in_each(tree.body, Scope())


def bound_by(nodes: Iterable[ast.AST]) -> Iterator[str]:
    """The names that these bind in their own scope."""
    for node in nodes:
        if isinstance(node, _DEFINITIONS):
            yield node.name
        elif isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            yield node.id
        elif isinstance(node, ast.alias):
            yield (node.asname or node.name).partition(".")[0]
        elif not isinstance(node, (ast.Lambda, ast.comprehension)):
            if isinstance(node, ast.ExceptHandler) and node.name:
                yield node.name
            yield from bound_by(ast.iter_child_nodes(node))


def _in_each(nodes: Iterable[ast.AST | None], scope: Scope) -> Iterator[tuple[ast.Name, Scope]]:
    for node in nodes:
        if isinstance(node, ast.Name):
            if not scope.hides(node.id):
                yield node, scope
        elif isinstance(node, _FUNCTIONS):
            yield from _in_function(node, scope)
        elif isinstance(node, ast.ClassDef):
            yield from _in_class(node, scope)
        elif isinstance(node, _COMPREHENSIONS):
            first = node.generators[0]
            names = bound_by(each.target for each in node.generators)
            inner = Scope(scope.local.union(names), is_in_function=scope.is_in_function)
            rest = [child for child in ast.iter_child_nodes(node) if child is not first]
            yield from _in_each([first.iter], scope)
            yield from _in_each(first.ifs + rest, inner)
        elif node:
            yield from _in_each(ast.iter_child_nodes(node), scope)


def _in_function(
    node: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda, scope: Scope
) -> Iterator[tuple[ast.Name, Scope]]:
    """Annotations are passed over, as MicroPython never evaluates them."""
    body = node.body if isinstance(node.body, list) else [node.body]
    arguments = [each.arg for each in ast.walk(node.args) if isinstance(each, ast.arg)]
    outside = [*getattr(node, "decorator_list", ()), *node.args.defaults, *node.args.kw_defaults]
    yield from _in_each(outside, scope)
    yield from _in_each(
        body, Scope(scope.local.union(arguments, bound_by(body)), frozenset(), True)
    )


def _in_class(node: ast.ClassDef, scope: Scope) -> Iterator[tuple[ast.Name, Scope]]:
    yield from _in_each([*node.decorator_list, *node.bases, *node.keywords], scope)
    inner = replace(scope, in_class=frozenset())
    for statement in node.body:
        found = _in_each([statement], inner)
        yield from [(name, where) for name, where in found if isinstance(name.ctx, ast.Load)]
        inner = replace(inner, in_class=inner.in_class.union(bound_by([statement])))
