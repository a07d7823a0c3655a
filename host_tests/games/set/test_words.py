from itertools import product

from pocketdeck.games.set.cards import third
from pocketdeck.games.set.words import why_a_set, why_not_a_set
from support.handheld import Handheld, not_a_set


def test_every_objection_says_not_a_set_and_fits_one_line():
    scene = Handheld().shell.scene
    threes = [[0, a, b] for a, b in product(range(1, 81), repeat=2) if b not in (a, third(0, a))]
    objections = {why_not_a_set(three, palette) for three in threes for palette in (0, 1)}
    assert all(words.startswith("Not a SET: ") for words in objections)
    assert max(map(scene.measure, objections)) <= 238


def test_a_reason_names_what_is_the_same_and_what_differs():
    cards = [int(name, 3) for name in ("1012", "1110", "1211")]
    assert why_a_set(cards, 0) == [
        "2 on each",
        "Colours differ",
        "All striped",
        "Shapes differ",
    ]


def test_the_pause_shows_the_last_set_even_after_a_power_cut():
    handheld = Handheld("start set classic deal=12", "press y")
    assert "Last SET" not in handheld["text"]
    handheld.do("press y", "pick 1101 2111 0121", "wait 600").pick(not_a_set(handheld["cards"]))
    text = handheld.do("wait 3000").after_a_power_cut().do("press a")["text"]
    assert {"Last SET", "Numbers differ", "All green", "Shadings differ", "All squiggle"} < set(
        text
    )
