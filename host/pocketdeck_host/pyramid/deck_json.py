"""Finds the decks in JSON of any layout."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any

from pocketdeck_host.pyramid.deck_lines import count_cards

DEEPEST = 32

_DECODER = json.JSONDecoder(object_pairs_hook=tuple, parse_int=str, parse_float=str, strict=False)
_START = re.compile(r'\{|\[\s*[\[{"]')
_OBJECT_START = re.compile(r"[\[\s]{0,1000}\{")
# Tried in turn on JSON that was typed by hand. Each leaves every character in its place.
_MENDS = (
    (r",(?=\s*[\]}])|\u00a0", " "),
    ("[\u201c\u201d]", '"'),
    (r"(?<!\w)['\u2018\u2019]|['\u2018\u2019](?!\w)", '"'),
)
_TOO_DEEP = f"is nested over the limit of {DEEPEST} levels; check that it is the right file"
_NO_DECK = 'has no deck in an object; give each a key like "deck": "6d 5h Ah ..."'
_LONGEST_CARD = 5
_SAMPLE = 200  # Characters enough to reach a deck's first card.


class Values:
    """The JSON in a text that may hold other things as well. An object is a tuple of pairs."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._mends = list(_MENDS)
        self._lists_are_json = True

    def at(self, start: int) -> tuple[Any, int]:
        """The value that begins here, or None, and where it ends."""
        if not _START.match(self._text, start):
            return None, start
        if not (self._lists_are_json or _OBJECT_START.match(self._text, start)):
            return None, start
        try:
            return _decode(self._text, start)
        except json.JSONDecodeError as error:
            if not _OBJECT_START.match(self._text, start):
                self._lists_are_json = False  # A list reads well enough as plain text.
            elif self._mends:
                self._text = re.sub(*self._mends.pop(0), self._text)
            else:
                place = f"line {error.lineno}, column {error.colno}"
                raise ValueError(f"is not valid JSON; mend it at {place}") from None
        return self.at(start)


def _decode(text: str, start: int) -> tuple[Any, int]:
    try:
        value, end = _DECODER.raw_decode(text, start)
    except RecursionError:
        raise ValueError(_TOO_DEEP) from None
    level = [value]
    for _ in range(DEEPEST + 1):
        level = [outer for outer in level if isinstance(outer, list | tuple)]
        if not level:
            return value, end
        level = [inner for outer in level for inner in _values(outer)]
    raise ValueError(_TOO_DEEP)


def pieces(value: Any, skip_key: Callable[[str], object]) -> Iterator[tuple[str, bool]]:
    """Each text in the value, in order, and whether its key says that it holds cards."""
    if isinstance(value, tuple):
        return _records([value], False, skip_key, must_have_cards=True)
    return _pieces(value, False, skip_key)


def _records(
    items: list[Any], is_deck: bool, skip_key: Callable[[str], object], must_have_cards: bool
) -> Iterator[tuple[str, bool]]:
    """An object with no deck among those with one would put the verdicts out of step."""
    lacks_cards = False
    for item in items:
        has_cards = False
        for text, is_promised in _pieces(item, is_deck, skip_key):
            has_cards = has_cards or is_promised or count_cards(text[:_SAMPLE]) > 0
            yield text, is_promised
        must_have_cards |= has_cards
        lacks_cards |= isinstance(item, tuple) and not has_cards
        if must_have_cards and lacks_cards:
            raise ValueError(_NO_DECK)


def _pieces(
    value: Any, is_deck: bool, skip_key: Callable[[str], object]
) -> Iterator[tuple[str, bool]]:
    if isinstance(value, tuple) and _card(value) is None:
        yield from _object_pieces(value, is_deck, skip_key)
    elif not isinstance(value, list):
        yield _card(value) or str(value), is_deck
    elif all(_card(item) is not None for item in value):
        yield " ".join(_card(item) or "null" for item in value), is_deck
    else:
        yield from _records(value, is_deck, skip_key, must_have_cards=False)


def _object_pieces(
    pairs: tuple[tuple[str, Any], ...], is_deck: bool, skip_key: Callable[[str], object]
) -> Iterator[tuple[str, bool]]:
    named = [(key.lower().strip(), value) for key, value in pairs]
    chosen = _holding_cards(named)
    chosen_keys = {key for key, _ in chosen}
    for key, _ in named:
        if chosen and key not in chosen_keys:
            skip_key(key)
    for key, value in chosen or named:
        is_one_deck = bool(chosen) and key != "decks"
        yield from _pieces(value, is_one_deck or (is_deck and _is_long(value)), skip_key)


def _holding_cards(named: list[tuple[str, Any]]) -> list[tuple[str, Any]]:
    """The keys whose names promise cards, if there are any."""
    filled = [(key, value) for key, value in named if _is_long(value)]
    decks = [pair for pair in filled if re.fullmatch(r"deck[\d\s_-]*|decks", pair[0])]
    halves = [pair for half in ("pyramid", "stock") for pair in filled if pair[0] == half]
    cards = [pair for pair in filled if pair[0] == "cards"]
    chosen = decks or (halves if len(halves) == 2 else cards)
    if chosen or all(key != "deck" for key, _ in named):
        return chosen
    if not filled:
        raise ValueError(_NO_DECK)
    return filled  # "deck" is only its number or its name.


def _is_long(value: Any) -> bool:
    """More than a number or a name."""
    if isinstance(value, str):
        return len(value) > 40 or len(value.split()) > 4 or count_cards(value) > 1
    return isinstance(value, list | tuple) and bool(value)


def _card(value: Any) -> str | None:
    """The text of a value that is no more than one card, such as {"rank": 6, "suit": "clubs"}."""
    if isinstance(value, tuple):
        named = {key.lower(): str(inner) for key, inner in value if isinstance(inner, str)}
        rank = named.get("rank") or named.get("value")
        if not (rank and named.get("suit")):
            return None
        is_face = rank.lower() in ("ace", "jack", "queen", "king")
        return (rank[0] if is_face else rank) + named["suit"][0]
    if isinstance(value, list):
        return None
    return str(value) if len(str(value)) <= _LONGEST_CARD else None


def _values(outer: list[Any] | tuple[tuple[str, Any], ...]) -> list[Any]:
    return outer if isinstance(outer, list) else [value for _, value in outer]
