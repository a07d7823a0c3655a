"""`pocketdeck flash`: installs or upgrades over USB, and keeps the saves."""

import argparse
import math

from pocketdeck import VERSION
from pocketdeck_host.boards.files import load_board
from pocketdeck_host.build import build
from pocketdeck_host.commands.arguments import add_board, add_port
from pocketdeck_host.install.installer import install
from pocketdeck_host.install.link import Link, connect
from pocketdeck_host.install.plan import Plan, check_interpreter, make_plan
from pocketdeck_host.install.progress import Progress, counted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_board(parser)
    add_port(parser)


def run(arguments: argparse.Namespace) -> None:
    board = load_board(arguments.board)
    files = build(board)
    with connect(arguments.port) as link:
        interpreter = link.interpreter
        check_interpreter(interpreter, board, files)
        version = ".".join(map(str, interpreter.version))
        print(f"Found {interpreter.machine}, MicroPython {version}, on {link.port}", flush=True)
        plan = make_plan(link, files)
        if plan.is_empty:
            print("Every file is up to date.")
        else:
            _carry_out(link, plan)
    print(f"Pocketdeck {VERSION} for {board.title} is installed and starting.")


def _carry_out(link: Link, plan: Plan) -> None:
    for name in plan.set_aside:
        print(f"The board's main.py is not Pocketdeck's, so it is kept as {name}")
    size = sum(map(len, plan.changed.values()))
    print(f"Copying {counted(len(plan.changed), 'file')}, {math.ceil(size / 1024)} KB", flush=True)
    with Progress(size) as progress:
        install(link, plan, progress.advance)
    removed = f", and removed {counted(len(plan.stale), 'stale file')}" if plan.stale else ""
    print(f"Verified every file{removed}.")
