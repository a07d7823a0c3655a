"""The `pocketdeck` command."""

import argparse
import os
import sys
from importlib import import_module
from typing import NoReturn

from pocketdeck import VERSION
from pocketdeck_host.errors import UserError

COMMANDS = {
    "play": "play the handheld in a window",
    "replay": "run a script with no window, on fresh saves and simulated time",
    "build": "make a folder that is the root of the board's filesystem",
    "flash": "install or upgrade over USB, keeping the saves",
    "uf2": "make one drag-and-drop file for a first install",
    "backup": "copy the board's saves and crash log to a file",
    "restore": "put a backup's saves on the board",
    "doctor": "find out why a board does not play, and time one that does",
    "web": "make the site that plays and installs in a browser",
    "boards": "list the boards and their wiring",
    "bench": "measure speed and memory on the emulated chip",
    "solve": "say which Pyramid decks can be won, and how",
    "deal": "print Pyramid deals by number",
    "screens": "draw every screen on contact sheets",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}; see `{self.prog} --help`\n")


def _parse(words: list[str]) -> argparse.Namespace:
    parser = _Parser(prog="pocketdeck", description="SET and Pyramid on a Raspberry Pi Pico.")
    parser.add_argument("--version", action="version", version=f"pocketdeck {VERSION}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if words[:1] == [name]:  # Each command pays only for its own imports.
            module = import_module(f"pocketdeck_host.commands.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser.parse_args(words)


def main(words: list[str] | None = None) -> int:
    arguments = _parse(sys.argv[1:] if words is None else words)
    try:
        arguments.run(arguments)
        sys.stdout.flush()
    except UserError as error:
        print(f"pocketdeck: {error}", file=sys.stderr)
        return 1
    except BrokenPipeError:  # As under `| head`. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        cause = error.strerror or error
        print(f"pocketdeck: {where}{cause}; check the path and its permissions", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
