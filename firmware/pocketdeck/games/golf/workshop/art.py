"""Golf's icon: a flag in its hole."""

from pocketdeck_host.assets.sprites import Canvas, Sprite


def sheets() -> dict[str, list[Sprite]]:
    canvas = Canvas(20, 16).box(6, 0, 2, 14, 0).polygon([(8, 0), (17, 4), (8, 8)])
    return {"icon.bin": [canvas.box(1, 13, 12, 3, 1.5).disc(16.5, 13.8, 2.2).sprite()]}
