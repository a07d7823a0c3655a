"""`pocketdeck bench`: timings and memory on the emulated chip."""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor, as_completed
from importlib.util import find_spec
from pathlib import Path

from pocketdeck_host.boards.board import DEFAULT
from pocketdeck_host.boards.files import load_board
from pocketdeck_host.commands.arguments import add_micropython
from pocketdeck_host.install.uf2 import read_micropython
from pocketdeck_host.portable.errors import UserError

GROUPS = ("memory", "keys", "loading", "drawing", "long-games", "puzzles", "baseline")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_micropython(parser)
    summary = f"a board to measure; may be repeated (default: {DEFAULT} and picopad)"
    parser.add_argument("--board", metavar="B", action="append", help=summary)
    summary = f"run just this group of rows; may be repeated ({', '.join(GROUPS)})"
    parser.add_argument("--only", metavar="GROUP", action="append", choices=GROUPS, help=summary)
    summary = "MicroPython's UF2 for RPI_PICO_W, which adds its free memory to the memory group"
    parser.add_argument("--pico-w", metavar="FILE", type=Path, help=summary)


def run(arguments: argparse.Namespace) -> None:
    micropython = read_micropython(Path(arguments.micropython))
    pico_w = arguments.pico_w and read_micropython(arguments.pico_w)
    boards = [load_board(name) for name in arguments.board or (DEFAULT, "picopad")]
    if not find_spec("rp2040py"):
        raise UserError('the emulator is not installed; run `pip install ".[emulator]"` in a clone')
    from pocketdeck_host.bench import memory, report
    from pocketdeck_host.bench.groups import RUNS
    from pocketdeck_host.bench.rig import Figures, Rig

    groups = [group for group in GROUPS if group in (arguments.only or GROUPS)]
    measures = [(measure, micropython) for group in groups for measure in RUNS[group]]
    if pico_w and "memory" in groups:
        measures.insert(0, (memory.memory_on_a_pico_w, pico_w))
    figures: dict[str, Figures] = {f"{board.name} {board.width}x240": {} for board in boards}
    with ProcessPoolExecutor() as pool:
        runs = {
            pool.submit(measure, Rig(board, image)): f"{board.name} {board.width}x240"
            for measure, image in measures
            for board in boards
        }
        print(f"Emulating {len(runs)} runs, which takes some minutes", file=sys.stderr)
        for count, done in enumerate(as_completed(runs), 1):
            figures[runs[done]] |= done.result()
            print(f"{count} of {len(runs)}", file=sys.stderr)
    version = "{}.{}".format(*micropython.version)
    print(f"Emulated RP2040 at 125 MHz, MicroPython {version}, in simulated time\n")
    print(report.table(figures))
