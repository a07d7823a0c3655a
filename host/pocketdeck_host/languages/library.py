"""Makes the file of each language, in the format that docs/languages.md gives."""

import ast
import json
import re
import struct
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, cached_property
from itertools import accumulate
from pathlib import PurePosixPath
from tokenize import TokenError
from typing import Any
from zlib import crc32

from pocketdeck import language
from pocketdeck.games import BUILT_IN, GAMES
from pocketdeck.graphics.atlas import SHEET_ROOM
from pocketdeck.language import ENGLISH
from pocketdeck_host.assets.letters import ENGLISH_HEADLINES, body_letters, can_draw, large_type
from pocketdeck_host.languages.codes import names_of
from pocketdeck_host.languages.messages import Message, messages_in
from pocketdeck_host.languages.translation import Translation, read_translation
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.sources.package import is_a_makers, makers_titles

FOLDER = "pocketdeck/languages/"
_IN_ANY_SCORE = " 0123456789-:."
_MOST_LETTER_BYTES = 12_000
_MOST_BYTES = 0xFFFF
_AS_WRITTEN = Translation(ENGLISH, bytes(language.COUNTS), {})


def key_of(message: str) -> int:
    return crc32(message.encode()) & language.KEY_BITS


class Library:
    def __init__(self, files: dict[str, bytes], is_keyed: bool = False) -> None:
        """`files` are sources by path. If the code `is_keyed`, it has no English of its own."""
        self._files, self._is_keyed = files, is_keyed
        own = [PurePosixPath(path).stem for path in files if _is_po(path) and FOLDER in path]
        self.codes = list(dict.fromkeys([ENGLISH, *sorted(own)]))

    def files(self) -> dict[str, bytes]:
        """Each begins with the room that the largest alphabet among them needs."""
        made = {language.path_of(code): self._compiled(code) for code in self.codes}
        room = max((data[:2] for data in made.values()), key=lambda size: size[::-1])
        made = {path: room + data[2:] for path, data in made.items()}
        made[language.LIST] = self.read(language.LIST) or b""
        return {"pocketdeck/" + path: data for path, data in made.items()}

    def read(self, path: str) -> bytes | None:
        """`path` is in the package."""
        if path == language.LIST:
            rows = [[code, *names_of(code)] for code in self.codes]
            return json.dumps(rows, ensure_ascii=False).encode()
        code = PurePosixPath(path).stem
        return self._compiled(code) if code in self.codes else None

    @cached_property
    def first(self) -> str:
        """The language of a new board."""
        settings: dict[str, Any] = {}
        exec(self._files["pocketdeck/__init__.py"], settings)  # The build wrote it.
        return str(settings["FIRST_LANGUAGE"])

    def translation(self, code: str) -> Translation:
        """Ours, with what makers' games add to it."""
        main = self._ours(code)
        theirs = [each for words in self._makers_words(code).values() for each in words.items()]
        return Translation(code, main.forms, dict(theirs) | main.words)

    def _ours(self, code: str) -> Translation:
        ours = self._files.get(f"{FOLDER}{code}.po")
        return read_translation(ours.decode(), f"{code}.po") if ours else _AS_WRITTEN

    def _makers_words(self, code: str) -> dict[str, dict[str, tuple[str, ...]]]:
        """By game, and with the plural forms numbered as ours are."""
        main = self._ours(code)
        by_game: dict[str, dict[str, tuple[str, ...]]] = {}
        for path in [path for path in self._files if _is_po(path) and is_a_makers(path)]:
            each = read_translation(self._files[path].decode(), path)
            theirs = dict(zip(main.forms[::-1], each.forms[::-1], strict=True))
            order = [theirs.get(form, 0) for form in range(max(main.forms) + 1)]
            words = by_game.setdefault(PurePosixPath(path).parts[2], {})
            for one, forms in each.words.items() if each.code == code else ():
                words[one] = tuple(forms[at] for at in order) if forms[1:] else forms
        return by_game

    def _compiled(self, code: str) -> bytes:
        translation, by_game = self.translation(code), self._makers_words(code)
        is_needed = self._is_keyed or translation.words
        messages = [each for each in self._messages if is_needed or each.context]
        # The source may not show us a message, or that it is a plural.
        texts = _texts([one for words in by_game.values() for one in words], translation)
        texts |= {each.name: _text(each, translation) for each in messages}
        records = [(english, 0, text) for english, text in texts.items()]
        for game, words in by_game.items():  # While a game is open, its own words come first.
            own = _texts(words, Translation(code, translation.forms, words))
            records += [(one, key_of(game), own[one]) for one in own if own[one] != texts[one]]
        names = "".join(names_of(each)[1] for each in self.codes)
        uses = Counter("".join([names, *(text for _, _, text in records), *self._makers_letters]))
        letters = "".join(sorted(uses, key=lambda each: (-uses[each], each)))
        headlines = "".join(texts[each.name] for each in messages if each.is_headline)
        return _packed(code, translation.forms, tuple(records), letters, headlines)

    @cached_property
    def _messages(self) -> list[Message]:
        """Ours come first."""
        found = [Message((title,)) for _, title in GAMES[:BUILT_IN]]
        for path in sorted(self._files, key=is_a_makers):
            with suppress(SyntaxError, TokenError):  # It is reported when it is loaded or compiled.
                found += messages_in(path, self._files[path])
        return found

    @cached_property
    def _makers_letters(self) -> set[str]:
        """Those of their titles and strings, so that a game need not be written in English."""
        texts = makers_titles(self._files)
        for path, source in self._files.items():
            texts += _strings_in(source) if is_a_makers(path) and path.endswith(".py") else []
        return set("".join(texts))


