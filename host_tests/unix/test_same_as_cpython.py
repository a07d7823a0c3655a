import json
import random
from zlib import crc32

import pytest

from pocketdeck_host.gallery.tour import tour
from pocketdeck_host.replaying.replay import new_player, replay
from support.handheld import Handheld

MODES = ("classic", "timed", "puzzle", "arcade deck=one", "arcade deck=endless", "practice")
SKILLS = ("beginner", "intermediate", "advanced", "expert")


def check(unix, folder, lines, width):
    player, expected = new_player(width), []
    pixels = player.device.display.pixels
    replay(lines, "", player, expected.append, lambda name: expected.append([name, crc32(pixels)]))
    (folder / "script").write_text("\n".join(lines))
    assert len(expected) > 50
    assert unix.run("replay", folder / "script", width) == json.loads(json.dumps(expected))


@pytest.mark.parametrize(
    ("width", "palette", "language"),
    [(240, "original", "English"), (320, "signs", "English"), (240, "original", "Ukrainian")],
)
def test_every_screen_has_the_same_state_and_pixels(unix, tmp_path, width, palette, language):
    handheld = Handheld(
        "choose Settings", "choose Language", f"choose {language}", "press b", width=width
    )
    handheld.shoot = lambda name: None
    tour(handheld, palette)
    lines = [f"{line}\nstate" if line.startswith("shot") else line for line in handheld.script]
    check(unix, tmp_path, "\n".join(lines).split("\n"), width)


@pytest.mark.parametrize("features", [4, 3])
def test_every_game_and_skill_of_set_plays_the_same(unix, tmp_path, features):
    handheld, chance = Handheld(), random.Random(features)
    for mode in MODES:
        for skill in SKILLS:
            handheld.do(f"start set {mode} skill={skill} features={features} autohint=on")
            handheld.take_sets(2, 900)
            keys = " ".join(chance.choices(["a", "right", "down", "up+down"], k=6))
            handheld.do("state", "press x", "state", "press " + keys, "wait 21000", "state")
    check(unix, tmp_path, handheld.script, 240)


def test_a_letter_that_the_type_lacks_is_one_question_mark_on_both(unix):
    texts, scene = ("éW", "Wé", "♠i🂡W"), Handheld().shell.scene
    expected = [scene.measure(text) for text in ("?W", "W?", "?i?W")]
    assert unix.run("measure", *texts) == expected == [scene.measure(text) for text in texts]
