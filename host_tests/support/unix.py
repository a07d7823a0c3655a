"""Runs the programs in `unix/programs` on MicroPython's Unix port, against compiled modules."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

from pocketdeck_host.build import compile_module, compiled_package, write_tree
from pocketdeck_host.sources import HOST, PACKAGE

PROGRAMS = Path(__file__).parents[1] / "unix" / "programs"
_X64 = 2


class UnixPort:
    def __init__(self, executable, root):
        self.executable, self.root = executable, root
        ask = [executable, "-c", "import sys; print(sys.implementation._mpy >> 10 & 15)"]
        self.has_viper = int(subprocess.check_output(ask)) == _X64
        write_tree(compiled_package("x64"), root)
        if not self.has_viper:  # As on 64-bit Arm. The laptop's painter stands in.
            self.compile_as_bytecode("**/*.py")
        for source in (*PACKAGE.rglob("scripting.py"), *PACKAGE.rglob("notation.py")):
            shutil.copy(source, root / source.relative_to(PACKAGE.parent))
        ignore = shutil.ignore_patterns("__pycache__")
        shutil.copytree(HOST / "portable", root / "pocketdeck_host" / "portable", ignore=ignore)

    def run(self, program, *arguments, heap="8M"):
        """Returns what the program printed, a JSON value a line."""
        words = [self.executable, "-X", f"heapsize={heap}", PROGRAMS / f"{program}.py", *arguments]
        result = subprocess.run(
            list(map(str, words)),
            env={**os.environ, "MICROPYPATH": str(self.root)},
            capture_output=True,
            text=True,
            check=False,
        )
        assert (result.returncode, result.stderr) == (0, ""), result.stderr + result.stdout[-2000:]
        return [json.loads(line) for line in result.stdout.splitlines()]

    def compile_as_bytecode(self, pattern):
        plain = self.root / "plain.py"
        for source in PACKAGE.glob(pattern):
            name = source.relative_to(PACKAGE.parent)
            text = re.sub(r"@micropython\.(viper|native)", "", source.read_text())
            text = re.sub(r"_STRINGS_ARE_BUFFERS = .*", "_STRINGS_ARE_BUFFERS = False", text)
            if source.name == "painter.py":
                text = "from pocketdeck_host.portable.painter import paint"
            if text != source.read_text():
                plain.write_text(text)
                compiled = compile_module(plain, name.as_posix(), "x64")
                (self.root / name.with_suffix(".mpy")).write_bytes(compiled)
