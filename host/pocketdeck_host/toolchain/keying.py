"""Replaces each message by its key, which as a small number takes no room in the heap."""

import ast
from collections.abc import Iterator

from pocketdeck.language import phrase
from pocketdeck_host.languages.library import key_of
from pocketdeck_host.languages.messages import FUNCTIONS
from pocketdeck_host.toolchain.syntax import Edit, edited, parsed


def keyed(source: bytes, path: str) -> bytes:
    if b"pocketdeck.language" not in source:
        return source
    return edited(source, _edits(parsed(source, path)))


def _edits(node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Call(ast.Name("phrase"), [ast.Constant(str(message))]):
            yield node, str(key_of(message))
        case ast.Call(ast.Name("phrase"), [ast.Constant(str(message)), ast.Constant(str(context))]):
            yield node, str(key_of(phrase(message, context)))
        case ast.Call(ast.Name(name), [ast.Constant(str(message)) as first, *rest]) if (
            name in FUNCTIONS
        ):
            yield first, str(key_of(message))
            yield from ((plural, '""') for plural in rest[:1])
            for other in rest[1:]:
                yield from _edits(other)
        case ast.JoinedStr():  # Before Python 3.12, what is inside one has no true position.
            pass
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _edits(child)
