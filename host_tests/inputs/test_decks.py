import json
import random

import pytest

from pocketdeck.solitaire.cards import deck_for
from pocketdeck.solitaire.laptop.notation import format_deck
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.pyramid.deck_files import parse_decks

DECK, OTHER = deck_for(7), deck_for(8)
TEXT, OTHER_TEXT = format_deck(DECK), format_deck(OTHER)
CARDS = TEXT.split()
ROW_LIST = [CARDS[row * (row + 1) // 2 :][: row + 1] for row in range(7)]
ROWS = "\n".join(" ".join(row) for row in ROW_LIST)
PYRAMID, STOCK = " ".join(CARDS[:28]), " ".join(CARDS[28:])
SUITS = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}

TYPED = {
    "capitals": TEXT.upper(),
    "small letters": TEXT.lower(),
    "tens": TEXT.replace("T", "10"),
    "commas": ", ".join(CARDS) + ",",
    "tabs": "\t".join(CARDS),
    "dashes": "-".join(CARDS),
    "quoted cells": ";".join(f'"{card}"' for card in CARDS),
    "curly quotes": ", ".join(f"\u2018{card}\u2019" for card in CARDS),
    "suit signs": TEXT.translate(str.maketrans("cdhs", "♣♦♥♠")),
    "emoji run together": "".join(c[0] + "♣♦♥♠"["cdhs".index(c[1])] + "\ufe0f" for c in CARDS),
    "no spaces": "".join(CARDS),
    "no spaces, tens, capitals": "".join(CARDS).replace("T", "10").upper(),
    "wide letters": TEXT.translate({code: code + 0xFEE0 for code in range(48, 123)}),
    "comments": f"# A comment\n\n  {TEXT}  # and another\n,,,\n",
    "a full stop": TEXT + ".",
    "rows": f"{ROWS}\n\n{STOCK}",
    "wrapped": f"{' '.join(CARDS[:33])}\n{' '.join(CARDS[33:])}",
    "a card on each line": "\n".join(f"{at},{card}" for at, card in enumerate(CARDS)),
    "stock label": f"{ROWS}\nStock: {STOCK}",
    "headings": f"Pyramid\n{ROWS}\n\nStock (24 cards):\n{STOCK}",
    "labels on one line": f"Pyramid: {PYRAMID} Stock: {STOCK}",
    "stock first": f"Stock: {STOCK}\nPyramid:\n{ROWS}",
    "row labels": "".join(f"Row {n + 1} {' '.join(r)}\n" for n, r in enumerate(ROW_LIST)) + STOCK,
    "title": f"My decks\n========\n{TEXT}",
    "title that spells a card": f"Decks as of Thursday 2024-03-07\n{TEXT}",
    "footer": f"{TEXT}\nThat is all",
    "numbered": f"12. {TEXT}",
    "number sign": f"Deck #2: {TEXT} # hard",
    "label that spells a card": f"As dealt: {TEXT}",
    "label with no space": f"deck={''.join(CARDS)}",
    "header": ",".join(f"card{n}" for n in range(1, 53)) + "\n" + ",".join(CARDS),
    "short header": "id," + ",".join(f"c{n}" for n in range(52)) + "\n7," + ",".join(CARDS),
    "columns": f'id,name,deck,won\n1,Anna,"{TEXT}",true',
    "solution column": f'deck,moves\n{TEXT},"win Kd 9s+4h draw"',
    "markdown": f"| id | deck |\n| --- | --- |\n| 1 | `{TEXT}` |",
    "python list": repr(CARDS),
    "python dictionary": repr({"deck": TEXT}),
    "json object": json.dumps({"deck": TEXT, "note": "#1", "moves": ["4c+9c", "Kh"]}),
    "json cards": json.dumps({"deck": CARDS}, indent=2),
    "json list": json.dumps(CARDS),
    "json list, indented": json.dumps(CARDS, indent=1),
    "json rows": json.dumps({"stock": CARDS[28:], "pyramid": ROW_LIST}),
    "json with lines in it": json.dumps({"deck": f"{ROWS}\n{STOCK}"}),
    "json with an id": json.dumps({"deck": 7, "Cards": TEXT}),
    "json with its own key": json.dumps({"title": "Mine", "layout": TEXT}),
    "json card objects": json.dumps([{"rank": c[0], "suit": SUITS[c[1]]} for c in CARDS]),
    "json from a word processor": f"{{\u201cdeck\u201d: \u201c{TEXT}\u201d,}}",
    "json list with a last comma": json.dumps(CARDS).replace("]", ",]"),
}


@pytest.mark.parametrize("typed", TYPED.values(), ids=TYPED)
def test_a_deck_may_be_typed_in_many_ways(typed):
    assert parse_decks(f"{typed}\n{typed}", "file") == [DECK, DECK]


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    "layout",
    [
        [TEXT, OTHER_TEXT],
        [CARDS, OTHER_TEXT.split()],
        [{"deck": TEXT}, {"deck": OTHER_TEXT}],
        {"version": 1, "decks": [{"id": 1, "cards": CARDS}, {"id": 2, "cards": OTHER_TEXT}]},
        {"easy": TEXT, "hard": OTHER_TEXT},
        {"deck": TEXT, "deck2": OTHER_TEXT},
        {"deck": 1, "first": TEXT, "spare": OTHER_TEXT},
    ],
    ids=range(7),
)
def test_json_of_any_layout_gives_its_decks_in_order(layout, indent):
    assert parse_decks(json.dumps(layout, indent=indent), "file") == [DECK, OTHER]


