"""Playing cards and decks as people type them: either case, 10 or T, spaces or commas."""

from pocketdeck.games.pyramid.cards import RANKS, SUITS, name


def parse_card(word: str) -> int:
    rank, suit = word[:-1].upper().replace("10", "T"), word[-1:].lower()
    if len(rank) != 1 or rank not in RANKS or suit not in SUITS:
        raise ValueError(f"'{word}' is not a card; write a rank ({RANKS}) and a suit ({SUITS})")
    return SUITS.index(suit) * 13 + RANKS.index(rank)


def parse_deck(text: str) -> list[int]:
    """Raises ValueError, naming the card at fault, unless `text` has each of the 52 once."""
    deck = [parse_card(word) for word in text.replace(",", " ").replace(";", " ").split()]
    missing = [name(card) for card in range(52) if card not in deck]
    lacks = " ".join(missing[:6]) + (" and more" if len(missing) > 6 else "")
    for index, card in enumerate(deck):
        if card in deck[:index]:
            cure = f"the deck lacks {lacks}" if missing else "remove one"
            raise ValueError(f"{name(card)} is there twice; {cure}")
    if missing:
        raise ValueError(f"the deck has {len(deck)} cards, not 52; add {lacks}")
    return deck
