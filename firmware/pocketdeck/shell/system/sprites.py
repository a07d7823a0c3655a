"""What is where in the sheet that home and Settings share."""

from pocketdeck.data import beside
from pocketdeck.graphics.atlas import ENTRY, SHEET, SHEET_ROOM

HOME_SHEET = beside(__file__, "home.bin")
POCKET, DECK, STITCHES, ANY_GAME, COG, GLOBE, EMBLEMS = range(SHEET, SHEET + 7 * ENTRY, ENTRY)

# A game's icon.bin is a sheet of one sprite, 20 by 16 at most. Nine games can show at once.
ICON_BYTES = ENTRY + 20 * 16 // 2
GAME_ICONS = SHEET + SHEET_ROOM - 9 * ICON_BYTES
