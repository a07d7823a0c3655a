"""Reads a gettext .po file, and refuses one that a handheld could not show."""

import gettext
import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from pathlib import Path, PurePath

import polib
from babel import UnknownLocaleError
from babel.messages.plurals import get_plural

from pocketdeck.language import COUNTS
from pocketdeck_host.assets.letters import can_draw
from pocketdeck_host.assets.rescue_type import fits_the_screen
from pocketdeck_host.files.textfiles import decode_text, read_bytes
from pocketdeck_host.languages.codes import code_from, language_of
from pocketdeck_host.languages.messages import rescue_messages
from pocketdeck_host.portable.errors import UserError

_LARGEST_BYTES = 500_000
_MOST_FORMS = 6  # As in Arabic. No language has more.
_LINE = re.compile(r'(#.*|((msgctxt|msgid|msgid_plural|msgstr(\[\d\])?)\s+)?"(\\.|[^"\\])*")?')
_RULE = re.compile(r"nplurals *= *(\d{1,9}) *; *plural *=([^;]*);?")
_PLACEHOLDER = re.compile(r"\{\w+\}|[{}]")


@dataclass(frozen=True)
class Translation:
    code: str
    forms: bytes  # The plural form of each count.
    words: dict[str, tuple[str, ...]]  # The forms of each message that is translated.


def po_text(path: str | Path) -> str:
    data = read_bytes(path, _LARGEST_BYTES)
    return decode_text(data, str(path), polib.detect_encoding(data))


@cache
def read_translation(text: str, path: str) -> Translation:
    """An entry that is empty or marked fuzzy is left out, and so shows in English."""
    lines = unicodedata.normalize("NFC", text).split("\n")
    catalogue = parsed(lines, path)
    code = code_from(catalogue.metadata.get("Language", "")) or code_from(PurePath(path).stem)
    if not code:
        raise UserError(f"{path} names no language; call it by its code, such as it.po or pt_BR.po")
    forms, count = _plural_forms(catalogue, code, lines, path)
    words = {}
    for entry in catalogue.translated_entries():
        english = tuple(filter(None, (entry.msgid, entry.msgid_plural)))
        translated = tuple(form for _, form in sorted(entry.msgstr_plural.items()))
        translated = translated or (entry.msgstr,)
        if fault := english and _fault(english, translated, count):
            raise UserError(f"{path}, line {_line_of(entry, lines)}: {fault}")
        words[entry.msgid_with_context] = translated
    return Translation(code, forms, words)


def parsed(lines: list[str], path: str) -> polib.POFile:
    for number, line in enumerate(lines, 1):
        if not _LINE.fullmatch(line.strip()):  # For a missing quote, polib would drop a letter.
            raise UserError(f"{path}, line {number}: this is not a line of a .po file; mend it")
    try:  # gettext needs no space after the # of a comment.
        catalogue = polib.pofile(re.sub(r"(?m)^#(?=[^\s#.:,|~])", "# ", "\n".join(lines)))
    except OSError as error:
        line = re.sub(r"\D", "", str(error))
        raise UserError(f"{path}, line {line}: this line is out of its place; mend it") from None
    if not catalogue:
        raise UserError(f"{path}, line 1: it has no messages; start from pocketdeck.pot")
    return catalogue


def _plural_forms(
    catalogue: polib.POFile, code: str, lines: list[str], path: str
) -> tuple[bytes, int]:
    """By the file's own rule, or else by Babel's for the language."""
    stated = [at for at, line in enumerate(lines, 1) if re.search(r"nplurals *= *\d", line)]
    rule = _RULE.fullmatch(catalogue.metadata.get("Plural-Forms", "") if stated else _usual(code))
    place = f"{path}, line {[*stated, 1][0]}"
    try:
        forms = bytes(map(gettext.c2py(rule[2].strip()), range(COUNTS))) if rule else b""
    except (ValueError, ArithmeticError):
        forms = b""
    if not (rule and forms and max(forms) < int(rule[1]) <= _MOST_FORMS):
        raise UserError(f"{place}: Plural-Forms is no rule for 1 to {_MOST_FORMS} forms; mend it")
    return forms, int(rule[1])


def _usual(code: str) -> str:
    try:
        return get_plural(code.partition("@")[0]).plural_forms
    except (UnknownLocaleError, ValueError):
        return _usual(language_of(code) if language_of(code) != code else "en")


def _fault(english: tuple[str, ...], translated: tuple[str, ...], count: int) -> str:
    wanted, longest = set(_PLACEHOLDER.findall(english[-1])), 2 * len(english[-1]) + 30
    if len(translated) != (count if english[1:] else 1):
        return f"it has {len(translated)} forms, and must have {count if english[1:] else 1}"
    for form in translated:
        found = set(_PLACEHOLDER.findall(form))
        if found - wanted or (wanted - found and not english[1:]):  # "One" may be spelt out.
            names = " and ".join(sorted(wanted)) or "no braces"
            return f"its placeholders differ from the English, which has {names}"
        if len(form) > longest:
            return f"it is over this message's limit of {longest} characters; shorten it"
        for character in form.replace("\n", ""):
            if not can_draw(character):
                return f"the font has no {character!r} (U+{ord(character):04X}); use another letter"
        if english[0] in rescue_messages().values() and not fits_the_screen(form):
            return "it does not fit the rescue screen; use fewer words, or shorter ones"
    return ""


def _line_of(entry: polib.POEntry, lines: list[str]) -> int:
    """That of its msgstr."""
    first = entry.linenum or 1
    later = enumerate(lines[first:], first + 1)
    return next((at for at, line in later if line.lstrip().startswith("msgstr")), first)
