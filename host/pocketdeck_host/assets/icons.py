"""A game's picture on the home screen."""

from pocketdeck.graphics.atlas import ENTRY
from pocketdeck.shell.system.pictures import ICON_BYTES
from pocketdeck_host.portable.errors import UserError

ICON = "icon.bin"


def check_icon(sheet: bytes | None, owner: object) -> None:
    if sheet is not None and not (
        ENTRY < len(sheet) <= ICON_BYTES and sheet[2] + sheet[4] <= 20 and sheet[3] + sheet[5] <= 16
    ):
        raise UserError(f"the {ICON} of {owner} must be one sprite of at most 20 by 16 pixels")
