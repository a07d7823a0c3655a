"""Every screen in every language: it fits, it can be read, and none of it is left in English."""

import re
from itertools import combinations

import pytest

from pocketdeck.games.set import words
from pocketdeck.games.set.cards import third
from pocketdeck.shell.widgets.pages import Pages
from pocketdeck_host.gallery.tour import seldom_seen, tour, troubles
from support.inspected import Inspected, contrast
from support.screens import screen_names

LANGUAGES = ("en", "de", "es", "fr", "uk")
# Names, board-file keys, what the interpreter says, and the list of languages.
NEVER_TRANSLATED = """SET USB BGR INVERT MIRROR ROTATION OFFSET SPI HZ Pocketdeck pocketdeck backup
Drivers fake ZeroDivisionError Language English Deutsch Espa ol Fran ais"""


def latin_words(handheld):
    return set(re.findall("[A-Za-z]{2,}", " ".join(handheld.shown))) - set(NEVER_TRANSLATED.split())


@pytest.mark.parametrize("width", [240, 320])
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_fits_has_its_letters_and_stands_out(language, width):
    toured, other = (Inspected(width, False, language=language) for _ in range(2))
    seldom_seen(other)
    tour(toured, "original" if width == 240 else "signs")
    troubles(toured)
    assert toured.faults | other.faults == set()
    assert toured.names == screen_names()
    if language == "uk":
        assert latin_words(toured) | latin_words(other) == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_of_set_fits_the_lesson_and_the_pause(language):
    measure = Inspected(240, False, language=language).shell.scene.measure
    features = [(card, which, p) for card in range(81) for which in range(4) for p in (0, 1)]
    assert max(measure(words.wording(*each, words.NEEDED)) for each in features) <= 140
    sets = [[first, second, third(first, second)] for first, second in combinations(range(81), 2)]
    reasons = {each for cards in sets for p in (0, 1) for each in words.why_a_set(cards, p)}
    assert [each for each in reasons if measure(each) > 116] == []


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", "Not a SET: 2 green, 1 purple"),
        ("de", "Kein SET: 2 grüne, 1 lila"),
        ("es", "No es SET: 2 verdes, 1 morada"),
        ("fr", "Pas un SET\u00a0: 2 vertes, 1 violette"),
        ("uk", "Не SET: 2 зелені, 1 фіолетова"),
    ],
)
def test_a_reason_agrees_in_gender_and_number(language, expected):
    Inspected(240, False, language=language)
    assert words.why_not_a_set([int(name, 3) for name in ("0100", "0200", "0111")], 0) == expected


def test_the_inspection_sees_each_kind_of_fault():
    handheld = Inspected(240, False, language="uk")
    usual = handheld.screen.draw

    def draw(scene):
        usual(scene)
        if scene.layer(40, 0):
            scene.text("Never extracted", 20, 2, 200, 0x4208)
            scene.text("ß", 30, 10, 20, 0xFFFF)
            for _ in range(290):
                scene.box(0, 0, 1, 1, 0)

    handheld.screen.draw = draw
    handheld.shoot("home")
    for fault in ("overlaps ß", "ß has no glyph", "has a contrast of", "no shapes left"):
        assert fault in " ".join(handheld.faults)
    assert latin_words(handheld) == {"Never", "extracted"}
    assert contrast(0, 0xFFFF) == pytest.approx(21)


@pytest.mark.parametrize("width", [240, 320])
def test_a_long_page_of_help_breaks_itself_and_loses_no_word(width):
    handheld, text = Inspected(width, False), " ".join(f"word{number}" for number in range(150))
    pages = [("One", text + "\n\nThe end.", lambda scene, y: 60), ("Two", "Short.", None)]
    handheld.shell.open(Pages(handheld.shell, "Help", pages))
    handheld.do("wait 1")
    read, leaves = [], len(handheld.screen.leaves)
    for leaf in range(leaves):
        assert f"{leaf + 1}/{leaves}" in handheld["text"]
        read += " ".join(handheld.do("shot page")["text"]).split()
        handheld.do("press down")
    assert [word for word in read if word.startswith("word")] == text.split()
    assert {"end.", "Short."} < set(read)
    assert handheld.faults == set()


def test_a_message_of_several_lines_is_all_there_at_once():
    handheld = Inspected(240, False, language="de").do("start set practice deal=12")
    text = handheld.do("press x x x")["text"]
    assert text[-2:] == ["1, 2 und 3. Alle grün", "3 Füllungen. Nur Wellen"]