def _is_po(path: str) -> bool:
    return path.lower().endswith(".po")


def _strings_in(source: bytes) -> Iterator[str]:
    with suppress(SyntaxError):
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                yield node.value


def _texts(names: Iterable[str], translation: Translation) -> dict[str, str]:
    words = translation.words
    return {one: _text(Message((one,) * len(words[one])), translation) for one in names}


def _text(message: Message, translation: Translation) -> str:
    """Where a context has no translation of its own, the usual one is better than English."""
    english = message.forms
    own = translation.words.get(message.name) or translation.words.get(english[0])
    if not english[1:]:
        return (own or english)[0]
    forms, mark = english, language.ENGLISH_FORMS
    if own and len(own) > max(translation.forms):
        forms, mark = own, language.OWN_FORMS
    # Picking a form is slow. But the English singular alone would be taken for a missing message.
    if len(set(forms)) == 1 and (forms[0] != english[0] or forms is english):
        return forms[0]
    return "".join(form + mark for form in forms)


@cache
def _packed(
    code: str,
    forms: bytes,
    records: tuple[tuple[str, int, str], ...],  # The English, a salt for its key, and the text.
    letters: str,
    headlines: str,
) -> bytes:
    buckets = [b""] * language.BUCKETS
    keys: dict[int, str] = {}
    for english, salt, text in records:
        key = key_of(english) ^ salt
        if keys.setdefault(key, english) != english:
            raise UserError(f"{english!r} has the same key as {keys[key]!r}; reword one of them")
        mark = language.RECORD_MARK + (key & 0xFFFFFF).to_bytes(3, "big")
        buckets[key >> 24] += mark + text.encode()
    body = body_letters(filter(can_draw, letters))
    sections = [body, _large_letters(headlines) if code != ENGLISH else b""]
    sections += [bucket + language.RECORD_MARK for bucket in buckets]
    starts = list(accumulate(map(len, sections), initial=language.INDEX_BYTES + language.COUNTS))
    if len(body) > _MOST_LETTER_BYTES or starts[-1] > _MOST_BYTES:
        raise UserError(
            f"the language {code} is over the limit of {_MOST_LETTER_BYTES // 1000} KB of letters "
            "or 64 KB in all; use fewer letters, or fewer words"
        )
    return struct.pack(f"<{len(starts) + 1}H", len(body), *starts) + forms + b"".join(sections)


def _large_letters(headlines: str) -> bytes:
    """As many as fit in a sheet. Empty if those of English will do."""
    shown = _IN_ANY_SCORE + re.sub(r"\{\w+\}", "", headlines)
    wanted = list(dict.fromkeys(filter(can_draw, shown)))
    if set(wanted) <= set(ENGLISH_HEADLINES):
        return b""
    while len(sheet := large_type(wanted)) > SHEET_ROOM:
        wanted.pop()
    return sheet
