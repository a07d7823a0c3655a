"""Runs the programs in `on_chip` on the shipped files, and collects their figures."""

import json
from functools import cache
from pathlib import Path

from pocketdeck_host.bench import positions
from pocketdeck_host.bench.baseline import baseline_steps
from pocketdeck_host.bench.rig import Figures, Rig
from pocketdeck_host.sources.package import Files
from pocketdeck_host.toolchain.compiler import compile_module

_MAIN = b"""
import io, json, os, sys
import pocketdeck_loader
pocketdeck_loader.mount()
try:
    import program
    report = program.measure()
except Exception as error:
    text = io.StringIO()
    sys.print_exception(error, text)
    report = text.getvalue()
with open("draft", "w") as file:
    json.dump(report, file)
os.rename("draft", "report")
"""
_LIMIT_MS = 120_000


def drawing(rig: Rig) -> Figures:
    return _each_afresh(rig, "drawing", ["set", "pyramid", "klondike", "freecell"])


def sliding(rig: Rig) -> Figures:
    return _each_afresh(rig, "sliding", ["pyramid", "klondike", "freecell"])


def long_games(rig: Rig) -> Figures:
    hints = _each_afresh(rig, "hinting", list(positions.hard_hints()))
    return hints | _each_afresh(rig, "late", ["pyramid", "set"])


def _each_afresh(rig: Rig, measure: str, subjects: list[str]) -> Figures:
    """Between games the firmware may restart to win its heap back, which these programs cannot."""
    figures: Figures = {}
    for subject in subjects:
        task = {"task": f"{measure} {subject}".encode()}
        for name, figure in _run(rig, "inside", _sessions() | task).items():
            figures[name] = max(figure, figures.get(name, figure))
    return figures


@cache
def _sessions() -> Files:
    sessions = {
        "set-start": positions.set_game().dump(),
        "endless-late": positions.set_game("arcade", 500).dump(),
        "pyramid-start": positions.pyramid_game().dump(),
        "klondike-start": positions.klondike_game().dump(),
        "freecell-start": positions.freecell_game(0).dump(),
        "pyramid-late": positions.longest_pyramid_game().dump(),
    }
    sessions |= {name: session.dump() for name, session in positions.hard_hints().items()}
    return {f"{name}.json": json.dumps(data).encode() for name, data in sessions.items()}


def puzzles(rig: Rig) -> Figures:
    return _run(rig, "puzzles", {})


def baseline(rig: Rig) -> Figures:
    return _run(rig, "whole_frame", baseline_steps(rig.board.scene_width))


def compiled_program(program: str) -> bytes:
    source = Path(__file__).with_name("on_chip") / f"{program}.py"
    return compile_module(source.read_bytes(), source.name, "armv6m")


def _run(rig: Rig, program: str, data: Files) -> Figures:
    handheld = rig.switch_on(data | {"main.py": _MAIN, "program.mpy": compiled_program(program)})
    handheld.run_until(lambda: "report" in handheld.files(rig.micropython), _LIMIT_MS, 250)
    report: Figures | str = json.loads(handheld.files(rig.micropython)["report"])
    if isinstance(report, str):
        raise RuntimeError(f"{program} failed on the emulated chip:\n{report}")
    return report
