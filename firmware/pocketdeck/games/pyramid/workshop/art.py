"""Pyramid's icon."""

from pocketdeck_host.assets.sprites import Canvas, Sprite


def sheets() -> dict[str, list[Sprite]]:
    canvas = Canvas(20, 16)
    for row, (top, height) in enumerate(((0, 4), (5, 5), (11, 5))):
        for index in range(row + 1):
            canvas.box(7 - 3.5 * row + 7 * index, top, 6, height, 1)
    return {"icon.bin": [canvas.sprite()]}
