"""The rescue screen speaks the player's language, and English when it cannot."""

from functools import cache

import pytest

from pocketdeck_host.install.shared.saves import encode
from pocketdeck_host.languages.choosing import with_language
from pocketdeck_host.languages.messages import rescue_messages
from pocketdeck_host.languages.rescue import rescue_words
from pocketdeck_host.portable.file_names import RESCUE_WORDS
from pocketdeck_host.sources.package import package_files
from pocketdeck_host.toolchain.build import write_tree
from support.rescue import shows_rescue


@cache
def words_file(first=None):
    return rescue_words(with_language(None, first) or package_files())


def settings(sequence, **values):
    return encode(sequence, values)


@pytest.fixture
def rescued(stand_in, tmp_path):
    def run(files, key="damaged", board="waveshare_lcd_1_3", **changes):
        write_tree({RESCUE_WORDS: words_file()} | files, tmp_path)
        chip = stand_in(board, **changes)
        chip.interpreter.broken["pocketdeck_loader"] = SystemExit(key)
        chip.run_to_the_repl()
        assert chip.printed == [rescue_messages()[key]]
        return chip.panel.picture()

    return run


@pytest.mark.parametrize("code", ["de", "es", "fr", "uk"])
@pytest.mark.parametrize("board", ["waveshare_lcd_1_3", "pico_display_2"])
def test_every_message_is_shown_whole(rescued, code, board):
    for key in rescue_messages():
        picture = rescued({"saves/settings/a": settings(1, language=code)}, key, board)
        assert shows_rescue(picture, key, code), key


@pytest.mark.parametrize(
    ("a", "b", "code"),
    [
        (None, None, "es"),
        (settings(9, language="de"), settings(10, language="uk"), "uk"),
        (settings(11, language="de"), settings(10, language="uk"), "de"),
        (settings(11, language="de")[:-3], settings(10, language="uk"), "uk"),
        (b"\xff", settings(2, sound=False), "es"),
        (settings(1, language="it"), None, "es"),
    ],
    ids=["new", "b is newer", "a is newer", "a is cut", "never chosen", "not installed"],
)
def test_the_latest_choice_stands_or_else_the_builds(rescued, a, b, code):
    saves = {"saves/settings/" + copy: data for copy, data in (("a", a), ("b", b)) if data}
    assert shows_rescue(rescued(saves | {RESCUE_WORDS: words_file("es")}), "damaged", code)


def test_it_is_english_by_choice_and_when_the_translation_cannot_be_had(rescued, tmp_path):
    english = rescued({})
    assert english.getbbox()
    german = {"saves/settings/a": settings(1, language="de")}
    assert rescued(german) != english
    assert rescued(german | {RESCUE_WORDS: words_file()[:900]}) == english
    chosen = {"saves/settings/a": settings(1, language="en"), RESCUE_WORDS: words_file("es")}
    assert rescued(chosen) == english

    partial = tmp_path / "it.po"
    partial.write_text(f'msgid "{rescue_messages()["old"]}"\nmsgstr "È vecchio."\n', "utf-8")
    italian = {"saves/settings/a": settings(1), RESCUE_WORDS: words_file(str(partial))}
    assert rescued(italian) == english
    assert rescued(italian, "old") != rescued({}, "old")
