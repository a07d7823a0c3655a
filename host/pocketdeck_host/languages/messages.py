"""Finds the messages in Python, JavaScript and HTML."""

import io
import re
from collections.abc import Iterator
from functools import cache
from html import unescape
from typing import NamedTuple

from babel.messages.extract import extract

# The arguments of each function that are messages.
FUNCTIONS = {
    "tr": (1,),
    "phrase": (1,),
    "headline": (1,),
    "tr_count": (1, 2),
    "headline_count": (1, 2),
}
_HEADLINES = {name: places for name, places in FUNCTIONS.items() if name.startswith("headline")}
_NOTE = "Translators:"
_IN_HTML = re.compile(
    r'<(\w+)[^<>]* data-words\b[^<>]*>(.*?)</\1\s*>|aria-label="(.*?)"', re.DOTALL
)


class Message(NamedTuple):
    forms: tuple[str, ...]  # In English: one, or a singular and a plural.
    notes: tuple[str, ...] = ()
    is_headline: bool = False


@cache
def messages_in(path: str, source: bytes) -> list[Message]:
    if path.endswith(".html"):
        marked = _IN_HTML.findall(re.sub(r"\s+", " ", source.decode()))
        return [Message((unescape(inner or label).strip(),)) for _, inner, label in marked]
    if path.endswith(".js"):
        return list(_extracted("javascript", source, {"tr": (1,)}))
    if not (path.endswith(".py") and b"pocketdeck.language" in source):
        return []
    headlines = {each.forms for each in _extracted("python", source, _HEADLINES)}
    found = _extracted("python", source, FUNCTIONS)
    return [each._replace(is_headline=each.forms in headlines) for each in found]


def _extracted(
    method: str, source: bytes, functions: dict[str, tuple[int, ...]]
) -> Iterator[Message]:
    if any(name.encode() + b"(" in source for name in functions):
        for _, text, notes, _ in extract(
            method, io.BytesIO(source), functions, (_NOTE,), None, True
        ):
            yield Message((text,) if isinstance(text, str) else tuple(text), tuple(notes))
