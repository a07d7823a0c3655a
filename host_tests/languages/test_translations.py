"""The .po files: ours, a translator's own, and a maker's."""

import json
from struct import unpack_from

import pytest
from babel.messages.pofile import read_po

from pocketdeck.language import tr, tr_count
from pocketdeck_host.commands.cli import main
from pocketdeck_host.languages.choosing import chosen
from pocketdeck_host.languages.library import key_of
from pocketdeck_host.languages.template import TEMPLATE, our_template
from pocketdeck_host.portable.file_names import RESCUE
from pocketdeck_host.sources.package import package_files
from pocketdeck_host.sources.places import PACKAGE
from pocketdeck_host.toolchain.compiler import compiled_package
from pocketdeck_host.toolchain.keying import keyed
from support.handheld import Handheld

FOLDER = PACKAGE / "languages"
POLISH = """msgid ""
msgstr ""
"Language: pl\\n"

msgid "Settings"
msgstr "Opcje gracza ąę Ю"

#, fuzzy
msgid "Golf"
msgstr "Zły"

msgid "Pyramid"
msgstr ""

msgid "Deal {number}"
msgstr "Rozdanie {number}"

msgid "{count} hint"
msgid_plural "{count} hints"
msgstr[0] "jedna rada"
msgstr[1] "{count} rady"
msgstr[2] "{count} rad"

msgid "Pocketdeck could not start. Run pocketdeck flash again."
msgstr "Awaria."
"""


def catalogue(path):
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def speaking(path):
    code, files = chosen(str(path))
    return Handheld(package=package_files() | files, language=code)


@pytest.fixture(scope="module")
def messages():
    return {each.id for each in our_template()}


@pytest.mark.parametrize("name", [TEMPLATE, "de.po", "es.po", "fr.po", "uk.po"])
def test_each_of_ours_has_every_message_and_passes_babels_checks(name, messages):
    """`make translations` brings them up to date."""
    found = catalogue(FOLDER / name)
    assert {each.id for each in found} == messages
    if name != TEMPLATE:
        assert list(found.check()) == []
        assert [
            each.id for each in found if each.fuzzy or not (each.string and all(each.string))
        ] == []


@pytest.mark.parametrize("language", ["de", "es", "fr", "uk"])
def test_the_handheld_finds_every_one_of_its_messages(language):
    Handheld(language=language)
    for each in list(catalogue(FOLDER / f"{language}.po"))[1:]:
        if any(not place.startswith(("page/", "portable/", RESCUE)) for place, _ in each.locations):
            one = tr_count(*each.id, 1) if each.pluralizable else tr(each.id)
            assert one == (each.string[0].format(count=1) if each.pluralizable else each.string)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_one_file_adds_a_language_and_what_it_lacks_is_in_english(tmp_path, encoding):
    path = tmp_path / "my words.po"
    path.write_bytes(POLISH.replace("\n", "\r\n").encode(encoding))
    handheld = speaking(path)
    assert handheld["text"][-4:] == ["Pyramid", "Golf", "Klondike", "Opcje gracza ąę Ю"]
    hints = [tr_count("{count} hint", "{count} hints", count) for count in (1, 22, 25)]
    assert hints == ["jedna rada", "22 rady", "25 rad"]
    mistakes = [tr_count("{count} mistake", "{count} mistakes", count) for count in (1, 22)]
    assert mistakes == ["1 mistake", "22 mistakes"]
    measure = handheld.shell.scene.measure
    assert measure("Ж") == measure("?") < measure("Ю")
    assert "Polski" in handheld.do("choose Settings", "choose Language")["text"]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("ąę", "設定", "line 6: the font has no '設'"),
        ("ąę", "\\t", "line 6: the font has no '\\t'"),
        ("ąę", "{}", "line 6: its placeholders differ"),
        ("ąę", "x" * 60, "line 6: it is over this message's limit of 46"),
        ("Rozdanie {number}", "Rozdanie {numer}", "line 16: its placeholders differ"),
        ("Rozdanie {number}", "Rozdanie", "line 16: its placeholders differ"),
        ("Rozdanie {number}", "{number.real}", "line 16: its placeholders differ"),
        ("{count} rady", "{ile} rady", "line 20: its placeholders differ"),
        ("Awaria", "W" * 14, "line 25: it does not fit the rescue screen"),
        ("Awaria", "WWWWWWW " * 10, "line 25: it does not fit the rescue screen"),
        ('Ю"', "Ю", "line 6: this is not a line of a .po file"),
        ('msgstr "Zły"', 'msgtsr "Zły"', "line 10: this is not a line of a .po file"),
        ('pl\\n"', 'pl\\n"\n"Plural-Forms: nplurals=3; plural=n;\\n"', "line 4: Plural-Forms"),
        ('pl\\n"', 'pl\\n"\n"Plural-Forms: nplurals=3; plural=exit();\\n"', "line 4: Plural-Forms"),
        (POLISH, "", "line 1: it has no messages"),
        (POLISH, "#" * 600_000, "limit"),
    ],
    ids=lambda text: text[:20],
)
def test_a_fault_is_refused_by_file_and_line(tmp_path, capsys, old, new, fault):
    path = tmp_path / "pl.po"
    path.write_text(POLISH.replace(old, new), encoding="utf-8")
    assert main(["build", "--out", str(tmp_path / "out"), "--language", str(path)]) == 1
    error = capsys.readouterr().err
    assert str(path) in error
    assert fault in error
    assert not (tmp_path / "out").exists()


