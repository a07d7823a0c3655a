"""The one kind of error that the command line reports without a traceback."""

import sys


class UserError(Exception):
    """Something that the user can mend. The message is one line: the cause, then the cure."""


class CannotRunError(Exception):
    """A check lacks a tool or the network. The message says which."""


def warn(message: object) -> None:
    print(f"pocketdeck: {message}", file=sys.stderr)
