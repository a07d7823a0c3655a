"""Choosing a language, and all that must not depend on the choice."""

import json

import pytest

from pocketdeck.language import LANGUAGE, tr_count
from pocketdeck_host.commands.cli import main
from pocketdeck_host.gallery.tour import tour
from pocketdeck_host.install.shared.saves import encode
from pocketdeck_host.languages.choosing import chosen, with_language
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.portable.fakes import MemoryStorage
from pocketdeck_host.portable.links import link_of
from support.handheld import Handheld

TO_UKRAINIAN = ("choose Settings", "choose Language", "choose Ukrainian")


def test_each_language_is_listed_by_its_own_name_behind_pictures():
    handheld = Handheld()
    assert all(item.icon for item in handheld.screen.items)
    rows = handheld.do("choose Settings").screen.items
    assert [item.label for item in rows if item.icon] == ["Language"]
    names = ["English", "Deutsch", "Español", "Français", "Українська"]
    assert handheld.do("choose Language")["text"][-5:] == names
    assert handheld.do("choose Français", "choose Language")["text"][-5:] == names
    assert handheld.screen.index == 3


def test_the_choice_shows_at_once_is_saved_and_outlives_a_factory_reset():
    handheld = Handheld(*TO_UKRAINIAN)
    assert "Налаштування" in handheld["text"]
    handheld.do("choose Sound", "choose Factory reset", "choose Erase all", "wait 3000")
    fresh = handheld.after_a_power_cut()
    assert "Піраміда" in fresh["text"]
    assert fresh.shell.settings["sound"]


@pytest.mark.parametrize("saved", ["it", "list", "../games/set/icon", "\0", "x" * 5000])
def test_a_saved_language_that_is_not_installed_gives_english_and_is_kept(saved):
    storage = MemoryStorage()
    storage.files["settings/a"] = encode(1, {"language": saved})
    handheld = Handheld("press a a", storage=storage)
    assert handheld.state("mode", "screen") == ("classic", "set")
    assert "You" in handheld["text"]
    assert handheld.shell.settings["language"] == saved


def test_the_whole_tour_leaves_the_same_saves_links_and_tunes_in_any_language():
    def toured(language):
        handheld, links = Handheld(language=language), []
        handheld.shoot = lambda name: links.append(link_of(handheld.shell))
        tour(handheld)
        return handheld.do("wait 3000").storage.files, links, handheld.tones

    assert toured("uk") == toured("en")


@pytest.mark.parametrize(
    ("language", "counts", "expected"),
    [
        ("en", (0, 1, 2, 21), "hints hint hints hints"),
        ("fr", (0, 1, 2, 1000), "aide aide aides aides"),
        ("uk", (1, 2, 5, 11, 21, 112), "підказка підказки підказок підказок підказка підказок"),
        ("uk", (0, 201, 211, 1024, 1_000_000), "підказок підказка підказок підказки підказок"),
    ],
)
def test_each_language_has_its_own_plurals(language, counts, expected):
    Handheld(language=language)
    found = [tr_count("{count} hint", "{count} hints", count) for count in counts]
    assert found == [
        f"{count} {word}" for count, word in zip(counts, expected.split(), strict=True)
    ]


def test_replay_takes_english_labels_shows_the_language_and_does_not_save_it(tmp_path, capsys):
    script = tmp_path / "script"
    script.write_text("start pyramid\npress y\nchoose Pyramid menu\nstate\n")
    words = ["replay", str(script), "--saves", str(tmp_path / "saves")]
    for more, title in ((["--language", "de"], "Pyramide"), ([], "Pyramid")):
        assert main(words + more) == 0
        assert json.loads(capsys.readouterr().out)["text"][0] == title
    assert LANGUAGE.code == "en"


@pytest.mark.parametrize("word", ["de", "DE", "de-AT", "de_DE.UTF-8", "German", "deutsch"])
def test_a_language_may_be_named_as_people_name_it(word):
    assert chosen(word) == ("de", {})


@pytest.mark.parametrize(("word", "fault"), [("it", "use en, de, es"), ("it.po", "does not exist")])
def test_a_language_that_there_is_not_is_refused(word, fault):
    with pytest.raises(UserError, match=fault):
        chosen(word)


def test_a_build_is_changed_only_for_a_language_that_is_not_english():
    assert with_language(None, None) is with_language(None, "en") is None
    assert with_language(None, "uk")["pocketdeck/__init__.py"].endswith(b"LANGUAGE = 'uk'\n")
