"""The jobs of `pocketdeck flash`, `backup` and `restore`, in a form that JavaScript can step."""

import json

from pocketdeck_host.install.shared import advice, jobs
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.web.in_browser.crossing import decode, encode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def _for_the_page(message: str) -> str:
    """A message for the command line, as a sentence for someone who pressed a button."""
    for command in ("run the same command again", "run the command again"):
        message = message.replace(command, "press the button again")
    return message[:1].upper() + message[1:] + "."


NO_ANSWER = (
    f"There is no answer from the board. Close any program that uses it, and {advice.WAKE}. "
    "If it has other firmware, give it MicroPython first."
)
LOST_AT_ONCE = _for_the_page(advice.LOST_AT_ONCE.format(port="the board"))
CONNECTION_LOST = _for_the_page(advice.CONNECTION_LOST.format(port="the board"))


class Conversation:
    def __init__(self, job: "Any") -> None:
        self._job = job
        self._has_begun = False

    def advance(self, output: str, traceback: str) -> str:
        """Takes the board's last answer. Returns JSON of more `code`, a `result` or a `fault`."""
        answer = (output, traceback) if self._has_begun else None
        self._has_begun = True
        try:
            return json.dumps({"code": self._job.send(answer)})
        except StopIteration as end:
            return json.dumps({"result": encode(end.value or {})})
        except UserError as error:
            return json.dumps({"fault": _for_the_page(str(error))})


def flash(
    files: str,
    radio_objection: "str | None",
    say: "Callable[[str], object]",
    progress: "Callable[[int, int], object]",
) -> Conversation:
    return Conversation(jobs.flash(decode(files), radio_objection, say, progress))


def read_saves() -> Conversation:
    return Conversation(jobs.read_saves())


def restore(saves: str, keep: "Callable[[str], object]") -> Conversation:
    return Conversation(jobs.restore(decode(saves), lambda members: keep(encode(members))))
