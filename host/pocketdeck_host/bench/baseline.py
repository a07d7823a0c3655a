"""Turns the laptop's scenes into the steps that `on_chip/whole_frame.py` draws."""

import json

from pocketdeck.shell.keys import RIGHT, X
from pocketdeck_host.bench.positions import PYRAMID_DEAL, SET_DEAL
from pocketdeck_host.portable.painter import each_shape, mix
from pocketdeck_host.portable.player import Player
from pocketdeck_host.replaying.replay import new_player
from pocketdeck_host.sources.package import Files


def baseline_steps(width: int) -> Files:
    files = {}
    for game, kind, deal in (("set", "classic", SET_DEAL), ("pyramid", "", PYRAMID_DEAL)):
        player = new_player(width)
        player.start(game, kind, {}, deal)
        player.shell.messages.clear()
        player.shell.draw()
        whole = _steps(player)
        player.hold([RIGHT])
        # A move only draws the new cursor and paints out the old, which flatters the baseline.
        cursors = set(whole) ^ set(_steps(player))
        files[f"{game} whole.steps"] = "".join(whole).encode()
        files[f"{game} cursor.steps"] = "".join(sorted(cursors)).encode()
    player.hold([X])  # Likewise only the card, where it was and where it is.
    before = _steps(player)
    player.wait(30)
    files["slide.steps"] = "".join(sorted(set(before) ^ set(_steps(player)))).encode()
    return files


def _steps(player: Player) -> list[str]:
    scene, steps = player.shell.scene, []
    for left, top, right, bottom, colour, mask, extra in each_shape(scene.shapes):
        width, height = right - left, bottom - top
        step: list[object] = [left, top, width, height, colour, None]
        if mask:
            under = extra if extra != colour else player.shell.screen.background
            palette = "".join(f"{mix(colour, under, level):04x}" for level in range(16))
            rows = [scene.atlas.data[mask + y // 2 * width :][:width] for y in range(height)]
            levels = [
                "".join(f"{pair >> y % 2 * 4 & 15:x}" for pair in rows[y]) for y in range(height)
            ]
            step[4:] = palette, "".join(row + "0" * (width % 2) for row in levels)
        steps.append(json.dumps(step) + "\n")
    return steps