def test_a_makers_game_brings_its_own_words_and_letters(tmp_path, capsys):
    game = tmp_path / "Schwärmer"
    assert main(["new", str(game)]) == 0
    (game / "languages").mkdir()
    entries = {"Turn": "Wenden ½", "Menu": "Nicht unseres", "Schwärmer": "Brummer"}
    text = "".join(f'msgid "{one}"\nmsgstr "{other}"\n' for one, other in entries.items())
    (game / "languages" / "de.po").write_text(text, encoding="utf-8")
    (tmp_path / "script").write_text("state\nstart schwarmer\nstate")
    capsys.readouterr()
    assert main(["replay", str(tmp_path / "script"), "--game", str(game), "--language", "de"]) == 0
    home, table = (json.loads(line)["text"] for line in capsys.readouterr().out.splitlines())
    assert "Brummer" in home
    assert {"Wenden ½", "Menü"} < set(table)


@pytest.mark.parametrize("call", ['tr_count("die", "dice", 1)', "tr_count(*words, 1)"])
@pytest.mark.parametrize(("one", "many"), [("dado", "dados"), ("dado", "dado"), ("die", "die")])
def test_a_makers_plurals_may_be_alike_or_numbered_by_another_rule_than_ours(call, one, many):
    text = 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=n != 1;\\n"\n'
    text += f'msgid "die"\nmsgid_plural "dice"\nmsgstr[0] "{one}"\nmsgstr[1] "{many}"\n'
    files = {"es.po": text, "a.py": "import pocketdeck.language\n" + call}
    files = {"pocketdeck/games/dice/" + name: data.encode() for name, data in files.items()}
    Handheld(package=package_files() | files, language="es")
    assert [tr_count("die", "dice", count) for count in (0, 1, 2)] == [many, one, many]


def test_every_language_of_a_build_asks_for_room_for_the_largest_alphabet():
    """Changing to one with more letters would otherwise need 15 KB of heap in one piece."""
    files = compiled_package("armv6m")
    indexes = [
        unpack_from("<3H", files[f"pocketdeck/languages/{code}.bin"]) for code in ("en", "uk")
    ]
    (room, first, end), (same, first_of_uk, end_of_uk) = indexes
    assert end - first < room == same == end_of_uk - first_of_uk


def test_a_boards_code_has_keys_in_place_of_its_messages():
    source = (
        b'import pocketdeck.language\nx = phrase(\n"A"\n"b"), tr_count("c", "d", tr("e"))\ny = 1'
    )
    one, two, three = map(key_of, ("Ab", "c", "e"))
    assert keyed(source, "x.py").decode().split("\n")[1:] == [
        *(f'x = {one}, tr_count({two}, "", tr({three}))', "", "", "y = 1")
    ]
    files = compiled_package("armv6m")
    holders = [name for name, data in files.items() if b"Beat the computer" in data]
    assert holders == ["pocketdeck/languages/en.bin"]


@pytest.mark.parametrize("language", ["de", "es", "fr", "uk"])
def test_cancel_and_undo_differ_since_one_question_offers_both(language):
    words = catalogue(FOLDER / f"{language}.po")
    assert not any(words["Cancel"].string in form for form in words["Undo {count} move"].string)
