"""Estimates a Pico W's free heap in seconds, and with no UF2.

MicroPython's WebAssembly build is 32-bit, as the board is, so a game's objects are the same size.
"""

import json
import subprocess
import tempfile
from base64 import b64encode
from collections.abc import Iterable
from pathlib import Path

from pocketdeck.shell.keys import NAMES
from pocketdeck_host.bench.visit import PICO_W_HEAP, SAMPLE_MS, Step, heavy_saves
from pocketdeck_host.toolchain.compiler import BYTECODE, compile_files, compile_module
from pocketdeck_host.toolchain.package import Files, package_files
from pocketdeck_host.toolchain.sources import HOST
from pocketdeck_host.web.packages import borrowed_files

# What a board has besides: its drivers, strips and native code, less the fakes that stand here.
# host_tests/emulator/test_memory.py holds these to the emulated chip.
_MORE_BYTES = 35_500
_MORE_NAMES = 100


def free_bytes(steps: Iterable[Step], package: Files | None = None) -> list[tuple[str, int]]:
    """After each key and during each wait, with its line, as `memory.sampled` takes them."""
    lines: list[str] = []
    keys: list[tuple[int, int]] = []
    for line, key, ms in steps:
        waits = [(0, SAMPLE_MS)] * -(-ms // SAMPLE_MS)
        keys += [(1 << NAMES.index(key), max(ms, 30))] if key else waits
        lines += [line] * (len(keys) - len(lines))
    used = _run({"files": _files(package or package_files()), "names": _MORE_NAMES, "steps": keys})
    return [
        (line, PICO_W_HEAP - _MORE_BYTES - each) for line, each in zip(lines, used, strict=True)
    ]


def _files(package: Files) -> dict[str, str]:
    code = compile_files(package, BYTECODE, for_laptop=True)
    for name in ("fakes", "gauged"):
        source = HOST / "portable" / f"{name}.py"
        code[f"{HOST.name}/portable/{name}.mpy"] = compile_module(source, source.name, BYTECODE)
    files = {"lib/" + name: data for name, data in code.items()}
    for name, data in heavy_saves().items():
        files["saves/" + name.removeprefix("saves/").replace("/", ".")] = data
    return {"/" + name: b64encode(data).decode() for name, data in files.items()}


def _run(job: object) -> list[int]:
    borrowed = borrowed_files()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "job.json").write_text(json.dumps(job))
        (folder / "micropython.mjs").write_bytes(borrowed["micropython.js"])
        (folder / "micropython.wasm").write_bytes(borrowed["micropython.wasm"])
        (folder / "gauge.mjs").write_bytes(Path(__file__).with_suffix(".js").read_bytes())
        command = ["node", str(folder / "gauge.mjs"), name]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode:
        raise RuntimeError(f"the gauge failed:\n{result.stderr[-2000:]}")
    used: list[int] = json.loads(result.stdout)
    return used
