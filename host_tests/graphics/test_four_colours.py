"""The four-colour deck."""

from itertools import combinations

import pytest
from coloraide import Color

from pocketdeck.solitaire.cards import BLACK, RED
from pocketdeck.solitaire.screens.faces import FREE, PAPERS, Faces
from pocketdeck_host.portable.painter import each_shape
from support.handheld import Handheld
from support.inspected import LEAST_CONTRAST, contrast

ON_WHITE, ON_A_TINT = Faces(34, four_colours=True).inks


def seen(ink, eye):
    colour = Color("srgb", [(ink >> 11) / 31, (ink >> 5 & 63) / 63, (ink & 31) / 31])
    return colour.filter(eye) if eye else colour


@pytest.mark.parametrize("four_colours", [False, True])
def test_every_ink_stands_out_on_every_paper(four_colours):
    inks = Faces(34, four_colours=four_colours).inks
    for look, paper in enumerate(PAPERS):
        assert min(contrast(ink, paper) for ink in inks[look != FREE]) >= LEAST_CONTRAST


@pytest.mark.parametrize("eye", [None, "protan", "deutan"])
def test_the_suits_differ_and_those_that_alternate_differ_most_for_any_eye(eye):
    def apart(one, other):
        return seen(ON_WHITE[one], eye).delta_e(seen(ON_WHITE[other], eye), method="2000")

    assert min(apart(*pair) for pair in combinations(range(4), 2)) > 7
    assert min(apart(black, red) for black in BLACK for red in RED) > max(20, apart(*RED))


@pytest.mark.parametrize("game", ["pyramid", "golf", "klondike", "freecell"])
def test_the_setting_reaches_every_card_of_every_solitaire(game):
    def inks(*lines):
        handheld = Handheld(*lines, f"start {game} deal=3", "wait 3000")
        return {colour for *_, colour, mask, _ in each_shape(handheld.shell.scene.shapes) if mask}

    new_ones = {*ON_WHITE[:2], *ON_A_TINT[:2]}
    assert not inks() & new_ones
    assert len(inks("choose Settings", "choose Four colours") & new_ones) >= 2
