"""Words and playing cards as people type them, for scripts and for deck files."""

QUOTES = "\"'`\u2018\u2019\u201a\u201c\u201d\u201e\u00ab\u00bb"
_SPACES = "\u00a0\u2002\u2003\u2007\u2009\u200a\u200b\u202f\u3000"
_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2212"
# Emoji marks, soft hyphens, joiners and marks of direction, which come with pasted text.
_UNSEEN = "\ufe0e\ufe0f\u00ad\u200c\u200d\u200e\u200f\u202a\u202c\u2060"
_BETWEEN_CARDS = QUOTES + ",;|/\\[](){}<>.*+-_\u2022\u00b7"
_RANKS = tuple("A23456789TJQKatjqk") + ("10",)
_SUITS = "cdhsCDHS\u2663\u2666\u2665\u2660\u2667\u2662\u2661\u2664"
_LONGEST_QUOTED = 30


def plain(text: str) -> str:
    """With ordinary spaces and hyphens in place of a word processor's."""
    if len(text.encode()) > len(text):
        for marks, ordinary in ((_SPACES, " "), (_DASHES, "-"), (_UNSEEN, "")):
            text = replace_each(text, marks, ordinary)
    return text


def replace_each(text: str, marks: str, replacement: str) -> str:
    for mark in marks:
        if mark in text:
            text = text.replace(mark, replacement)
    return text


def is_card(word: str) -> bool:
    return word[:-1] in _RANKS and word[-1] in _SUITS


def card_words(text: str) -> list[str]:
    """Each card as a word of its own, whatever parts it from the next. A label keeps its colon."""
    text = replace_each(replace_each(plain(text), _BETWEEN_CARDS, " "), ":=", ": ")
    words = []
    for word in text.split():
        if len(word) < 4:
            words.append(word)
        else:
            words += _run_together(word)
    return words


def quoted(text: str) -> str:
    """For a message: short, and with nothing in it that a terminal would act on."""
    return repr(text if len(text) <= _LONGEST_QUOTED else text[:_LONGEST_QUOTED] + "...")


def _run_together(word: str) -> list[str]:
    cards, at = [], 0
    while True:
        card = word[at : at + (3 if word[at : at + 2] == "10" else 2)]
        if not is_card(card):
            break
        cards.append(card)
        at += len(card)
    if at == len(word):
        return cards
    # "Thursday" starts with one card by chance. Several are a deck, with a slip where they stop.
    return cards + [word[at:]] if len(cards) > 2 else [word]
