"""Reads a module without what only a laptop needs, and writes it back with each line in place."""

import ast
from copy import deepcopy
from typing import Any


def essentials(text: str) -> ast.Module:
    """With no docstrings, types or f-strings. Constants must have been folded."""
    tree: ast.Module = _Essentials().visit(ast.parse(text))
    return ast.fix_missing_locations(tree)


def source_lines(tree: ast.Module) -> list[str]:
    """Each statement stays on the line where it began, so that tracebacks point at the source."""
    lines = [line for line in ast.unparse(_with_bare_tuples(tree)).split("\n") if line]
    written = zip(_statements(ast.parse("\n".join(lines))), _statements(tree), strict=True)
    wanted = {new.lineno: old.lineno for new, old in written}
    padded: list[str] = []
    for number, line in enumerate(lines, 1):
        if wanted.get(number, 0) == wanted.get(number - 1) and _are_simple(padded[-1], line):
            padded[-1] += "; " + line.lstrip()
        else:
            padded += [""] * (wanted.get(number, 0) - 1 - len(padded))
            padded.append(line)
    return padded


def _are_simple(before: str, line: str) -> bool:
    is_in_the_same_block = before.removesuffix(before.lstrip()) == line.removesuffix(line.lstrip())
    return is_in_the_same_block and not (line.endswith(":") or line.lstrip().startswith("@"))


def _with_bare_tuples(tree: ast.Module) -> ast.Module:
    """MicroPython makes no tuple for `a, b = c, d`, but does in the brackets that Python writes."""
    tree = deepcopy(tree)

    def bare(node: ast.expr) -> ast.expr:
        is_several = isinstance(node, ast.Tuple) and len(node.elts) > 1
        return ast.Name(ast.unparse(node)[1:-1]) if is_several else node

    for node in ast.walk(tree):
        if isinstance(node, ast.Assign):
            node.targets, node.value = list(map(bare, node.targets)), bare(node.value)
    return tree


def _statements(tree: ast.Module) -> list[ast.stmt]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]


class _Essentials(ast.NodeTransformer):
    def visit_If(self, node: ast.If) -> Any:
        self.generic_visit(node)
        if isinstance(node.test, ast.Constant) and not node.test.value:
            return node.orelse or ast.copy_location(ast.Pass(), node)
        return node

    def visit_Expr(self, node: ast.Expr) -> Any:
        is_words = isinstance(node.value, ast.Constant)
        return ast.copy_location(ast.Pass(), node) if is_words else self.generic_visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> Any:
        if "micropython.viper" not in map(ast.unparse, node.decorator_list):
            node.returns = None
            for argument in ast.walk(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> Any:
        plain = ast.Assign([node.target], self.visit(node.value)) if node.value else ast.Pass()
        return ast.copy_location(plain, node)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> Any:
        """As MicroPython does itself. A newer Python would write quotes that it cannot read."""
        values: list[ast.expr] = []
        pattern = ast.Constant(self._pattern(node, values))
        return ast.Call(ast.Attribute(pattern, "format", ast.Load()), values, [])

    def _pattern(self, node: Any, values: list[ast.expr]) -> str:
        pattern = ""
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                values.append(self.visit(part.value))
                pattern += "{" + ("" if part.conversion < 0 else "!" + chr(part.conversion))
                pattern += ":" + self._pattern(part.format_spec, values) if part.format_spec else ""
                pattern += "}"
            else:
                pattern += part.value.replace("{", "{{").replace("}", "}}")
        return pattern
