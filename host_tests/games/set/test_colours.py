from itertools import combinations
from pathlib import Path

import pytest
from coloraide import Color

from pocketdeck.games.set.screens.faces import PALETTES, SIZES, Faces
from pocketdeck.graphics.scene import Scene
from pocketdeck_host.portable.fakes import FakeDisplay
from pocketdeck_host.portable.painter import paint
from pocketdeck_host.replaying.pictures import picture

VISIONS = {"Usual": None, "Protanopia": "protan", "Deuteranopia": "deutan", "Tritanopia": "tritan"}


def as_seen(rgb565, vision):
    colour = Color("srgb", [(rgb565 >> 11) / 31, (rgb565 >> 5 & 63) / 63, (rgb565 & 31) / 31])
    return colour.filter(vision, method="brettel").fit("srgb", method="clip") if vision else colour


def least_distance(palette, vision):
    inks = [as_seen(ink, vision) for ink in palette]
    return min(first.delta_e(second, method="2000") for first, second in combinations(inks, 2))


def face(card, size, palette=0, signs=False):
    display = FakeDisplay(*SIZES[size][:2], paint)
    scene, faces = Scene(display), Faces(size, {"palette": palette, "signs": signs})
    scene.atlas.use(faces.sheet)
    scene.clear(0xFFFF)
    scene.layer(1, 0)
    faces.draw(scene, card, 0, 0)
    scene.show()
    return picture(display.pixels, display.width).convert("L")


@pytest.mark.parametrize("vision", VISIONS.values())
def test_the_colour_blind_palette_is_far_apart_and_stands_out_from_the_card(vision):
    assert least_distance(PALETTES[1], vision) > 30
    assert min(as_seen(ink, vision).contrast("white") for ink in PALETTES[1]) > 2.9


def test_the_manual_gives_the_distances():
    manual = (Path(__file__).parents[3] / "docs/rulings.md").read_text(encoding="utf-8")
    for name, vision in VISIONS.items():
        original, colour_blind = (least_distance(palette, vision) for palette in PALETTES)
        assert f"| {name} | {original:.0f} | {colour_blind:.0f} |" in manual


@pytest.mark.parametrize("size", SIZES)
def test_with_signs_all_81_cards_differ_even_in_black_and_white(size):
    def ink_or_paper(card):
        return face(card, size, signs=True).point(lambda grey: grey < 250).tobytes()

    def sign(card):
        return face(card, size, signs=True).point(lambda grey: grey < 40).tobytes()

    assert len({ink_or_paper(card) for card in range(81)}) == 81
    assert len({sign(9 * colour + 6) for colour in range(3)}) == 3


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("shape", range(3))
def test_stripes_cannot_be_taken_for_solid_or_outlined(size, shape):
    solid, striped, outlined = (face(18 + 3 * shading + shape, size, 1) for shading in range(3))
    inside = [
        grey
        for full, grey, empty in zip(
            solid.tobytes(), striped.tobytes(), outlined.tobytes(), strict=True
        )
        if full < 30 and empty == 255
    ]
    assert 0.25 < sum(grey < 30 for grey in inside) / len(inside) < 0.45
    assert sum(grey == 255 for grey in inside) / len(inside) > 0.55
