"""Writes docs/reference.md from public.txt and the source. `make reference` runs it."""

import ast
from collections.abc import Iterator

from pocketdeck_host.makers.definitions import Definition, Source, source_of
from pocketdeck_host.sources.places import DOCS, PACKAGE

PAGE = DOCS / "reference.md"
_OPENING = """# Reference

These are all the names that [your own game](your-own-game.md) may use. A class also has the
members of the class that it extends. `make reference` makes this page from the source.
"""


def reference() -> str:
    """Raises ValueError if a name is missing from its module, or has no sentence."""
    sections = (PACKAGE / "public.txt").read_text(encoding="utf-8").split("\n\n")[1:]
    rows = [[line.split(": ") for line in each.strip().split("\n")] for each in sections]
    public = {name for _, *modules in rows for _, names in modules for name in names.split()}
    lines = [_OPENING]
    for (heading,), *modules in rows:
        lines.append(f"#{heading.rstrip('.')}\n")
        for module, names in modules:
            lines += [*_module(module, names.split(), public), ""]
    return "\n".join(lines)


def _module(module: str, names: list[str], public: set[str]) -> Iterator[str]:
    source = source_of(module)
    found = list(source.definitions(source.tree.body))
    entries = {name: next((each for each in found if name in each.names), None) for name in names}
    if lacking := [name for name, entry in entries.items() if not (entry and entry.words)]:
        raise ValueError(f"{module} has no docstring or comment for {', '.join(lacking)}")
    yield f"### `{module}`\n"
    for entry in dict.fromkeys(filter(None, entries.values())):
        if not isinstance(entry.node, ast.ClassDef):
            yield f"- `{entry.signature}`: {entry.words}"
            continue
        bases, members = _inherited(source, entry.node, public)
        extends = "".join(f" It extends `{base}`." for base in bases)
        yield f"- `{entry.signature}`: {entry.words}{extends}"
        yield from (f"  - `{each.signature}`: {each.words}" for each in members if each.words)
        if plain := [f"`{each.signature}`" for each in members if not each.words]:
            yield "  - " + ", ".join(plain)


def _inherited(
    source: Source, node: ast.ClassDef, public: set[str]
) -> tuple[list[str], list[Definition]]:
    """Its nearest public bases, and its members with those of any base that comes between."""
    bases, members = [], source.members(node)
    for name in map(ast.unparse, node.bases):
        home = source.home_of(name) or ""
        if name in public:
            bases.append(name)
        elif home.startswith("pocketdeck"):
            other = source_of(home)
            base = next(n for n in ast.walk(other.tree) if getattr(n, "name", "") == name)
            assert isinstance(base, ast.ClassDef)
            further, more = _inherited(other, base, public)
            bases, members = bases + further, members + more
    explained_first = sorted(members, key=lambda each: not each.words)
    unique = {each.names: each for each in reversed(explained_first)}
    return bases, [each for each in members if unique[each.names] is each]


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
