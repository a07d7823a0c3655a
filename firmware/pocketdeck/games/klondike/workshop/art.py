"""Klondike's icon: a king's crown."""

from pocketdeck_host.assets.sprites import Canvas, Sprite


def sheets() -> dict[str, list[Sprite]]:
    canvas = Canvas(20, 16).polygon(
        [(2, 3), (6.5, 8), (10, 1), (13.5, 8), (18, 3), (16, 12), (4, 12)]
    )
    for x, y in ((2, 3), (10, 1.8), (18, 3)):
        canvas.disc(x, y, 1.7)
    return {"icon.bin": [canvas.box(4, 13, 12, 2.5, 1).sprite()]}
