"""The Python that a page runs: compiled, and zipped so that it comes in one request."""

import ast
import io
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

from pocketdeck_host.install.bundle import shared_files
from pocketdeck_host.sources.package import Files
from pocketdeck_host.sources.places import HOST
from pocketdeck_host.toolchain.compiler import BYTECODE, compile_module, compiled_package


def python_for(*entries: str, package: Files | None = None) -> Files:
    """The firmware, the installer, these modules of `in_browser`, and all that they import."""
    wanted = [HOST / "web" / "in_browser" / f"{entry}.py" for entry in entries]
    for source in wanted:
        wanted += sorted(set(_host_imports(ast.parse(source.read_bytes()))) - set(wanted))
    files = compiled_package(BYTECODE, package, for_laptop=True, is_keyed=False) | shared_files()
    for source in wanted:
        name = source.relative_to(HOST.parent).as_posix()
        compiled = name.removesuffix(".py") + ".mpy"
        if compiled not in files:
            files[compiled] = compile_module(source.read_bytes(), name, BYTECODE)
    return files


def zipped(files: Files) -> bytes:
    """A zip that is compressed as a whole, which suits its many small files.

    It has no dates, so that the same files always make the same release.
    """
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), data)
    return zlib.compress(file.getvalue(), 9)


def _host_imports(node: ast.AST) -> Iterator[Path]:
    if isinstance(node, ast.ImportFrom) and str(node.module).startswith(HOST.name + "."):
        module = HOST.parent.joinpath(*str(node.module).split("."))
        paths = [module / alias.name for alias in node.names] if module.is_dir() else [module]
        yield from (path.with_suffix(".py") for path in paths)
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from _host_imports(child)
