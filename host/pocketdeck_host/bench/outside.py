"""What a player would feel, timed from the pins of a handheld that runs the shipped `main.py`."""

from random import Random

from pocketdeck.games import GAMES
from pocketdeck.games.pyramid.rules import places_of
from pocketdeck.games.pyramid.screens.spread import neighbour
from pocketdeck.saving.save_format import owner
from pocketdeck.shell.game.session import Session
from pocketdeck.shell.keys import RIGHT
from pocketdeck_host.bench import positions
from pocketdeck_host.bench.rig import Figures, Rig
from pocketdeck_host.emulation.handheld import EmulatedHandheld
from pocketdeck_host.sources.package import Files
from pocketdeck_host.toolchain.build import build

_PRESSES = 100
_DEALS = 24
_IDLE_MS = 10_000
_AT_HOME_MS = 500  # The least that a player needs to see the screen and press a key.
_IN_THE_MENU_MS = 300
_BOOT_STEP_MS = 0.1
_MOMENT_MS = 20
_A_SLIDE_MS = 300


def starting(rig: Rig) -> Figures:
    figures = {"files": sum(map(len, build(rig.board).values())) / 1024}
    for index, (game, _) in enumerate(GAMES):
        handheld = rig.switch_on({})
        handheld.boot(_BOOT_STEP_MS)
        figures["boot"] = handheld.now_ms()
        handheld.run(_AT_HOME_MS)
        for _ in range(index):
            _answer_ms(handheld, "down", after_ms=100)
        pressed_at = handheld.now_ms()
        figures[game + " menu"] = _answer_ms(handheld, "a", after_ms=0)
        handheld.run(pressed_at + figures[game + " menu"] + _IN_THE_MENU_MS - handheld.now_ms())
        figures[game + " start"] = _answer_ms(handheld, "a")
    return figures


def continuing(rig: Rig, files: Files | None = None) -> Figures:
    """Every game is saved, and each in turn is the one that was played last."""
    figures: Figures = {}
    sessions = _under_way()
    for game, _ in GAMES:
        playing = " ".join(sorted(dict(GAMES), key=game.__ne__))
        saves = {each.part: each.dump() for each in sessions} | {"settings": {"playing": playing}}
        handheld = rig.switch_on(positions.as_files(saves) | (files or {}))
        handheld.boot(_BOOT_STEP_MS)
        figures["boot with saves"] = max(handheld.now_ms(), figures.get("boot with saves", 0))
        handheld.run(_AT_HOME_MS)
        figures[game + " continue"] = _answer_ms(handheld, "a")
    return figures


def continuing_in_a_small_heap(rig: Rig) -> Figures:
    figures = continuing(rig, _ballast(rig))
    return {"continue afresh": max(figures[game + " continue"] for game, _ in GAMES)}


def hinting_in_a_small_heap(rig: Rig) -> Figures:
    """From the choosing of its row until the processor rests."""
    times = []
    for session in positions.hard_hints().values():
        saves = {session.part: session.dump(), "settings": {"playing": owner(session.part)}}
        handheld = rig.switch_on(positions.as_files(saves) | _ballast(rig))
        handheld.boot()
        for key in ("a", "y"):
            _answer_ms(handheld, key, after_ms=500)
        pressed_at = handheld.now_ms()
        handheld.press("right", 40, 0)
        while _is_busy(handheld):
            pass
        times.append(handheld.now_ms() - _MOMENT_MS - pressed_at)
    return {"hint afresh": max(times)}


def sliding_in_play(rig: Rig) -> Figures:
    return {"frame in play": _longest_frame_ms(rig, {})}


def sliding_in_a_small_heap(rig: Rig) -> Figures:
    return {"frame afresh": _longest_frame_ms(rig, _ballast(rig))}


def _longest_frame_ms(rig: Rig, files: Files) -> float:
    """Klondike's deals, some after long runs of the cursor, whose saves leave garbage about."""
    session, random = positions.klondike_game(20), Random(0)
    saves = {session.part: session.dump(), "settings": {"playing": "klondike"}}
    handheld, longest = rig.switch_on(positions.as_files(saves) | files), 0.0
    handheld.boot()
    _answer_ms(handheld, "a", after_ms=500)
    for _ in range(_DEALS):
        for _ in range(random.choice((0, 0, 0, 6, 12, 18, 24, 30, 36))):
            handheld.press("right", random.uniform(40, 120), random.uniform(150, 400))
        _answer_ms(handheld, "x", down_ms=10, after_ms=0)
        longest = max(longest, _watch_a_slide(handheld))
        handheld.run(400)
    return longest


def _watch_a_slide(handheld: EmulatedHandheld) -> float:
    """Once the card has set off: the most whole milliseconds from a rest to a picture."""
    while _is_busy(handheld, 1):
        pass
    at_work = longest = 0
    for _ in range(_A_SLIDE_MS):
        updates = len(handheld.panel.updates)
        at_work = at_work + 1 if _is_busy(handheld, 1) else 0
        longest = max(longest, at_work * (len(handheld.panel.updates) > updates))
    return longest


