"""`pocketdeck backup`: the board's saves in one file, and its crash log beside that."""

import argparse
import os
from pathlib import Path

from pocketdeck.saving.crash_log import GAME, LOG
from pocketdeck_host.commands.arguments import add_port
from pocketdeck_host.files.writing import write_beside, write_new
from pocketdeck_host.install.backup_format import pack
from pocketdeck_host.install.crash_script import crash_script
from pocketdeck_host.install.link import connect
from pocketdeck_host.install.shared import jobs
from pocketdeck_host.install.shared.backup import MIXED, MIXED_WORDS, damaged_files, sound_copies
from pocketdeck_host.install.shared.saves import parts
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.sources.package import Files


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a new file, such as saves.zip")
    add_port(parser)


def run(arguments: argparse.Namespace) -> None:
    path = arguments.file
    if path.is_dir():
        raise UserError(f"{path} is a folder; name a new file, such as {path / 'saves.zip'}")
    if os.path.lexists(path):
        raise _name_is_taken(path)
    with connect(arguments.port) as link:
        on_board = link.run(jobs.read_saves(link.port))
    if not write_new(path, pack(on_board)):
        raise _name_is_taken(path)
    saved = ", ".join(parts(sound_copies(on_board)))
    print(f"Backed up {saved} to {path}" if saved else f"Wrote {path}, but the board has no saves")
    if damaged := damaged_files(on_board):
        print(f"Damaged, so kept in the backup but never restored: {', '.join(damaged)}")
    if MIXED in on_board:
        print(f"When this backup was made, {MIXED_WORDS}.")
    _write_crash_report(path, on_board)


def _name_is_taken(path: Path) -> UserError:
    return UserError(f"{path} already exists; name a new file, or remove that one first")


def _write_crash_report(path: Path, on_board: Files) -> None:
    if LOG in on_board:
        print(f"The crash log is {write_beside(path, 'crash-log', '.txt', on_board[LOG])}")
    if GAME not in on_board:
        return
    if script := crash_script(on_board[GAME]):
        written = write_beside(path, "crash-script", ".txt", script.encode())
        print(f'To replay the game that crashed: pocketdeck replay "{written}"')
    else:
        print(f"The game that crashed cannot be made into a script; it is {GAME} in {path}")
