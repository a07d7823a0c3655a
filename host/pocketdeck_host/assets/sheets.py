"""Every sheet, by its path in the firmware package."""

from pocketdeck.games.set.screens.faces import SIZES, measures
from pocketdeck.graphics.atlas import SHEET, SHEET_ROOM
from pocketdeck_host.assets import common, playing_cards, set_symbols
from pocketdeck_host.assets.home import home_sprites
from pocketdeck_host.assets.sprites import pack


def all_sheets() -> dict[str, bytes]:
    sheets = {
        "graphics/large.bin": pack(common.large_type()),
        "shell/system/home.bin": pack(home_sprites()),
        "solitaire/screens/cards.bin": pack(playing_cards.sprites()),
    }
    for size in SIZES:
        for suffix, signs in (("", False), ("-signs", True)):
            sprites = set_symbols.sprites(*measures(size, signs))
            sheets[f"games/set/screens/{size}{suffix}.bin"] = pack(sprites)
    rooms = dict.fromkeys(sheets, SHEET_ROOM) | {"graphics/common.bin": SHEET}
    sheets["graphics/common.bin"] = common.corner_table() + pack(common.sprites())
    for name, room in rooms.items():
        if len(sheets[name]) > room:
            raise ValueError(f"{name} has {len(sheets[name])} bytes, but the atlas gives it {room}")
    return sheets
