"""`pocketdeck restore`: puts a backup's saves on the board."""

import argparse
from pathlib import Path

from pocketdeck_host.commands.arguments import add_port
from pocketdeck_host.files.writing import write_beside
from pocketdeck_host.install.backup_format import read_backup, zipped
from pocketdeck_host.install.link import connect
from pocketdeck_host.install.shared import jobs
from pocketdeck_host.install.shared.backup import MIXED, MIXED_WORDS, sound_copies
from pocketdeck_host.install.shared.saves import parts
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.sources.package import Files


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="made by `pocketdeck backup`")
    add_port(parser)


def run(arguments: argparse.Namespace) -> None:
    path = arguments.file
    saves = read_backup(path)
    if not parts(saves):
        raise UserError(f"{path} holds no saves; use a backup made after a game was played")

    def keep(members: Files) -> None:
        kept = write_beside(path, "before-restore", ".zip", zipped(members))
        print(f"The saves that were on the board are kept in {kept}", flush=True)

    with connect(arguments.port) as link:
        on_board = link.run(jobs.restore(saves, keep, link.port))
    restored = parts(sound_copies(saves))
    print(f"Restored {', '.join(restored)} from {path}")
    if gone := [part for part in parts(saves) if part not in restored and part in parts(on_board)]:
        print(f"Removed, as the board did not have them then: {', '.join(gone)}")
    if MIXED in saves:
        print(f"When this backup was made, {MIXED_WORDS}.")
    if others := [part for part in parts(on_board) if part not in parts(saves)]:
        print(f"Not in the backup, so left as they were: {', '.join(others)}")