def _is_busy(handheld: EmulatedHandheld, ms: int = _MOMENT_MS) -> bool:
    awake_ms = handheld.awake_ms()
    handheld.run(ms)
    return handheld.awake_ms() - awake_ms > ms / 2


def going_home(rig: Rig) -> Figures:
    return {"home": max(_home_ms(rig, each, {}) for each in _under_way())}


def going_home_in_a_small_heap(rig: Rig) -> Figures:
    files = _ballast(rig)
    return {"home afresh": max(_home_ms(rig, each, files) for each in _under_way())}


def _ballast(rig: Rig) -> Files:
    ballast = rig.ballast()
    return {"boot.py": ballast} if ballast else {}


def _under_way() -> tuple[Session, ...]:
    solitaires = positions.pyramid_game(20), positions.golf_game(), positions.klondike_game(20)
    return positions.set_game(sets=5), *solitaires, positions.freecell_game(20)


def _home_ms(rig: Rig, session: Session, files: Files) -> float:
    """From choosing Main menu, with a move still to be saved, until home is drawn and lit."""
    saves = {session.part: session.dump(), "settings": {"playing": owner(session.part)}}
    handheld = rig.switch_on(positions.as_files(saves) | files)
    handheld.boot()
    handheld.run(_AT_HOME_MS)
    is_paused = owner(session.part) == "set"
    move = "a" if owner(session.part) == "freecell" else "x"
    for key in ["a"] * (1 + is_paused) + [move, "y", "up"]:
        _answer_ms(handheld, key, after_ms=100)
    pressed_at = handheld.now_ms()
    drawn_ms = _answer_ms(handheld, "a", after_ms=0)
    if handheld.panel.is_visible:
        return drawn_ms
    handheld.boot()
    return handheld.now_ms() - pressed_at


def playing_set(rig: Rig) -> Figures:
    session = positions.set_game("timed")
    handheld = _resume(rig, session.part, session.dump())
    _answer_ms(handheld, "a", after_ms=3000)
    figures = _moving_and_resting(handheld, "set")
    cursor = 0  # A hundred moves to the right go 25 times round the top row.
    for slot in session.game.open_sets()[0]:
        for key in ["down"] * ((slot // 4 - cursor // 4) % 3) + ["right"] * ((slot - cursor) % 4):
            handheld.press(key)
        cursor = slot
        figures["third pick"] = _answer_ms(handheld, "a")
    return figures


def playing_pyramid(rig: Rig) -> Figures:
    session = positions.pyramid_game()
    handheld = _resume(rig, session.part, session.dump())
    handheld.run(3000)
    figures = _moving_and_resting(handheld, "pyramid")
    playable, cursor = session.game.playable(), 21
    for _ in range(_PRESSES):
        cursor = neighbour(playable, cursor, RIGHT)
    pair = next(pair for pair in map(places_of, session.game.matches()) if pair[0] != pair[1])
    for place in pair:
        while cursor != place:
            handheld.press("right")
            cursor = neighbour(playable, cursor, RIGHT)
        figures["match"] = _answer_ms(handheld, "a", after_ms=400)
    figures["undo"] = _answer_ms(handheld, "b")
    return figures


def _resume(rig: Rig, part: str, data: object) -> EmulatedHandheld:
    handheld = rig.switch_on(positions.as_files({part: data}))
    handheld.boot()
    _answer_ms(handheld, "a")
    return handheld


def _moving_and_resting(handheld: EmulatedHandheld, game: str) -> Figures:
    """Taps last 40 to 120 ms, 60 to 400 ms apart, so some meet a save or the clock's redraw."""
    random = Random(0)
    waits = [
        _answer_ms(handheld, "right", random.uniform(40, 120), random.uniform(60, 400))
        for _ in range(_PRESSES)
    ]
    before = handheld.awake_ms()
    handheld.run(_IDLE_MS)
    return {
        game + " key": max(waits),
        game + " awake": (handheld.awake_ms() - before) / _IDLE_MS * 100,
    }


def _answer_ms(
    handheld: EmulatedHandheld, key: str, down_ms: float = 40, after_ms: float = 60
) -> float:
    """From a key's edge to the last byte of the first update that is more than a clock's tick."""
    updates, edge = handheld.panel.updates, handheld.now_ms()
    seen, least = len(updates), 250 if handheld.wiring.glass.columns < 240 else 1000

    def answers() -> list[float]:
        return [update.ended_ms for update in updates[seen:] if update.pixels > least]

    handheld.press(key, down_ms, 0)
    handheld.run_until(answers, 2000)
    handheld.run(after_ms)
    return answers()[0] - edge
