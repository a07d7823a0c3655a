"""The home screen's pictures: the pocket with its hand of cards, and each game's icon."""

from pocketdeck.graphics.atlas import ENTRY
from pocketdeck.graphics.colours import CREAM, GOLD, INK, WHITE, rgb
from pocketdeck.graphics.scene import Scene
from pocketdeck.shell.layout import HEADER
from pocketdeck.shell.services import Services
from pocketdeck.shell.system import sprites

HAND_HEIGHT, POCKET_HEIGHT = 44, 46
_DENIM = rgb(0x2C5C9C)
# The cards in the pocket: how far each stands out, and the colour of its emblem.
_HAND = ((12, 0x00963C), (4, 0xE01828), (0, 0x101420), (4, 0x6A28B4), (12, 0xE01828))


def draw_logo(scene: Scene, pitch: int, bottom: int, height: int) -> None:
    """With no room for its cards, it is only the pocket."""
    middle = scene.width // 2
    top = (HEADER + bottom + height) // 2 - POCKET_HEIGHT
    for index, (drop, colour) in enumerate(_HAND if height > POCKET_HEIGHT else ()):
        x, y = middle + (index - 2) * pitch - 17, top - HAND_HEIGHT + drop
        scene.box(x, y, 34, 50, WHITE if index % 2 else CREAM, 5)
        scene.sprite(sprites.EMBLEMS + index * ENTRY, x + 5, y + 6, rgb(colour))
    half = 2 * pitch + 30
    scene.box(middle - half, top, 2 * half, POCKET_HEIGHT, INK, 8)
    scene.box(middle - half, top + 2, 2 * half, POCKET_HEIGHT - 2, _DENIM, 8)
    stitches = scene.atlas.width(sprites.STITCHES)
    for x in range(middle - half // stitches * stitches, middle + half - stitches, stitches):
        scene.sprite(sprites.STITCHES, x, top + 6, GOLD)
    x = middle - (scene.atlas.width(sprites.POCKET) + scene.atlas.width(sprites.DECK)) // 2
    scene.sprite(sprites.POCKET, x, top + 12, WHITE)
    scene.sprite(sprites.DECK, x + scene.atlas.width(sprites.POCKET), top + 12, GOLD)


def icon_of(shell: Services, game: str, row: int) -> int:
    """Each row has a place at the end of the sheet, so any number of games can have one."""
    icon = sprites.GAME_ICONS + row * sprites.ICON_BYTES
    try:
        with shell.device.system.open_data("games/" + game + "/icon.bin") as file:
            file.readinto(memoryview(shell.scene.atlas.data)[icon : icon + sprites.ICON_BYTES])
    except OSError:
        return sprites.ANY_GAME
    return icon
