"""The sheet that home and Settings share: the pocket with its hand of cards, and the icons."""

from pocketdeck.data import beside
from pocketdeck.graphics.atlas import ENTRY, SHEET, SHEET_ROOM
from pocketdeck.graphics.colours import CREAM, GOLD, INK, WHITE, rgb
from pocketdeck.graphics.scene import Scene
from pocketdeck.shell.layout import HEADER
from pocketdeck.shell.services import Services

HOME_SHEET = beside(__file__, "home.bin")
POCKET, DECK, STITCHES, ANY_GAME, COG, GLOBE, EMBLEMS = range(SHEET, SHEET + 7 * ENTRY, ENTRY)

# A game's icon.bin is a sheet of one sprite, 20 by 16 at most. Nine games can show at once.
ICON_BYTES = ENTRY + 20 * 16 // 2
GAME_ICONS = SHEET + SHEET_ROOM - 9 * ICON_BYTES

HAND_HEIGHT, POCKET_HEIGHT = 44, 46
_DENIM = rgb(0x2C5C9C)
_GREEN, _RED, _BLACK, _PURPLE = rgb(0x00963C), rgb(0xE01828), rgb(0x101420), rgb(0x6A28B4)
# The cards in the pocket: how far each stands out, and the colour of its emblem.
_HAND = ((12, _GREEN), (4, _RED), (0, _BLACK), (4, _PURPLE), (12, _RED))


def draw_logo(scene: Scene, pitch: int, bottom: int, height: int) -> None:
    """With no room for its cards, it is only the pocket."""
    middle = scene.width // 2
    top = (HEADER + bottom + height) // 2 - POCKET_HEIGHT
    for index, (drop, colour) in enumerate(_HAND if height > POCKET_HEIGHT else ()):
        x, y = middle + (index - 2) * pitch - 17, top - HAND_HEIGHT + drop
        scene.box(x, y, 34, 50, WHITE if index % 2 else CREAM, 5)
        scene.sprite(EMBLEMS + index * ENTRY, x + 5, y + 6, colour)
    half = 2 * pitch + 30
    scene.box(middle - half, top, 2 * half, POCKET_HEIGHT, INK, 8)
    scene.box(middle - half, top + 2, 2 * half, POCKET_HEIGHT - 2, _DENIM, 8)
    stitches = scene.atlas.width(STITCHES)
    for x in range(middle - half // stitches * stitches, middle + half - stitches, stitches):
        scene.sprite(STITCHES, x, top + 6, GOLD)
    x = middle - (scene.atlas.width(POCKET) + scene.atlas.width(DECK)) // 2
    scene.sprite(POCKET, x, top + 12, WHITE)
    scene.sprite(DECK, x + scene.atlas.width(POCKET), top + 12, GOLD)


def icon_of(shell: Services, game: str, place: int) -> int:
    """Each game that shows has a place in the sheet, so any number of games can have one."""
    icon = GAME_ICONS + place * ICON_BYTES
    try:
        with shell.device.system.open_data("games/" + game + "/icon.bin") as file:
            file.readinto(memoryview(shell.scene.atlas.data)[icon : icon + ICON_BYTES])
    except OSError:
        return ANY_GAME
    return icon
