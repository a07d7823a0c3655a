"""SET in the script language. Only the laptop uses this; it is not installed on the board."""

from pocketdeck.games.set import cards, numbers, play, rules
from pocketdeck.games.set.flash import duration_ms
from pocketdeck.games.set.options import load_options
from pocketdeck.games.set.table import COMPUTERS, YOURS, neighbour
from pocketdeck.saving.records import Records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocketdeck.shell.loop import Shell

_ON_OFF = {"on": True, "off": False}

TABLES = ("set",)  # The screens where `pick` works.

# What may follow `start set`: first one of KINDS, then settings, each with its option and values.
KINDS = numbers.MODES
SETTINGS = {
    "skill": ("skill", {name: index for index, name in enumerate(numbers.SKILLS)}),
    "features": ("features", {"3": 3, "4": 4}),
    "autohint": ("autohint", _ON_OFF),
    "deck": ("endless", {"one": False, "endless": True}),
    "shutoff": ("shutoff", {"5": 5, "10": 10, "15": 15, "never": 0}),
    "colours": ("palette", {"original": 0, "colour-blind": 1}),
    "signs": ("signs", _ON_OFF),
}


def start(shell: "Shell", kind: str, settings: "dict[str, Any]", deal: int) -> None:
    options = load_options(shell.saves)
    for key, value in settings.items():
        options[key] = value
    play.start(shell, kind, options, Records(shell.saves, "set"), deal)


def parse_card(word: str) -> int:
    if len(word) != 4 or word.strip("012"):
        raise ValueError(f"'{word}' is not a SET card; write four digits 0-2, such as 0121")
    return int(word, 3)


def place_of(screen: play.Play, word: str) -> int:
    card = parse_card(word)
    table = screen.game.dealer.table
    if card not in table:
        raise ValueError(f"{word} is not on the table; `state` lists the cards")
    return table.index(card)


def step(screen: play.Play, place: int, key: int) -> int:
    return neighbour(place, key, len(screen.game.dealer.table))


def state(screen: play.Play) -> "dict[str, Any]":
    game = screen.game
    names = [cards.name(card) for card in game.dealer.table]
    return {
        "mode": game.mode,
        "deal": game.deal,
        "cards": names,
        "score": game.score,
        "over": game.over,
        "computer": game.computer,
        "found": len(game.listed) if game.mode == "puzzle" else game.found,
        "clock_ms": game.clock_ms,
        "left": len(game.dealer.deck),
        "cursor": screen.cursor,
        "picks": [names[slot] for slot in screen.picks],
        "highlighted": [names[slot] for slot in screen.pointed_out],
    }


def retell(story: "Any") -> list[str]:
    """A script that plays a saved game again from its deal."""
    mode, skill, features, deal = story["mode"], story["skill"], story["features"], story["deal"]
    game = rules.GAMES[mode](skill, features, deal, story["endless"])
    game.begin()
    lines = [
        f"start set {mode} skill={numbers.SKILLS[skill]} features={features} deal={deal}"
        + f" autohint={'on' if story['autohint'] else 'off'} shutoff=never"
        + (" deck=endless" if game.endless else "")
    ]
    log = bytes.fromhex(story["log"])
    entries = [
        (log[at] << 8 | log[at + 1], log[at + 2] << 8 | log[at + 3]) for at in range(0, len(log), 4)
    ]
    for delay, move in entries + [(story["counters"][game.counters.index("quiet_ms")], rules.WAIT)]:
        if mode == "classic" and move != rules.COMPUTER:
            delay = min(delay, game.clock_ms - 1)  # The player won this instant.
        game.advance(delay)
        lines.append(f"wait {delay}")
        if move == rules.WAIT:
            continue
        if move == rules.HINT:
            lines.append("press x")
        elif move == rules.NO_MATCH:
            lines.append("press up+down")
        elif move != rules.COMPUTER:
            lines += ["pick " + cards.name(game.dealer.table[at]) for at in rules.slots_of(move)]
        try:
            if game.play(move) == rules.RIGHT:
                lines.append(f"wait {duration_ms(COMPUTERS if move == rules.COMPUTER else YOURS)}")
        except Exception:  # The very fault that is being reported. The script reaches it.
            break
    return lines
