"""The .po files: ours, a translator's own, and a maker's."""

import json
import re
from struct import unpack_from

import polib
import pytest
from babel.messages.pofile import read_po
from PIL import Image, ImageChops, ImageDraw, ImageStat

from pocketdeck.graphics.atlas import BODY, LARGE
from pocketdeck.language import phrase, tr, tr_count
from pocketdeck_host.assets.letters import letter
from pocketdeck_host.assets.sprites import font, level
from pocketdeck_host.commands.cli import main
from pocketdeck_host.gallery.notes import LONGEST_SHORT_MESSAGE
from pocketdeck_host.languages.choosing import chosen
from pocketdeck_host.languages.library import key_of
from pocketdeck_host.languages.template import TEMPLATE, our_template
from pocketdeck_host.portable.errors import UserError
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
    return {(each.msgctxt, each.msgid) for each in our_template()}


@pytest.mark.parametrize("name", [TEMPLATE, "de.po", "es.po", "fr.po", "uk.po"])
def test_each_of_ours_has_every_message_and_passes_babels_checks(name, messages):
    """`make translations` brings them up to date."""
    found = catalogue(FOLDER / name)
    names = {(each.context, each.id[0] if each.pluralizable else each.id) for each in found}
    assert names - {(None, "")} == messages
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
            one = (
                tr_count(*each.id, 1)
                if each.pluralizable
                else tr(phrase(each.id, each.context or ""))
            )
            assert one == (each.string[0].format(count=1) if each.pluralizable else each.string)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_one_file_adds_a_language_and_what_it_lacks_is_in_english(tmp_path, encoding):
    path = tmp_path / "my words.po"
    path.write_bytes(POLISH.replace("\n", "\r\n").encode(encoding))
    handheld = speaking(path)
    assert handheld["text"][-4:] == ["Golf", "Klondike", "FreeCell", "Opcje gracza ąę Ю"]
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
        ('pl\\n"', 'pl\\n"\n"Plural-Forms: nplurals=999999999; plural=0;\\n"', "line 4: Plural"),
        ('msgid "Pyramid"\n', "", "line 12: this line is out of its place"),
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


def own_file(tmp_path, words, header="Language: pl", more="", encoding="utf-8", name="mine.po"):
    path = tmp_path / name
    text = f'msgid ""\nmsgstr "{header}\\n"\n\nmsgid "Settings"\nmsgstr "{words}"\n{more}'
    path.write_bytes(text.encode(encoding))
    return path


@pytest.mark.parametrize(
    ("header", "more"),
    [
        ("PO-Revision-Date: 2026-03-01 10:20:30+0100", ""),
        ("PO-Revision-Date: last Tuesday", ""),
        ("Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;", ""),
        ("Content-Type: text/plain; charset=CHARSET", ""),
        ("Language:", '#, fuzzy\n#~| msgid "Old"\n#~ msgid "Golf"\n#~ msgstr "Stary"\n'),
        ("Language:", "#A note with no space\n"),
    ],
)
def test_what_gettext_reads_is_read(tmp_path, header, more):
    text = speaking(own_file(tmp_path, "Opcje", header, more, name="pl.po"))["text"]
    assert text[-3:] == ["Klondike", "FreeCell", "Opcje"]


@pytest.mark.parametrize(
    ("charset", "words"),
    [("ISO-8859-2", "Zmień układ"), ("KOI8-R", "Настройки"), ("CP1253", "Ρύθμιση")],
)
def test_a_declared_charset_is_believed(tmp_path, charset, words):
    header = f"Language: pl\\nContent-Type: text/plain; charset={charset}"
    assert words in speaking(own_file(tmp_path, words, header, encoding=charset))["text"]


def test_a_file_that_is_not_in_its_charset_is_refused_and_not_garbled(tmp_path):
    with pytest.raises(UserError, match="save it as plain text in UTF-8"):
        speaking(own_file(tmp_path, "Zmień układ", encoding="cp1250"))


@pytest.mark.parametrize(
    ("code", "name"),
    [
        ("es_419", "Español (Latinoamérica)"),
        ("sr@latin", "Srpski (latinica)"),
        ("ca@valencia", "Català (valencia)"),
    ],
)
def test_a_region_or_a_variant_is_a_language_of_its_own(tmp_path, code, name):
    handheld = speaking(own_file(tmp_path, "Ajustos", f"Language: {code}"))
    assert {name, "Español"} < set(handheld.do("choose Ajustos", "choose Language")["text"])
    assert "Ajustos" in handheld.do(f'choose "{name}"', "wait 3000").after_a_power_cut()["text"]


