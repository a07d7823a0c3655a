"""Reads a gettext .po file, and refuses one that a handheld could not show."""

import gettext
import io
import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from pathlib import PurePath

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import PoFileError, read_po

from pocketdeck.language import COUNTS
from pocketdeck_host.assets.letters import can_draw
from pocketdeck_host.assets.rescue_type import fits_the_screen
from pocketdeck_host.languages.messages import rescue_messages
from pocketdeck_host.portable.errors import UserError

LARGEST_BYTES = 500_000
_CODE = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{2,4}))?", re.IGNORECASE)
_LINE = re.compile(r'(#.*|((msgctxt|msgid|msgid_plural|msgstr(\[\d\])?)\s+)?"(\\.|[^"\\])*")?')
_PLACEHOLDER = re.compile(r"\{\w+\}|[{}]")
_LONGEST_NAME = 20


@dataclass(frozen=True)
class Translation:
    code: str
    forms: bytes  # The plural form of each count.
    words: dict[str, tuple[str, ...]]  # The forms of each message that is translated.


def code_from(text: str) -> str:
    """As in `de` or `pt_BR`. Empty if it is no such thing."""
    found = _CODE.fullmatch(text.strip())
    return "_".join(filter(None, (found[1].lower(), (found[2] or "").upper()))) if found else ""


@cache
def names_of(code: str) -> tuple[str, str]:
    """In English, and in the language itself."""
    try:
        locale = Locale.parse(code)
    except (UnknownLocaleError, ValueError):
        return code, code
    english, own = locale.english_name or code, locale.display_name or code
    own = own if all(map(can_draw, own)) else english
    return english, own[0].upper() + own[1:_LONGEST_NAME]


@cache
def read_translation(text: str, path: str) -> Translation:
    """An entry that is empty or marked fuzzy is left out, and so shows in English."""
    lines = unicodedata.normalize("NFC", text).split("\n")
    catalogue = _parsed(lines, path)
    header = re.search(r'^\s*"Language: *([^\\"]*)', text, re.MULTILINE)
    code = code_from(header[1] if header else "") or code_from(PurePath(path).stem)
    if not code:
        raise UserError(f"{path} names no language; call it by its code, such as it.po or pt_BR.po")
    forms, count = _plural_forms(catalogue, code, lines, path)
    words = {}
    for entry in catalogue:
        english, translated = _forms(entry.id), _forms(entry.string or "")
        if entry.id and not entry.fuzzy and all(translated):
            if fault := _fault(english, translated, count):
                raise UserError(f"{path}, line {_line_of(entry, lines)}: {fault}")
            words[english[0]] = translated
    return Translation(code, forms, words)


def _parsed(lines: list[str], path: str) -> Catalog:
    for number, line in enumerate(lines, 1):
        if not _LINE.fullmatch(line.strip()):  # Babel would let a missing quote pass.
            raise UserError(f"{path}, line {number}: this is not a line of a .po file; mend it")
    try:
        catalogue = read_po(io.StringIO("\n".join(lines)), abort_invalid=True)
    except PoFileError as error:
        cause = str(error).rpartition(" on ")[0]
        raise UserError(f"{path}, line {error.lineno + 1}: {cause}; mend it") from None
    except (ValueError, LookupError) as error:
        raise UserError(f"{path}, line 1: its header cannot be read ({error}); mend it") from None
    if not len(catalogue):
        raise UserError(f"{path}, line 1: it has no messages; start from pocketdeck.pot")
    return catalogue


def _plural_forms(catalogue: Catalog, code: str, lines: list[str], path: str) -> tuple[bytes, int]:
    """By the file's own rule, or else by Babel's for the language."""
    stated = [at for at, line in enumerate(lines, 1) if re.search(r"nplurals *= *\d", line)]
    rules = catalogue if stated else Catalog(code)
    try:
        forms = bytes(map(gettext.c2py(rules.plural_expr), range(COUNTS)))
    except (ValueError, ArithmeticError):
        forms = b""
    if not forms or max(forms) >= rules.num_plurals:
        raise UserError(f"{path}, line {[*stated, 1][0]}: Plural-Forms is not a rule; mend it")
    return forms, rules.num_plurals


def _forms(text: object) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, (tuple, list)) else (str(text),)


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


def _line_of(entry: Message, lines: list[str]) -> int:
    """That of its msgstr."""
    later = enumerate(lines[entry.lineno or 0 :], (entry.lineno or 0) + 1)
    return next((at for at, line in later if line.lstrip().startswith("msgstr")), entry.lineno or 1)
