"""Finds the messages in Python, JavaScript and HTML."""

import ast
import io
import re
from collections.abc import Iterator
from functools import cache
from html import unescape
from typing import Any, NamedTuple

from babel.messages.extract import extract

from pocketdeck.language import phrase
from pocketdeck_host.portable.file_names import RESCUE
from pocketdeck_host.sources.places import START_UP

# The arguments of each function that are messages.
FUNCTIONS: dict[str, Any] = {
    "tr": (1,),
    "phrase": {1: (1,), 2: (1, (2, "c"))},  # A second one is a context.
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
    context: str = ""

    @property
    def name(self) -> str:
        """What `tr` is given for it."""
        return phrase(self.forms[0], self.context)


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


@cache
def rescue_messages() -> dict[str, str]:
    """By key. They are not marked, as the rescue screen can use nothing of the package."""
    lines = ast.parse((START_UP / RESCUE).read_bytes()).body
    named = {ast.unparse(each.targets[0]): each for each in lines if isinstance(each, ast.Assign)}
    return dict(ast.literal_eval(named["MESSAGES"].value))


def _extracted(method: str, source: bytes, functions: dict[str, Any]) -> Iterator[Message]:
    if any(name.encode() + b"(" in source for name in functions):
        for _, text, notes, context in extract(
            method, io.BytesIO(source), functions, (_NOTE,), None, True
        ):
            forms = (text,) if isinstance(text, str) else tuple(text)
            yield Message(forms, tuple(notes), context=context or "")
