"""The one kind of error that the command line reports without a traceback."""


class UserError(Exception):
    """Something that the user can mend. The message is one line: the cause, then the cure."""
