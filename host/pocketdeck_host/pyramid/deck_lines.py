"""Tells the cards on one line of a deck file from the titles and labels that people add."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from pocketdeck_host.portable.typed import card_words, is_card

DECK_SIZE = 52

_STOCK_LABELS = ("stock", "stock pile", "stockpile", "the stock", "talon", "draw pile")
_SLIP = re.compile(r"(\d\d?|[atjqk])[^\d:]|[^i\W][cdhs♣♦♥♠]", re.IGNORECASE)  # "id" is a label.
_FOREIGN_CARD = re.compile(r".{1,2}|(?=.*\d).{3}|.*(club|diamond|heart|spade).*", re.IGNORECASE)
_NUMBER = re.compile(r"\d{1,9}(?=\D*$)")
_MOVE = re.compile(r"[2-9atjqk0][cdhs]\+[1-9atjqk]", re.IGNORECASE)
_CELL = re.compile(r'"[^"]*"|[^,;\t|]+')
_NARROW = {0xFF01 + at: 0x21 + at for at in range(94)}  # East Asian keyboards type wide forms.
_FEW_CARDS = 3  # A sentence may mention this many.
_MANY_WORDS = 20


@dataclass
class Line:
    cards: list[str] = field(default_factory=list)  # And slips that stand where a card should.
    skipped: list[str] = field(default_factory=list)
    stock_at: int | None = None  # How many of its cards come before a label like "Stock:".


def read_line(text: str) -> Line:
    """A line with no cards is a title or a header, and all of it is skipped."""
    text, moves = _without_moves(
        _without_comment(text if text.isascii() else text.translate(_NARROW))
    )
    words = card_words(text)
    if all(map(is_card, words)):
        return Line(words, moves)
    start = _end_of_label(words)
    if _is_title(words[start:]):
        return Line([], words, 0 if _is_stock_label(words) else None)

    line = Line()
    label = words[:start]
    for word in words[start:]:
        if not (is_card(word) or _SLIP.fullmatch(word)):
            label.append(word)
            continue
        _add_label(line, label)
        line.cards.append(word)
        label = []
    if _is_stock_label(label):
        line.stock_at = len(line.cards)
    line.skipped += label + moves
    return line


def count_cards(text: str) -> int:
    return sum(map(is_card, card_words(text)))


def may_be_a_deck(words: list[str]) -> bool:
    """Whether words with no card among them could be a deck in some other notation."""
    short = sum(_FOREIGN_CARD.fullmatch(word) is not None for word in words)
    is_mostly_short = short >= _MANY_WORDS and 3 * short >= len(words)
    return is_mostly_short or any(len(word) >= DECK_SIZE for word in words)


def is_numbered_header(words: list[str]) -> bool:
    """As `card1,card2,...` is. The numbers of a shuffled deck do not count upwards."""
    numbers = [int(found[0]) for word in words if (found := _NUMBER.search(word[-12:]))]
    return sum(after == before + 1 for before, after in pairwise(numbers)) >= _MANY_WORDS


def _without_comment(text: str) -> str:
    before, mark, after = text.partition("#")
    label = card_words(before) if mark else []
    # In "Deck #2: 6c Ah ..." a comment would swallow the deck, and leave what looks like a title.
    if label and _is_title(label[_end_of_label(label) :]) and count_cards(after) > _FEW_CARDS:
        return f"{before} {after.rpartition(' # ')[0] or after}".replace("#", " ")
    return before


def _without_moves(text: str) -> tuple[str, list[str]]:
    """A table may have a column of solutions beside its decks."""
    if "+" not in text:
        return text, []
    cells = _CELL.findall(text)
    moves = [cell for cell in cells if _MOVE.search(cell)]
    others = [cell for cell in cells if not _MOVE.search(cell)]
    if not any(len(card_words(cell)) == DECK_SIZE for cell in others):
        return text, []
    return ",".join(others), moves


def _end_of_label(words: list[str]) -> int:
    """Where a leading label such as "As dealt:" ends, even if a word of it spells a card."""
    end = next((at for at, word in enumerate(words, 1) if word.endswith(":")), 0)
    cards = sum(map(is_card, words[:end]))
    return end if cards <= 1 and not (cards and _is_stock_label(words[end - 1 : end])) else 0


def _is_title(words: list[str]) -> bool:
    cards = sum(map(is_card, words))
    if not cards:
        return not (words and all(map(_SLIP.fullmatch, words)))
    has_prose = any(len(word) > 2 and word.isalpha() for word in words)
    return has_prose and cards <= _FEW_CARDS and 2 * cards <= len(words) and not _is_row(words)


def _is_row(words: list[str]) -> bool:
    """As "Row 2 Ah 3c" or "Apex 6c" is."""
    return any(word.lower() in ("row", "apex", "pyramid") for word in words[:1] + words[-2:]) and (
        is_card(words[0]) or is_card(words[-1])
    )


def _add_label(line: Line, label: list[str]) -> None:
    if _is_stock_label(label):
        line.stock_at = len(line.cards)
    elif label and line.cards and not label[-1].endswith(":"):
        line.cards += label  # Between two cards, it is far more likely to be a slip.
        return
    line.skipped += label


def _is_stock_label(words: list[str]) -> bool:
    name = " ".join(word.rstrip(":").lower() for word in words[:6] if not word[0].isdigit())
    return name.removesuffix(" cards").strip() in _STOCK_LABELS
