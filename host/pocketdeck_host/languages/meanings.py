"""Notes for the messages whose English cannot be understood alone, or that the tour never shows."""

import re

import polib

_REMARK = "A remark at the foot. Past 30 letters it takes two lines."
_BY_FILE = {
    "laptop/": "Spoken by a screen reader, so it may have any length.",
    "page/|portable/": "On the web page. Text wraps there, but a button has about 20 letters.",
}
_BY_WORDS = {
    r"[12] [a-z]+(?<!min)": (
        "This counts cards of SET, and not symbols: 2 oval is two cards that have ovals. It agrees "
        "with the word for card. It ends the remark Not a SET, and may have about 12 letters."
    ),
    r"must be \w+": "It follows Number, Colour, Shading or Shape, and agrees with that word.",
    r"All (?!different|found)\w+": "It describes three cards of SET.",
    r"All different": "It describes three cards of SET, in the row of one feature.",
    r"Numbers differ": "The three cards have one, two and three symbols.",
    r".*one (higher|lower).*|go 1 up.*|One lower.*": "By exactly one rank, and no more.",
    r"go 1 up.*|nothing is here|it fits nowhere|it is covered|only \{count\} card.*": (
        "It follows INVALID in a remark of 30 letters."
    ),
    r"B\+(Up|Down)": "Two buttons together. It replaces X or Y in messages, so keep it short.",
    r"Ends streak": "The price of help, beside its row: the run of wins would end.",
    r"Earlier games": "A title, for the records of a release that kept both draws together.",
    r"High score": "A row of the statistics, of about 20 letters.",
    r"Your best score so far": "On the result of a loss, in a line of about 30 letters.",
    r"Motion": "A setting: whether anything is animated.",
    r"Auto-up": "An option by which cards go to the foundations unasked.",
    r"Cells|Free cell": "The four places in FreeCell that hold one card each.",
    r"No useful move.*|This cannot be won.*|It could be won.*": "Above a short menu. It wraps.",
    r"(Build|Columns go) down.*": "Down means in falling order of rank.",
    r".*Dealing.*|Deal(: .*)?": "To deal is to press X for a card, and not any use of the stock.",
    r"Draw": "How many cards of Klondike's stock are turned at once.",
    r"In order": "The waste is turned over as it lies, without being shuffled or sorted.",
    r"View": "It shows the SETs that have been found so far.",
    r"OK": "It chooses a row. Nothing has been asked.",
    r"last \{time\}": "The time for each SET in the latest game.",
    r"Move": "To move the cursor.",
    r"No SET": "It calls that the table has no SET.",
    r"New": "It starts a new game.",
    r"Continue|Resume": "To go on with a game. It does not mean next.",
    r"Auto-shutoff": "Its value is a time, or Never.",
    r"A save is from a newer.*": "It must warn that play in that part is not being saved.",
    r"[-+]\{number\} s": "The price of a hint in seconds, which ends a remark.",
    r"Previous best: .*|All found!": "On a result, in a line of about 30 letters.",
    r"\{count\} hint": "On a result, where it shares about 30 letters with the count of mistakes.",
    r"Your own deck": "In place of a deal's number, in a title of about 24 letters.",
    r"The stock is empty|.* may not win|This move leads.*|Level .*!|Already found": _REMARK,
    r"No Match\. .*|Right: .*|There is a SET.*|No SET here.*|Nothing to undo|Not yet: .*": _REMARK,
    r"As good as new|Some saves could.*|Older moves.*|No card can be.*": _REMARK,
}


def meanings_of(entry: polib.POEntry) -> list[str]:
    paths = [path for path, _ in entry.occurrences]
    notes = [note for kind, note in _BY_FILE.items() if any(re.search(kind, at) for at in paths)]
    words = entry.msgid.replace("\n", " ")
    return notes + [note for kind, note in _BY_WORDS.items() if re.fullmatch(kind, words)]