def test_a_file_that_is_named_like_a_locale_is_still_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "Meins" in speaking(own_file(tmp_path, "Meins", "", name="de.UTF-8.po").name)["text"]


@pytest.mark.parametrize("which", [BODY, LARGE])
@pytest.mark.parametrize("character", "ẨỄỖ")
def test_a_tall_letter_is_made_shorter_and_not_cut_off(character, which):
    whole = Image.new("L", (60, 60))
    ImageDraw.Draw(whole).text((10, 10), character, 255, font(14 if which == BODY else 19))
    whole, drawn = whole.crop(whole.point(level).getbbox()), letter(character, which).mask
    shortened = whole.resize(drawn.size, Image.Resampling.BOX)
    assert whole.height > drawn.height
    assert ImageStat.Stat(ImageChops.difference(shortened, drawn)).mean[0] < 12


def test_a_mark_that_stands_out_by_one_row_is_pressed_in():
    whole = Image.new("L", (60, 60))
    ImageDraw.Draw(whole).text((10, 10), "Ấ", 255, font(14))
    whole, drawn = whole.crop(whole.point(level).getbbox()), letter("Ấ", BODY).mask
    assert (whole.width, whole.height - 1) == drawn.size
    cut_off = whole.crop((0, 1, *whole.size))
    changed = ImageChops.difference(cut_off, drawn).getbbox()
    assert changed
    assert changed[3] <= 3  # Only the marks are changed, and not the letter.


def test_a_translator_is_told_what_does_not_fit_and_where(tmp_path, capsys):
    more = 'msgid "Undo"\nmsgstr "Cofnij ostatni ruch"\n'
    more += 'msgid "{count} left"\nmsgid_plural "{count} left"\n'
    more += "".join(f'msgstr[{form}] "Zostało ich {{count}}"\n' for form in range(3))
    path = own_file(tmp_path, "W" * 20, more=more)
    (tmp_path / "script").write_text("state")
    assert main(["replay", str(tmp_path / "script"), "--language", str(path)]) == 0
    notes = capsys.readouterr().err.splitlines()
    assert [note for note in notes if "'Cofnij ostatni ruch'" in note and "klondike" in note]
    assert [note for note in notes if repr("W" * 20) in note and "home" in note]
    assert [note for note in notes if "'Zostało ich 69' runs into" in note]
    assert all(re.search("Cofnij|WWW|Zostało", note) for note in notes)


def test_a_row_has_its_own_word_and_falls_back_on_the_labels(tmp_path):
    assert "Aide" in Handheld("start set", language="fr")["text"]
    assert "Indice" in Handheld("start golf", "press y", language="fr")["text"]
    handheld = speaking(own_file(tmp_path, "Opcje", more='msgid "Hint"\nmsgstr "Rada"\n'))
    assert "Rada" in handheld.do("start golf", "press y")["text"]
    assert handheld.do("choose Hint")["screen"] == "golf"


def test_every_short_message_has_a_note():
    short = [
        each for each in polib.pofile(FOLDER / TEMPLATE) if len(each.msgid) <= LONGEST_SHORT_MESSAGE
    ]
    assert len(short) > 300
    assert [each.msgid for each in short if not each.comment] == []


def test_a_makers_game_brings_its_own_words_and_letters(tmp_path, capsys):
    game = tmp_path / "Schwärmer"
    assert main(["new", str(game)]) == 0
    (game / "languages").mkdir()
    entries = {"Turn": "Wenden ½", "Menu": "Pause ¼", "Schwärmer": "Brummer"}
    text = "".join(f'msgid "{one}"\nmsgstr "{other}"\n' for one, other in entries.items())
    (game / "languages" / "de.po").write_text(text, encoding="utf-8")
    (tmp_path / "script").write_text("state\nstart schwarmer\nstate\nstart golf\nstate")
    capsys.readouterr()
    assert main(["replay", str(tmp_path / "script"), "--game", str(game), "--language", "de"]) == 0
    home, table, golf = (json.loads(line)["text"] for line in capsys.readouterr().out.splitlines())
    assert "Brummer" in home
    assert {"Wenden ½", "Pause ¼"} < set(table)
    assert "Menü" in golf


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
