"""Estimates a Pico W's free heap in seconds, and with no UF2.

MicroPython's WebAssembly build is 32-bit, as the board is, so a game's objects are the same size.
"""

import json
import subprocess
import tempfile
from base64 import b64encode
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from pocketdeck.shell.keys import NAMES
from pocketdeck_host.bench.visit import PICO_W_HEAP, SAMPLE_MS, Step, heavy_saves
from pocketdeck_host.sources.package import Files, package_files
from pocketdeck_host.sources.places import HOST
from pocketdeck_host.toolchain.compiler import BYTECODE, compile_module, compiled_package
from pocketdeck_host.web.packages import borrowed_files

# What a board has besides: its drivers, strips and native code, less the fakes that stand here.
# host_tests/emulator/test_memory.py holds these to the emulated chip.
_MORE_BYTES = 20_700
_MORE_NAMES = 200
AFRESH = -1  # In place of a key: switch on again, with no saves.
_LONGEST_SECONDS = 300
_LOG_HEADING, _LOG_END = "== Pocketdeck", "== End"


class CrashError(RuntimeError):
    pass


class Reading(NamedTuple):
    screen: str
    free: int


def free_bytes(steps: Iterable[Step], package: Files | None = None) -> list[Reading]:
    """After each key and during each wait, as `memory.sampled` takes them."""
    keys: list[tuple[int, int]] = []
    for _, key, ms in steps:
        waits = [(0, SAMPLE_MS)] * -(-ms // SAMPLE_MS)
        keys += [(1 << NAMES.index(key), max(ms, 30))] if key else waits
    return free_after_each(keys, package or package_files(), heavy_saves())


def free_after_each(keys: list[tuple[int, int]], package: Files, saves: Files) -> list[Reading]:
    """Each is a key, AFRESH or 0 for none, with how long it is held."""
    files = {"/lib/" + name: data for name, data in compiled(package).items()}
    for name, data in saves.items():
        files["/saves/" + name.removeprefix("saves/").replace("/", ".")] = data
    encoded = {name: b64encode(data).decode() for name, data in files.items()}
    used = _run({"files": encoded, "names": _MORE_NAMES, "steps": keys})
    return [Reading(screen, PICO_W_HEAP - _MORE_BYTES - each) for each, screen in used]


def compiled(package: Files) -> Files:
    code = compiled_package(BYTECODE, package)
    for name in ("fakes", "gauged"):
        source = HOST / "portable" / f"{name}.py"
        code[f"{HOST.name}/portable/{name}.mpy"] = compile_module(
            source.read_bytes(), source.name, BYTECODE
        )
    return code


def output_of(command: list[str], folder: str, environment: dict[str, str] | None = None) -> str:
    try:
        result = subprocess.run(
            command,
            cwd=folder,
            env=environment,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_LONGEST_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise CrashError(f"it had not ended after {_LONGEST_SECONDS} s; look for a loop") from None
    _, mark, log = (result.stdout + result.stderr).partition(_LOG_HEADING)
    if mark:
        raise CrashError(log.partition("\n")[2].partition(_LOG_END)[0].strip())
    if result.returncode:
        raise CrashError((result.stdout + result.stderr)[-2000:].strip())
    return result.stdout


def _run(job: object) -> list[tuple[int, str]]:
    borrowed = borrowed_files()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "job.json").write_text(json.dumps(job))
        (folder / "micropython.mjs").write_bytes(borrowed["micropython.js"])
        (folder / "micropython.wasm").write_bytes(borrowed["micropython.wasm"])
        (folder / "gauge.mjs").write_bytes(Path(__file__).with_suffix(".js").read_bytes())
        printed = output_of(["node", str(folder / "gauge.mjs"), name], name)
    used: list[tuple[int, str]] = json.loads(printed.splitlines()[-1])  # A game may print too.
    return used
