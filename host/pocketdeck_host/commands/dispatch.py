"""Finds the command that the words name, runs it, and reports its failure in one line."""

import argparse
import os
import sys
from importlib import import_module
from typing import NoReturn

from pocketdeck import VERSION
from pocketdeck_host.portable.errors import UserError, warn


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}; see `{self.prog} --help`\n")


def parse(
    words: list[str] | None, description: str, summaries: dict[str, str]
) -> argparse.Namespace:
    words = sys.argv[1:] if words is None else words
    parser = _Parser(prog="pocketdeck", description=description)
    parser.add_argument("--version", action="version", version=f"pocketdeck {VERSION}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, summary in summaries.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if words[:1] == [name]:  # Each command pays only for its own imports.
            module = import_module(f"pocketdeck_host.commands.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser.parse_args(words)


def run(arguments: argparse.Namespace) -> int:
    try:
        arguments.run(arguments)
        sys.stdout.flush()
        return 0
    except UserError as error:
        warn(error)
    except BrokenPipeError:  # As under `| head`.
        pass
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        warn(f"{where}{error.strerror or error}; check the path and its permissions")
    try:
        sys.stdout.flush()
    except OSError:  # Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 1
