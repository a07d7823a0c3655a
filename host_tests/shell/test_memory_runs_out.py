"""Wherever memory runs out, every move that the shell was handed is there on Continue."""

import json
import sys

import pytest

from pocketdeck.saving import save_format, saves
from pocketdeck.shell.keys import A, B, X
from support.handheld import Handheld

# A game, the moves that are still unsaved, and the key of the last one.
GAMES = {
    "set": lambda: Handheld("start set timed deal=12", "wait 3000").take_a_set(),
    "pyramid": lambda: Handheld("start pyramid deal=7", "wait 3000", "press x x"),
    "golf": lambda: Handheld("start golf deal=7", "press x x"),  # It has never been saved.
}


def position(handheld):
    state = handheld.player.state()
    return [state.get(key) for key in ("deal", "cards", "stock", "score")]


def press_and_run_out(handheld, key, at_call):
    """Fails one call of the firmware's. Returns whether the shell had the move by then, or None."""
    calls, is_handed_over = 0, False

    def trace(frame, *_):
        nonlocal calls, is_handed_over
        code = frame.f_code
        if "pocketdeck_host" in code.co_filename or "pocketdeck" not in code.co_filename:
            return
        calls += calls > 0 or code.co_name == "press"
        if calls == at_call:
            raise MemoryError
        is_handed_over |= code.co_name == "play" and code.co_filename.endswith("current.py")

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        handheld.player.push([key])
    finally:
        sys.settrace(before)
    handheld.player.release([key])
    return is_handed_over if calls >= at_call else None


@pytest.mark.parametrize("game", GAMES)
def test_no_move_is_lost_or_half_made(game):
    without, made = position(GAMES[game]()), position(GAMES[game]().do("press x"))
    assert without != made
    seen, at_call = set(), 1
    while (is_made := press_and_run_out(handheld := GAMES[game](), X, at_call)) is not None:
        if handheld["message"] == saves.CANNOT_SAVE:  # It ran out as a hint was being saved.
            handheld.do("wait 2500")
        elif "MemoryError" not in handheld.words():  # The hint was saved in short pieces instead.
            assert (game, is_made) == ("set", True)
        after = position(handheld.after_a_power_cut().do("choose Continue"))
        assert after == (made if is_made else without), at_call
        seen.add(is_made)
        at_call += 1 + at_call // 12
    assert seen == {False, True}


def test_a_win_that_memory_interrupts_is_counted_once():
    seen = set()
    for at_call in range(1, 1000, 15):
        handheld = Handheld("start set puzzle")
        handheld.take_sets(5, 1000)
        *first, last = handheld.a_set()
        handheld.pick(first)
        handheld.screen.cursor = handheld["cards"].index(last)
        is_made = press_and_run_out(handheld, A, at_call)
        if is_made is None:
            break
        games = handheld.after_a_power_cut().figures("SET", "Statistics")["Games"]
        assert games == str(int(is_made))
        seen.add(is_made)
    assert seen == {False, True}


def test_a_move_that_cannot_be_made_even_at_home_leaves_the_last_save(monkeypatch):
    handheld = Handheld("start golf deal=7", "press x", "wait 3000")
    saved = position(handheld)

    def half_a_move(session, move):
        session.game.moves.clear()
        raise MemoryError

    monkeypatch.setattr(type(handheld.screen.session), "play", half_a_move)
    handheld.player.hold([X])
    assert "MemoryError" in handheld.words()
    assert position(handheld.after_a_power_cut().do("choose Continue")) == saved


def test_a_save_that_there_is_no_room_to_decode_is_kept_and_not_swapped_for_the_older(monkeypatch):
    handheld = Handheld("start golf deal=7", "wait 3000", "press x", "wait 3000")
    saved, files, decode = position(handheld), dict(handheld.device.storage.files), json.loads

    def short_of_room(body):
        if b'"moves"' in body:
            raise MemoryError
        return decode(body)

    with monkeypatch.context() as patch:
        patch.setattr(save_format, "decode", short_of_room)
        cramped = handheld.after_a_power_cut().do("choose Continue", "wait 3000")
        assert cramped["screen"] == "home"
    assert {name: cramped.device.storage.files[name] for name in files} == files
    assert position(cramped.do("choose Continue")) == saved


@pytest.mark.parametrize("game", GAMES)
def test_a_games_menu_does_not_read_the_save_of_the_game_that_is_in_memory(game):
    handheld = GAMES[game]().do("wait 3000")
    handheld.device.storage.read = pytest.fail
    handheld.screen.shell.open_menu()
    assert "Continue" in handheld.do("wait 10").words()


def test_the_move_that_wins_a_challenge_reads_nothing_as_it_has_no_stack_to_spare():
    handheld = Handheld("choose SET", "choose Challenges", "press a", "wait 3000")
    handheld.device.storage.read = pytest.fail
    session = handheld.screen.session
    while not session.is_over():
        handheld.take_a_set()
    assert session.standing[0]


def test_a_key_that_is_waiting_does_not_reach_a_home_that_is_about_to_restart():
    handheld = Handheld("choose Golf")
    handheld.shell.may_restart = True
    handheld.screen.press = lambda key: handheld.shell.go_home()
    for key in (B, A):
        handheld.device.buttons.push(key)
    handheld.shell.step()
    assert (handheld.shell.is_done, handheld.shell.screen.name) == (True, "home")
