"""Compiles the firmware package with mpy-cross, for the board or for another interpreter."""

import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import mpy_cross

from pocketdeck_host.languages.library import Library
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.sources.package import Files, is_a_makers, package_files, public_names
from pocketdeck_host.sources.places import host_modules_for_micropython, spoken_on_a_laptop
from pocketdeck_host.toolchain.constants import Constants, written_in
from pocketdeck_host.toolchain.imports import board_faults, refuse
from pocketdeck_host.toolchain.installed import installed
from pocketdeck_host.toolchain.keying import keyed
from pocketdeck_host.toolchain.plans import Plans
from pocketdeck_host.toolchain.pruning import names_read, without_constants, without_unread_imports

BYTECODE = "bytecode"  # In place of an architecture, for an interpreter that runs no native code.
# 1.26.0 to 1.27.0 corrupt a register that indexes a pointer in viper, and the screen stays dark.
OLDEST_COMPILER = (1, 28)
# A module with no constant object points just past its own table, and so can keep whatever lies
# there from being freed, even a whole screen. This line does nothing but give it one.
_AN_OBJECT = b"\n... == ...\n"
_STEP_POINTERS = ("pocketdeck/graphics/painter.py", "pocketdeck/hardware/halved.py")


def compiled_package(
    architecture: str, package: Files | None = None, for_laptop: bool = False, is_keyed: bool = True
) -> Files:
    """An .mpy for each module, with the data files, the languages and the plans.

    `package` is sources to use in place of our own.
    """
    files = tuple((package or package_files()).items())
    return dict(_compiled_package(architecture, files, for_laptop, is_keyed))


@cache
def _compiled_package(
    architecture: str, package: tuple[tuple[str, bytes], ...], for_laptop: bool, is_keyed: bool
) -> Files:
    refuse(board_faults(dict(package)))
    check_compiler()
    files = installed(dict(package), for_laptop)
    if architecture == BYTECODE:  # Only viper can step a pointer.
        files = {path: data for path, data in files.items() if path not in _STEP_POINTERS}
    sources = board_sources(files, for_laptop, is_keyed)
    with ThreadPoolExecutor() as pool:
        code = pool.map(lambda path: _compile(sources[path], _named(path), architecture), sources)
        modules = dict(zip([path[: -len("py")] + "mpy" for path in sources], code, strict=True))
    data = {path: files[path] for path in files.keys() - sources if path[-3:].lower() != ".po"}
    library = Library(files | (spoken_on_a_laptop() if for_laptop else {}), is_keyed)
    return modules | data | library.files() | Plans(files | sources).files()


def _named(path: str) -> str:
    """For tracebacks. Each name stays in the heap for good, so ours start inside the package."""
    return path if is_a_makers(path) else path.removeprefix("pocketdeck/")


def board_sources(package: Files, for_laptop: bool = False, is_keyed: bool = True) -> Files:
    """Each module as mpy-cross is given it. A maker's is just as it was written.

    This is all that the build does to our own. hazards.py sees that no meaning changes.
    """
    constants = Constants(package)
    sources = {path: source for path, source in package.items() if path.endswith(".py")}
    ours = {path: constants.seen_from(path) for path in sources if not is_a_makers(path)}
    for path, values in ours.items():
        sources[path] = _prepared(sources[path], path, tuple(values.items()), is_keyed)
    readers = sources | (host_modules_for_micropython() if for_laptop else {})
    read = public_names().union(*map(names_read, readers.values(), readers))
    for path, values in ours.items():
        sources[path] = without_constants(sources[path], path, values.keys() - read) + _AN_OBJECT
    return sources


@cache
def _prepared(
    source: bytes, path: str, values: tuple[tuple[str, int], ...], is_keyed: bool
) -> bytes:
    source = written_in(source, path, dict(values))
    return without_unread_imports(keyed(source, path) if is_keyed else source, path)


def compile_module(source: bytes, name: str, architecture: str) -> bytes:
    """As it was written. `name` is what tracebacks will call the file."""
    check_compiler()
    return _compile(source, name, architecture)


@cache
def _compile(source: bytes, name: str, architecture: str) -> bytes:
    text, flags = source.decode().replace("\r\n", "\n"), [f"-march={architecture}"]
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
