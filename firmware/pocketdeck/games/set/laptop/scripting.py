"""SET in the script language."""

from pocketdeck.compat import Any, Callable
from pocketdeck.games.set import cards, numbers, rules
from pocketdeck.games.set.duel import CLAIM
from pocketdeck.games.set.laptop.spoken import name_aloud
from pocketdeck.games.set.screens.blink import COMPUTERS, FACE_DOWN, YOURS, duration_ms
from pocketdeck.games.set.screens.grid import Grid, neighbour
from pocketdeck.games.set.screens.play import Play
from pocketdeck.games.set.session import SetSession, rules_for
from pocketdeck.language import tr
from pocketdeck.shell.game.scripting import challenge_number, starter
from pocketdeck.shell.keys import A
from pocketdeck.shell.screen import Screen

_ON_OFF = {"on": True, "off": False}

TABLES = ("set",)  # The screens where `pick` works.

# What may follow `start set`: first one of KINDS, then settings, each with its option and values.
KINDS = numbers.MODES + ("duel", "practice")
SETTINGS = {
    "skill": ("skill", {name: index for index, name in enumerate(numbers.SKILLS)}),
    "features": ("features", {"3": 3, "4": 4}),
    "autohint": ("autohint", _ON_OFF),
    "deck": ("endless", {"one": False, "endless": True}),
    "shutoff": ("shutoff", {"5": 5, "10": 10, "15": 15, "never": 0}),
    "colours": ("palette", {"original": 0, "colour-blind": 1}),
    "signs": ("signs", _ON_OFF),
    "handicap": ("handicap", {"none": 0, "1": 1, "2": 2}),
    "challenge": ("challenge", challenge_number),
}
LINK_WORDS: "dict[str, tuple[str, object]]" = {
    name: ("skill", skill) for skill, name in enumerate(numbers.SKILLS) if skill
}
LINK_WORDS.update({"3-features": ("features", 3), "endless": ("endless", True)})
_KEYS = {rules.HINT: "x", rules.NO_MATCH: "up+down", CLAIM + 1: "left", CLAIM + 2: "a"}

start = starter("set")


def parse_card(word: str) -> int:
    if len(word) != 4 or word.strip("012"):
        raise ValueError(f"'{word}' is not a SET card; write four digits 0-2, such as 0121")
    return int(word, 3)


def wait_to_pick(screen: Play, settle: Callable[[], object]) -> None:
    """The wait after a claim is not charged, so a script's turn takes only the time it states."""
    game = screen.game
    clock_ms, is_claimed = game.clock_ms, getattr(game, "turn", 0)
    settle()
    if is_claimed:
        game.clock_ms = clock_ms


def place_of(screen: Play, word: str) -> int:
    card = parse_card(word)
    if not screen.shows_cursor():
        raise ValueError("nobody has claimed the table; `press left` or `press a` first")
    table = screen.game.dealer.table
    if card not in table:
        raise ValueError(f"{word} is not on the table; `state` lists the cards")
    return table.index(card)


def place_at(screen: Play, x: int, y: int) -> int | None:
    """A card that is face down, or is flashing before it is replaced, is not there to tap."""
    grid, table = screen.grid, screen.game.dealer.table
    for slot, (left, top) in enumerate(grid.places):
        if 0 <= x - left < grid.faces.width and 0 <= y - top < grid.faces.height:
            shows = grid.cards[slot] == table[slot] != rules.GONE and grid.looks[slot] != FACE_DOWN
            return slot if shows and screen.shows_cursor() else None
    return None


def touch(screen: Play, place: int) -> Callable[[], None] | None:
    """Just after a claim in Duel one key is dead, so a tap on a card cannot go by the keys."""

    def pick() -> None:
        screen.cursor = place
        screen.pick()

    return pick if getattr(screen, "guard_ms", 0) else None


def lay_out(screen: Play) -> None:
    fresh = Grid(Screen(screen.shell), screen.grid.cards, screen.shell.options)
    screen.grid.faces, screen.grid.places, screen.sheet = (
        fresh.faces,
        fresh.places,
        fresh.faces.sheet,
    )
    screen.restyle()


def step(screen: Play, place: int, key: int) -> int:
    return neighbour(place, key, len(screen.game.dealer.table))


def state(screen: Play) -> dict[str, Any]:
    game = screen.game
    names = [None if card == rules.GONE else cards.name(card) for card in game.dealer.table]
    state: dict[str, Any] = {
        "mode": game.mode,
        "deal": game.deal,
        "challenge": screen.session.challenge or None,
        "cards": names,
        "score": game.score,
        "over": game.over,
        "computer": game.computer,
        "found": len(game.listed) or game.found,
        "clock_ms": game.clock_ms,
        "left": len(game.dealer.deck),
        "cursor": screen.cursor,
        "picks": [names[slot] for slot in screen.picks],
        "highlighted": [names[slot] for slot in screen.lit],
    }
    if "turn" in game.counters:
        duel: Any = game
        state["scores"], state["turn"] = [duel.score, duel.score_2], duel.turn
    return state


def say_cursor(screen: Play) -> str:
    card = screen.game.dealer.table[screen.cursor]
    words = "" if card == rules.GONE else name_aloud(card, screen.grid.faces.palette)
    return tr("{card}, picked").format(card=words) if screen.cursor in screen.picks else words


def may_claim(screen: Any) -> bool | None:
    """None unless two players claim the table in turn."""
    return not (screen.game.turn or screen.guard_ms) if screen.game.mode == "duel" else None


def is_a_late_claim(screen: Any, key: int) -> bool:
    """Where cards can be tapped, player 1 has no need of A before using the pad."""
    return key == A and getattr(screen.game, "turn", 0) == 1 and not screen.is_picking


def retell(story: Any) -> list[str]:
    """A script that plays a saved game again from its deal."""
    if "counters" in story:  # Release 1 crashed, and its record outlived the upgrade.
        story = SetSession.migrate(story, 1)
    mode, skill, features, deal = story["mode"], story["skill"], story["features"], story["deal"]
    game = rules_for(mode)(skill, features, deal, story["endless"])
    game.handicap = story.get("handicap", 0)
    game.begin()
    lines = [
        f"start set {mode} skill={numbers.SKILLS[skill]} features={features} deal={deal}"
        + f" autohint={'on' if story['autohint'] else 'off'} shutoff=never"
        + (" deck=endless" if game.endless else "")
        + (f" handicap={game.handicap}" if game.handicap else "")
    ]
    entries = rules.entries_of(bytes.fromhex(story["log"]))
    is_after_a_mistake = False
    for delay, move in entries + [(story["quiet_ms"], rules.WAIT)]:
        if not move:  # The rest of the log has been lost.
            break
        if game.clock_ms and move != rules.COMPUTER and mode in ("classic", "duel"):
            delay = min(delay, game.clock_ms - 1)  # The player won this instant.
        if move > CLAIM and is_after_a_mistake:  # Release 2 allowed a claim sooner.
            delay = max(delay, numbers.DUEL_GUARD_MS)
        game.advance(delay)
        lines.append(f"wait {delay}")
        if move == rules.WAIT:
            continue
        if move in _KEYS:
            lines.append("press " + _KEYS[move])
        elif move != rules.COMPUTER:
            lines += ["pick " + cards.name(game.dealer.table[at]) for at in rules.slots_of(move)]
        game.taken = ()
        try:
            is_after_a_mistake = game.play(move) == rules.WRONG
        except Exception:  # The very fault that is being reported. The script reaches it.
            break
        if game.taken:
            lines.append(f"wait {duration_ms(COMPUTERS if move == rules.COMPUTER else YOURS)}")
    return lines
