"""FreeCell's icon: four cells, of which one is taken."""

from pocketdeck_host.assets.sprites import Canvas, Sprite


def sheets() -> dict[str, list[Sprite]]:
    canvas = Canvas(20, 16)
    for x, y in ((2, 0), (11, 0), (2, 9), (11, 9)):
        canvas.box(x, y, 7, 7, 1.5)
        if (x, y) != (2, 0):
            canvas.box(x + 1.5, y + 1.5, 4, 4, 0.5, 0)
    return {"icon.bin": [canvas.sprite()]}
