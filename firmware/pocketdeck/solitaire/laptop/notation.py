"""Cards and decks as text. Typed cards may have either case, 10 or T, spaces or commas."""

from pocketdeck.solitaire.cards import RANKS, SUITS, name

# What may stand between cards, besides plain white space. Spreadsheets and lists add the quotes.
_SEPARATORS = ",;|\"'[]\u00a0\u200b\u201c\u201d"
_SUIT_SIGNS = "\u2663\u2666\u2665\u2660\u2667\u2662\u2661\u2664"  # Filled, then hollow.
_EMOJI_MARK = "\ufe0f"
_LONGEST_QUOTED = 20


def split_cards(text: str) -> list[str]:
    for separator in _SEPARATORS:
        text = text.replace(separator, " ")
    return text.replace(_EMOJI_MARK, "").split()


def parse_card(word: str) -> int:
    """The card with this name, or else ValueError."""
    rank, suit = word[:-1].upper().replace("10", "T"), word[-1:].lower()
    if suit and suit in _SUIT_SIGNS:
        suit = SUITS[_SUIT_SIGNS.index(suit) % 4]
    if len(rank) != 1 or rank not in RANKS or suit not in SUITS:
        shown = repr(word[:_LONGEST_QUOTED])
        raise ValueError(f"{shown} is not a card; write a rank ({RANKS}) and a suit ({SUITS})")
    return SUITS.index(suit) * 13 + RANKS.index(rank)


def parse_deck(text: str) -> list[int]:
    """Raises ValueError, naming the card at fault, unless `text` has each of the 52 once."""
    deck = [parse_card(word) for word in split_cards(text)]
    missing = [name(card) for card in range(52) if card not in deck]
    lacks = " ".join(missing[:6]) + (" and more" if len(missing) > 6 else "")
    for index, card in enumerate(deck):
        if card in deck[:index]:
            cure = f"the deck lacks {lacks}" if missing else "remove one"
            raise ValueError(f"{name(card)} is there twice; {cure}")
    if missing:
        raise ValueError(f"the deck has {len(deck)} cards, not 52; add {lacks}")
    return deck


def format_deck(deck: list[int]) -> str:
    """The cards' names, with spaces between."""
    return " ".join(name(card) for card in deck)