def test_all_that_is_skipped_is_said():
    notes = []
    text = f'My decks\n1. {TEXT}\n#2 {TEXT}\n# A comment\n{{"deck": "{TEXT}", "by": "me"}}'
    assert parse_decks(text, "file", notes.append) == [DECK, DECK]
    assert notes == [
        "file, line 1: skipped 'My decks' as a title or header",
        "file, line 2: skipped '1' beside the cards",
        f"file, line 3: skipped '#2 {TEXT[:27]}...' as a comment, though it holds a deck",
        "file: skipped the JSON keys 'by'",
    ]


def test_a_long_table_does_not_flood_the_terminal():
    notes = []
    parse_decks("".join(f"{n},{TEXT}\n" for n in range(100)), "file", notes.append)
    assert notes[10:] == ["file: skipped 90 more such labels"]


MISTYPED = {
    "suit first": " ".join(card[::-1] for card in CARDS),
    "suit first, in rows": "\n".join(card[::-1] for card in CARDS),
    "numbers": " ".join(map(str, DECK)),
    "json numbers": json.dumps([DECK]),
    "ranks alone": " ".join(card[0] for card in CARDS),
    "ranks run together": "".join(card[0] for card in CARDS),
    "spelt out": ", ".join(f"{card[0]} of {SUITS[card[1]]}" for card in CARDS),
    "another language": ", ".join("Herz Dame" for _ in CARDS),
    "first card, no spaces": "x" + "".join(CARDS)[1:],
    "a later card, no spaces": "".join(CARDS).replace("Kh", "Kx"),
    "labelled and short": f"Deck 1: {' '.join(CARDS[:5])}",
    "json key": json.dumps({"dekc": TEXT.replace("Kh", "")}),
    "json words": json.dumps({"deck": "I will type this one later"}),
    "one too many": f"1h {TEXT}",
}


@pytest.mark.parametrize("typed", MISTYPED.values(), ids=MISTYPED)
def test_a_mistyped_deck_is_never_skipped_as_a_title(typed):
    for text in (f"{typed}\n{TEXT}", f"{TEXT}\n{typed}"):
        with pytest.raises(UserError, match=r"^file, line"):
            parse_decks(text, "file")


@pytest.mark.parametrize("form", ["rows", "no spaces", "numbered", "columns", "json cards"])
def test_no_slip_of_a_finger_loses_a_deck_or_changes_it_unseen(form):
    chance, typed = random.Random(1), TYPED[form]
    for _ in range(300):
        at = chance.randrange(len(typed))
        slip = chance.choice(["", *"x1 #,.Ks\n"])
        if at == 0 and slip == "#":
            continue
        text = typed[:at] + slip + typed[at + chance.randrange(2) :]
        try:
            decks = parse_decks(f"{text}\n{OTHER_TEXT}", "file")
        except UserError:
            continue
        assert decks == [DECK, OTHER], text


REFUSED = {
    "short": (f"\n{' '.join(CARDS[:-1])}\n{TEXT}", f"line 2: .*51 cards.*add {CARDS[-1]}$"),
    "very short": (f"Ah 2h\n{TEXT}", "line 1: .*2 cards"),
    "twice": (TEXT.replace("Kh", "Ah"), "line 1: Ah is there twice; the deck lacks Kh$"),
    "long": (f"{TEXT} Ah", "line 1: Ah is there twice; remove one"),
    "slip": (TEXT.replace("Ah", "1h"), "line 1: '1h' is not a card"),
    "first slip": (TEXT.replace("6c", "6x"), "line 1: '6x' is not a card"),
    "apex slip": (f"{ROWS}\n{STOCK}".replace("6c", "6x"), "lines 1-8: '6x' is not a card"),
    "first word": (TEXT.replace("6c", "six"), "add 6c .'six' was not read"),
    "no stock": (ROWS, "lines 1-7: .*28 cards"),
    "early stock": (TEXT.replace("Kh", "Stock: Kh"), "the stock starts after 16 cards"),
    "cut json": ('{"deck": ', "line 1 is not valid JSON"),
    "json number": ('{"deck": 5}', "line 1 has no deck"),
    "record with no deck": (json.dumps([{"id": 1}, {"id": 2, "deck": TEXT}]), "line 1 has no deck"),
    "line with no deck": (json.dumps({"deck": TEXT}) + '\n{"id": 2}', "line 2 has no deck"),
    "second in json": (json.dumps([TEXT, TEXT[3:]]), r"add 6c \(deck 2\)"),
    "nothing": ("# nothing\n", "file has no deck"),
    "deep": ('{"a":' * 33 + "1" + "}" * 33, "limit of 32 levels"),
    "deeper than Python goes": ("[" * 100_000, "limit of 32 levels"),
    "many lists": ("[" + "[]," * 250_000, "limit of 250,000 lists"),
    "many lines": ("#\n" * 250_001, "limit of 250,000 lines"),
    "wide": ("Ah " * 40_000, "line 1: .*limit of 100,000 characters"),
}


@pytest.mark.parametrize(("typed", "complaint"), REFUSED.values(), ids=REFUSED)
def test_a_bad_deck_is_refused_by_line_and_name(typed, complaint):
    with pytest.raises(UserError, match=complaint):
        parse_decks(typed, "file")
