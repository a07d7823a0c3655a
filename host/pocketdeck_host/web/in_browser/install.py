"""The jobs of `pocketdeck flash`, `backup` and `restore`, in a form that JavaScript can step."""

import json

from pocketdeck_host.install.shared import advice, jobs
from pocketdeck_host.install.shared.wiring import Wiring
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.portable.file_names import BOARD_FILE
from pocketdeck_host.web.in_browser.crossing import as_json, decode, encode
from pocketdeck_host.web.in_browser.wording import reworded, sentence

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


NO_ANSWER = (
    f"There is no answer from the board. Close any program that uses it, and {advice.WAKE}. "
    "If it has other firmware, give it MicroPython first."
)
LOST_AT_ONCE = sentence(advice.LOST_AT_ONCE.format(port="the board"))
CONNECTION_LOST = sentence(advice.CONNECTION_LOST.format(port="the board"))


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
            return as_json({"result": encode(end.value or {})})
        except UserError as error:
            return json.dumps({"fault": sentence(str(error))})


def flash(
    files: str,
    radio_objection: "str | None",
    say: "Callable[[str], object]",
    progress: "Callable[[int, int], object]",
    may_change: "Callable[[str], bool]",
    may_remove: "Callable[[str], bool]",
) -> Conversation:
    """If the board has other wiring, `may_change` is given that file, and can stop the install.
    So can `may_remove`, which is given the games and translations that would go."""

    def rewire(on_board: bytes, files: dict[str, bytes]) -> "dict[str, bytes] | None":
        is_the_same = _is_that_of(on_board, files[BOARD_FILE])
        return files if is_the_same or may_change(encode({BOARD_FILE: on_board})) else None

    def say_plainly(line: str) -> None:
        say(reworded(line))

    def agree(titles: list[str]) -> bool:
        return may_remove(", ".join(titles))

    job = jobs.flash(decode(files), radio_objection, say_plainly, progress, "USB", rewire, agree)
    return Conversation(job)


def identify(on_board: str, shipped: str) -> str:
    """JSON of the `name` of the shipped board with this wiring, or else of its own `title` and the
    `file` to install. It has none of these if the wiring cannot be read."""
    file = decode(on_board)[BOARD_FILE]
    for name, theirs in json.loads(shipped).items():
        if _is_that_of(file, theirs.encode()):
            return json.dumps({"name": name})
    try:
        wiring = Wiring(file)
    except ValueError:
        return "{}"
    return json.dumps({"title": wiring.title(), "file": wiring.file().decode()})


def _is_that_of(on_board: bytes, other: bytes) -> bool:
    try:
        return Wiring(on_board).is_that_of(Wiring(other))
    except ValueError:
        return False


def read_saves() -> Conversation:
    return Conversation(jobs.read_saves())


def restore(saves: str, keep: "Callable[[str], object]") -> Conversation:
    return Conversation(jobs.restore(decode(saves), lambda members: keep(encode(members))))
