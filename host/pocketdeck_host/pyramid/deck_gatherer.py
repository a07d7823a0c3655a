"""Gathers lines of cards into decks, and keeps a note of whatever else the lines held."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import accumulate

from pocketdeck.games.pyramid.cards import PYRAMID_SIZE
from pocketdeck.solitaire.laptop.notation import parse_card, parse_deck
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.portable.typed import quoted
from pocketdeck_host.pyramid import deck_lines
from pocketdeck_host.pyramid.deck_lines import DECK_SIZE, Line

LONGEST_LINE = 100_000
MOST_LINES = 250_000

_MOST_NOTES = 10  # Of each kind.
_MOST_TITLE_WORDS = 2000
_NUMBERED_COMMENT = re.compile(r"#\s?\d")
_card = cache(parse_card)


class DeckGatherer:
    def __init__(self, source: str) -> None:
        self.found: list[list[int]] = []
        self._source = source
        self._lines_read = 0
        self._rows: list[tuple[int, Line]] = []  # Of the deck under way, with their line numbers.
        self._cards: list[str] = []
        self._stock_at: int | None = None
        self._titles: list[str] = []  # The words skipped since the last card.
        self._titles_from = 0
        self._is_json = False
        self._notes: dict[str, list[str]] = defaultdict(list)
        self._counts: dict[str, int] = defaultdict(int)
        self._keys: dict[str, None] = {}

    def add(self, text: str, number: int, holds_cards: bool = False, is_json: bool = False) -> None:
        """A line, or a text in JSON. One that `holds_cards` is never taken for a title."""
        self._check_limits(text, number)
        self._is_json = is_json
        if is_json and "\n" in text.strip():
            for row in text.split("\n"):
                self.add(row, number, is_json=True)
            return
        line = deck_lines.read_line(text)
        if holds_cards and not line.cards:
            line = Line(line.skipped or [text])
        if line.cards:
            self._check_titles()
            self._add_cards(line, number)
            if line.skipped:
                self._note("labels", number, "beside the cards", " ".join(line.skipped))
        elif line.skipped:
            self._add_title(line, number)
            self._note("lines", number, "as a title or header", text.strip())
        elif _NUMBERED_COMMENT.match(text) and deck_lines.count_cards(text) >= DECK_SIZE:
            self._note("comments", number, "as a comment, though it holds a deck", text)

    def skip_key(self, key: str) -> None:
        if len(self._keys) <= _MOST_NOTES:
            self._keys[key] = None

    def finish(self) -> None:
        self._check_titles()
        self._close()
        if not self.found:
            raise UserError(
                f"{self._source} has no deck; write 52 cards on a line, like `6d 5h Ah ...`"
            )

    def notes(self) -> Iterator[str]:
        for kind, notes in self._notes.items():
            yield from notes
            if more := self._counts[kind] - len(notes):
                yield f"{self._source}: skipped {more:,} more such {kind}"
        if keys := [quoted(key) for key in self._keys]:
            listed = ", ".join(keys[:_MOST_NOTES]) + (" and more" if keys[_MOST_NOTES:] else "")
            yield f"{self._source}: skipped the JSON keys {listed}"

    def _check_limits(self, text: str, number: int) -> None:
        self._lines_read += 1
        if self._lines_read > MOST_LINES:
            raise UserError(f"{self._source} is over the limit of {MOST_LINES:,} texts; split it")
        if len(text) > LONGEST_LINE:
            cause = f"the line is over the limit of {LONGEST_LINE:,} characters"
            raise self._fault(number, number, f"{cause}; write one deck on each line")

    def _add_cards(self, line: Line, number: int) -> None:
        # A long line that does not fit is a deck of its own, so a short deck never borrows from it.
        if len(line.cards) > PYRAMID_SIZE and len(self._cards) + len(line.cards) > DECK_SIZE:
            self._close()
        if line.stock_at is not None:
            self._stock_at = len(self._cards) + line.stock_at
        self._rows.append((number, line))
        self._cards += line.cards
        if len(self._cards) >= DECK_SIZE:
            self._close()

    def _add_title(self, line: Line, number: int) -> None:
        if line.stock_at is not None:
            self._stock_at = len(self._cards)
        if deck_lines.is_numbered_header(line.skipped):
            return
        if not self._titles:
            self._titles_from = number
        self._titles += line.skipped
        if len(line.skipped) >= DECK_SIZE or deck_lines.may_be_a_deck(line.skipped):
            raise self._not_cards(number, line.skipped)
        if len(self._titles) > _MOST_TITLE_WORDS:
            raise self._not_cards(self._titles_from, self._titles)

    def _check_titles(self) -> None:
        """Any other wrongly skipped line leaves its deck short, which is caught too."""
        if self._titles and deck_lines.may_be_a_deck(self._titles):
            raise self._not_cards(self._titles_from, self._titles)
        self._titles = []

    def _close(self) -> None:
        rows, cards = self._rows, self._cards
        if not rows:
            return
        try:
            is_several = len(rows) == 1 and len(cards) % DECK_SIZE == 0
            size = DECK_SIZE if is_several else len(cards)
            for at in range(0, len(cards), size):
                deck = _deck(cards[at : at + size], rows)
                self.found.append(deck if len(cards) > DECK_SIZE else self._pyramid_first(deck))
        except ValueError as error:
            raise self._fault(rows[0][0], rows[-1][0], str(error)) from None
        self._rows, self._cards, self._stock_at = [], [], None

    def _pyramid_first(self, deck: list[int]) -> list[int]:
        stock_size = DECK_SIZE - PYRAMID_SIZE
        if self._stock_at in (None, PYRAMID_SIZE, DECK_SIZE):
            return deck
        if self._stock_at:
            raise ValueError(f"the stock starts after {self._stock_at} cards; the pyramid has 28")
        ends = accumulate(len(line.cards) for _, line in self._rows)
        if stock_size not in ends:
            raise ValueError("the stock comes first; write the pyramid, and then the stock")
        return deck[stock_size:] + deck[:stock_size]

    def _note(self, kind: str, number: int, reason: str, text: str) -> None:
        self._counts[kind] += 1
        if self._counts[kind] <= _MOST_NOTES:
            note = f"{self._source}, line {number}: skipped {quoted(text)} {reason}"
            self._notes[kind].append(note)

    def _not_cards(self, number: int, words: list[str]) -> UserError:
        cure = "write cards like `6d 5h Ah`, or put # before a note"
        return self._fault(number, number, f"{quoted(' '.join(words))} is not a deck; {cure}")

    def _fault(self, first: int, last: int, words: str) -> UserError:
        where = f"line {first}" if first == last else f"lines {first}-{last}"
        if self._is_json and self.found:  # One line of JSON can hold many.
            words += f" (deck {len(self.found) + 1})"
        return UserError(f"{self._source}, {where}: {words}")


def _deck(cards: list[str], rows: list[tuple[int, Line]]) -> list[int]:
    deck = [_card(word) for word in cards]
    if len(deck) == len(set(deck)) == DECK_SIZE:
        return deck
    try:
        return parse_deck(" ".join(cards[: 2 * DECK_SIZE]))  # For its account of the fault.
    except ValueError as error:
        skipped = " ".join(word for _, line in rows for word in line.skipped)
        if skipped and len(deck) < DECK_SIZE:
            raise ValueError(f"{error} ({quoted(skipped)} was not read as cards)") from None
        raise
