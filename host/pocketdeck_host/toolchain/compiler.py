"""Compiles the firmware package with mpy-cross, for the board or for another interpreter."""

import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from pathlib import Path

import mpy_cross

from pocketdeck_host.languages.library import Library
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.sources.package import Files, is_a_makers, module_name, package_files
from pocketdeck_host.sources.places import spoken_on_a_laptop
from pocketdeck_host.toolchain.constants import fold_constants
from pocketdeck_host.toolchain.imports import refuse_bad_imports
from pocketdeck_host.toolchain.keying import keyed
from pocketdeck_host.toolchain.package import FIRST_LINES, PAINTER, installed, linked
from pocketdeck_host.toolchain.plan import keeps_its_name

BYTECODE = "bytecode"  # In place of an architecture, for an interpreter that runs no native code.
# 1.26.0 to 1.27.0 corrupt a register that indexes a pointer in viper, and the screen stays dark.
OLDEST_COMPILER = (1, 28)


def compiled_package(
    architecture: str, for_laptop: bool = False, link: bool = True, package: Files | None = None
) -> Files:
    """`package` is sources to use in place of our own."""
    return _compiled_once(tuple((package or {}).items()), architecture, for_laptop, link)


@cache
def _compiled_once(
    package: tuple[tuple[str, bytes], ...], architecture: str, for_laptop: bool, link: bool
) -> Files:
    files = dict(package) if package else package_files()
    refuse_bad_imports(files)
    return compile_files(files, architecture, for_laptop, link)


def compile_files(
    files: Files, architecture: str, for_laptop: bool = False, link: bool = True
) -> Files:
    """Every module and data file. BYTECODE has no painter, since only viper can step pointers."""
    files = installed(files, for_laptop)
    library = Library(files | (spoken_on_a_laptop() if for_laptop else {}), is_keyed=link)
    files = {
        path: keyed(data) if link and path.endswith(".py") and not is_a_makers(path) else data
        for path, data in files.items()
        if not path.lower().endswith(".po")
    } | library.files()
    if architecture == BYTECODE:
        del files[PAINTER]
    data = {path: content for path, content in files.items() if not path.endswith(".py")}
    joined: dict[str, str] = {}
    if link:
        joined, data[FIRST_LINES] = linked(files, for_board=not for_laptop)
    paths = {module_name(path): path for path in files if path not in data}
    texts = {name: _folded(files[path]) for name, path in paths.items() if name not in joined}

    def convert(name: str) -> tuple[str, bytes]:
        path = paths.get(name, name)  # A bundle's name serves for its file's, to save the heap.
        place = name.replace(".", "/") + "/__init__" * path.endswith("/__init__.py")
        is_a_stand_in = name in joined and name in paths and not keeps_its_name(name)
        label = "stand-in" if is_a_stand_in else path  # Each would carry its whole path.
        return place + ".mpy", _compile((texts | joined)[name], label, architecture)

    check_compiler()
    with ThreadPoolExecutor() as pool:
        return data | dict(pool.map(convert, [*texts, *filter(joined.get, joined)]))


def compile_module(source: Path, name: str, architecture: str) -> bytes:
    """`name` is what tracebacks will call the file."""
    check_compiler()
    return _compile(_folded(source.read_bytes()), name, architecture)


def _folded(source: bytes) -> str:
    text = source.decode("utf-8-sig").replace("\r\n", "\n")
    with suppress(SyntaxError):  # mpy-cross will name the fault.
        return fold_constants(text)
    return text


@cache
def _compile(text: str, name: str, architecture: str) -> bytes:
    flags = [f"-march={architecture}"]
    if architecture == BYTECODE:
        text, flags = _without_native_code(text), []
    with tempfile.TemporaryDirectory() as folder:
        prepared, output = Path(folder, "module.py"), Path(folder, "module.mpy")
        prepared.write_bytes(text.encode())
        result = _mpy_cross(*flags, "-s", name, "-o", str(output), str(prepared))
        if result.returncode or not output.exists():
            cause = " ".join(result.stderr.replace(str(prepared), name).split()[-30:])
            raise UserError(f"mpy-cross cannot compile {name} ({cause}); mend it and try again")
        return output.read_bytes()


@cache
def check_compiler() -> None:
    banner = _mpy_cross("--version").stdout
    found = re.search(r"MicroPython v?((\d+)\.(\d+)[\w.-]*)", banner)
    if not found or (int(found[2]), int(found[3]), "preview" not in found[1]) < (
        *OLDEST_COMPILER,
        True,
    ):
        wanted = "mpy-cross>={}.{},<1.30".format(*OLDEST_COMPILER)
        raise UserError(
            f"mpy-cross {found[1] if found else 'of an unknown version'} may miscompile the "
            f'drawing code, which leaves the screen dark; run `pip install "{wanted}"`'
        )


def _mpy_cross(*words: str) -> "subprocess.CompletedProcess[str]":
    # A wheel may lose the compiler's permission to run, which the package's own entry restores.
    direct = os.access(mpy_cross.mpy_cross, os.X_OK)
    compiler = [mpy_cross.mpy_cross] if direct else [sys.executable, "-m", "mpy_cross"]
    return subprocess.run([*compiler, *words], capture_output=True, text=True, check=False)


def _without_native_code(text: str) -> str:
    """Every line keeps its number."""
    text = re.sub(r"@micropython\.(viper|native)$", "", text, flags=re.MULTILINE)
    return re.sub(r"^(_TEXT_IS_BYTES = ).*", r"\1False", text, flags=re.MULTILINE)
