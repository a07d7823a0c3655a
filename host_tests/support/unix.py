"""Runs the programs in `unix/programs` on MicroPython's Unix port, against compiled modules."""

import json
import os
import shutil
import subprocess
from pathlib import Path

from pocketdeck_host.sources.places import HOST
from pocketdeck_host.toolchain.build import write_tree
from pocketdeck_host.toolchain.compiler import BYTECODE, compiled_package

PROGRAMS = Path(__file__).parents[1] / "unix" / "programs"
_X64 = 2


def has_viper(executable):
    ask = [executable, "-c", "import sys; print(sys.implementation._mpy >> 10 & 15)"]
    return int(subprocess.check_output(ask)) == _X64


class UnixPort:
    def __init__(self, executable, root, package=None):
        self.executable, self.root = executable, root
        self.has_viper = has_viper(executable)
        # Without viper, as on 64-bit Arm, the laptop's painter stands in.
        architecture = "x64" if self.has_viper else BYTECODE
        write_tree(compiled_package(architecture, package, for_laptop=True), root)
        if not self.has_viper:
            painter = root / "pocketdeck" / "graphics" / "painter.py"
            painter.write_text("from pocketdeck_host.portable.painter import paint")
        ignore = shutil.ignore_patterns("__pycache__")
        shutil.copytree(HOST / "portable", root / "pocketdeck_host" / "portable", ignore=ignore)

    def run(self, program, *arguments, heap="8M", limit_s=None):
        """Returns what the program printed, a JSON value a line."""
        words = [self.executable, "-X", f"heapsize={heap}", PROGRAMS / f"{program}.py", *arguments]
        result = subprocess.run(
            list(map(str, words)),
            env={**os.environ, "MICROPYPATH": str(self.root)},
            capture_output=True,
            text=True,
            check=False,
            timeout=limit_s,
        )
        assert (result.returncode, result.stderr) == (0, ""), result.stderr + result.stdout[-2000:]
        return [json.loads(line) for line in result.stdout.splitlines()]
