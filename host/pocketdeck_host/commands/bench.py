"""`pocketdeck bench`: timings and memory on the emulated chip."""

import argparse
from concurrent.futures import ProcessPoolExecutor, as_completed
from importlib.util import find_spec
from pathlib import Path

from tqdm import tqdm

from pocketdeck_host.boards.board import DEFAULT
from pocketdeck_host.boards.files import load_board
from pocketdeck_host.commands.arguments import add_language, add_micropython
from pocketdeck_host.install.uf2 import read_micropython
from pocketdeck_host.languages.choosing import chosen
from pocketdeck_host.portable.errors import UserError

GROUPS = ("memory", "keys", "loading", "drawing", "long-games", "puzzles", "baseline")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_micropython(parser)
    add_language(parser, "the language to measure in")
    summary = f"a board to measure; may be repeated (default: {DEFAULT} and picopad)"
    parser.add_argument("--board", metavar="B", action="append", help=summary)
    summary = f"run just this group of rows; may be repeated ({', '.join(GROUPS)})"
    parser.add_argument("--only", metavar="GROUP", action="append", choices=GROUPS, help=summary)
    summary = "MicroPython's UF2 for RPI_PICO_W, for the rows that are measured in its heap"
    parser.add_argument("--pico-w", metavar="FILE", type=Path, help=summary)


def run(arguments: argparse.Namespace) -> None:
    micropython = read_micropython(Path(arguments.micropython))
    pico_w = arguments.pico_w and read_micropython(arguments.pico_w)
    boards = [load_board(name) for name in arguments.board or (DEFAULT, "picopad")]
    language = chosen(arguments.language)[0] or "en"
    if not find_spec("rp2040py"):
        raise UserError('the emulator is not installed; run `pip install ".[emulator]"` in a clone')
    from pocketdeck_host.bench import report
    from pocketdeck_host.bench.groups import IN_A_SMALL_HEAP, RUNS
    from pocketdeck_host.bench.rig import Figures, Rig

    groups = [group for group in GROUPS if group in (arguments.only or GROUPS)]
    measures = [
        (measure, pico_w if pico_w and measure in IN_A_SMALL_HEAP else micropython)
        for group in groups
        for measure in RUNS[group]
    ]
    titles = [f"{board.name} {board.width}x{board.height}" for board in boards]
    figures: dict[str, Figures] = {
        title: {"width": board.scene_width, "halved": board.is_halved}
        for title, board in zip(titles, boards, strict=True)
    }
    with ProcessPoolExecutor() as pool:
        runs = {
            pool.submit(measure, Rig(board, image, arguments.language)): title
            for measure, image in measures
            for title, board in zip(titles, boards, strict=True)
            if not (board.is_halved and measure in RUNS["baseline"])  # It paints at full size.
        }
        for done in tqdm(as_completed(runs), "Emulating", len(runs), unit="run"):
            figures[runs[done]] |= done.result()
    print(
        f"Emulated RP2040 at 125 MHz, {micropython.title}, language {language}, in simulated time\n"
    )
    print(report.table(figures))
