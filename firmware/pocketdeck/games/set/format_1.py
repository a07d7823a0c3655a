"""Reads a game of SET that release 1 saved, whose numbers were known by their positions."""

from pocketdeck.compat import Any
from pocketdeck.games.set.numbers import TABLE_SIZE
from pocketdeck.games.set.rules import COMPUTER, HINT, WAIT, Rules, entries_of

_COUNTERS = 7


def name_the_fields(fields: Any) -> Any:
    for index in range(_COUNTERS):
        fields[Rules.counters[index]] = fields["counters"][index]
    digits = 2 * TABLE_SIZE[fields["features"]]
    fields["table"], fields["deck"] = fields["cards"][:digits], fields["cards"][digits:]
    fields["random"], fields["owed"] = fields["dealer"][:4], fields["dealer"][4]
    fields["last"] = ""
    # It did not count hints and mistakes, but its log has them.
    if not isinstance(fields["log"], str):
        raise TypeError("the log is not text")
    moves = [move for _, move in entries_of(bytes.fromhex(fields["log"]))]
    fields["hints"] = moves.count(HINT)
    claims = len([move for move in moves if move not in (HINT, COMPUTER, WAIT)])
    fields["mistakes"] = max(0, claims - fields["found"])
    return fields
