"""Every sheet, by its path in the firmware package."""

from pocketdeck.graphics.atlas import SHEET, SHEET_ROOM
from pocketdeck.shell.system.pictures import GAME_ICONS
from pocketdeck.shell.system.workshop.art import home_sprites
from pocketdeck_host.assets import common, letters, playing_cards
from pocketdeck_host.assets.icons import ICON, check_icon
from pocketdeck_host.assets.sprites import pack
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.sources.workshops import workshop, workshops


def all_sheets() -> dict[str, bytes]:
    shared = {
        "graphics/large.bin": letters.large_type(letters.ENGLISH_HEADLINES),
        "solitaire/screens/cards.bin": pack(playing_cards.sprites()),
    }
    always_loaded = {"graphics/common.bin": common.corner_table() + pack(common.sprites())}
    sheets = _fitting(shared, SHEET_ROOM) | _fitting(always_loaded, SHEET)
    sheets |= _fitting({"shell/system/home.bin": pack(home_sprites())}, GAME_ICONS - SHEET)
    for game, _ in workshops("art"):
        sheets |= {f"games/{game}/{name}": data for name, data in sheets_of(game).items()}
    return sheets


def sheets_of(game: str) -> dict[str, bytes]:
    """By their paths in the game's folder."""
    art = workshop(game, "art")
    if not art:
        raise UserError(f"{game} has no workshop/art.py; write one with a function `sheets`")
    sheets = {name: pack(sprites) for name, sprites in art.sheets().items()}
    check_icon(sheets.get(ICON), game)
    return _fitting(sheets, SHEET_ROOM)


def _fitting(sheets: dict[str, bytes], room: int) -> dict[str, bytes]:
    for name, data in sheets.items():
        if len(data) > room:
            raise UserError(f"{name} has {len(data)} bytes, and the limit is {room}; split it")
    return sheets
