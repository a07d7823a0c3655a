"""Runs scripts on the laptop."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from PIL import Image

from pocketdeck.saving.crash_log import LOG
from pocketdeck_host.errors import UserError
from pocketdeck_host.pictures import picture
from pocketdeck_host.portable import script
from pocketdeck_host.portable.fakes import FakeDevice
from pocketdeck_host.portable.painter import paint
from pocketdeck_host.portable.player import Player


def new_player(width: int) -> Player:
    return Player(FakeDevice(width, paint))


def screenshot(player: Player) -> Image.Image:
    """What the glass shows, which in sleep is nothing."""
    display = player.device.display
    return picture(display.pixels if display.awake else bytes(len(display.pixels)), display.width)


def check(lines: Iterable[str], source: str) -> None:
    for number, line in enumerate(lines, 1):
        with _blaming(source, number):
            script.parse(line)


def replay(
    lines: Iterable[str],
    source: str,
    player: Player,
    report: Callable[[dict[str, Any]], object],
    shoot: Callable[[str], object],
) -> None:
    for number, line in enumerate(lines, 1):
        with _blaming(source, number):
            for command in script.parse(line):
                script.perform(command, player, report, shoot)
                if player.shell.screen.name == "crashed":
                    log = (player.device.storage.read(LOG) or b"").decode(errors="replace")
                    cause = " ".join(" ".join(log.splitlines()[-4:]).split())
                    raise ValueError(f"the game crashed ({cause}); please report this script")


@contextmanager
def _blaming(source: str, number: int) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise UserError(f"{source}, line {number}: {error}") from None
