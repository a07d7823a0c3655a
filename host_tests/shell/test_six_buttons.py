"""Boards that lack X, Y or both, for which B+Down and B+Up stand."""

import re
from functools import cache

import pytest

from pocketdeck.games import GAMES
from pocketdeck.language import LANGUAGE
from pocketdeck.shell.keys import DOWN, UP, A, B, X, Y
from pocketdeck_host.boards.files import load_board
from pocketdeck_host.gallery.driver import Driver
from pocketdeck_host.gallery.survey import survey
from pocketdeck_host.gallery.tour import tour
from pocketdeck_host.portable.fakes import FakeDevice
from pocketdeck_host.portable.player import Player
from pocketdeck_host.replaying.system import LaptopSystem
from support.handheld import Handheld


def six(*lines):
    return Handheld(*lines, width=load_board("picoboy_color"), games=GAMES)


class Tourist(Driver):
    def __init__(self, missing):
        device, self.seen, self.pushed = FakeDevice(240, system=LaptopSystem()), [], set()
        device.buttons.missing, push = missing, device.buttons.push
        device.buttons.push = lambda key: (self.pushed.add(key), push(key))
        super().__init__(Player(device))
        tour(self)

    def shoot(self, name):
        state = self.player.state() | {"game": self.player.shell.open_game}
        self.seen.append((name, state | {"text": None, "message": None}))


tourist = cache(Tourist)


@pytest.mark.parametrize("missing", [X | Y, X, Y], ids=["six", "no X", "no Y"])
def test_every_screen_is_reached_and_every_game_ended_as_with_eight(missing):
    few, eight = tourist(missing), tourist(0)
    assert sum(few.pushed) == 0xFF - missing
    states = dict(few.seen)  # Longer names for the keys may make more pages of instructions.
    assert [(name, states.get(name)) for name, _ in eight.seen] == eight.seen
    ended = {state["game"] for state in states.values() if state["screen"] == "result"}
    assert ended == {game for game, _ in GAMES}


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "uk"])
def test_every_word_fits_and_names_only_buttons_that_the_board_has(language):
    seen = survey(240, None, language, X | Y)
    assert [each for each in seen if each.excess > 0 or re.search(r"\b[XY]\b", each.words)] == []
    assert any("B+" in each.words for each in seen)


def test_only_a_lone_letter_of_a_missing_key_is_renamed():
    six()
    assert LANGUAGE.reword("X, then Y. You MAX out: X") == "B+Down, then B+Up. You MAX out: B+Down"
    Handheld()
    assert LANGUAGE.reword is None


@pytest.mark.parametrize(
    ("keys", "badges"), [(UP | X, [UP]), (A | Y, [A]), (X | Y, [B, DOWN]), (Y, [B, UP])]
)
def test_an_action_with_several_keys_is_labelled_with_those_that_the_board_has(keys, badges):
    shell = six().player.shell
    assert [key for key, _ in shell.keys.relabel([(keys, "Go")], shell.scene, 240, 8)] == badges


def fingers(handheld, *steps):
    """A key goes down, a negative one comes up, and a pair is a wait."""
    for step in steps:
        if isinstance(step, tuple):
            handheld.player.wait(*step)
        elif step > 0:
            handheld.player.push([step])
        else:
            handheld.player.release([-step])
    return handheld


def dealt(handheld):
    return len(handheld.screen.game.moves)


@pytest.mark.parametrize(
    "steps",
    [
        (B, DOWN, -DOWN, -B),
        (B, (2000,), DOWN, (80,), -B, (40,), -DOWN),  # Slowly, and let go in the other order.
        (DOWN, (30,), B, (80,), -DOWN, -B),  # Together, with the pad a little ahead.
    ],
)
def test_a_deal_is_one_deal_and_no_undo_however_the_fingers_land(steps):
    assert dealt(fingers(six("start golf deal=1", "press x"), *steps)) == 2


def test_down_deals_again_and_again_while_b_stays_down_but_never_by_repeating():
    steps = B, DOWN, (100,), -DOWN, (100,), DOWN, (1500,), -DOWN, -B
    assert dealt(fingers(six("start golf deal=1"), *steps)) == 2


def test_b_and_then_down_is_an_undo_even_if_both_waited_behind_slow_work():
    handheld = six("start golf deal=1", "press x x")
    for key in (B, DOWN):
        handheld.device.buttons.push(key)
        handheld.device.buttons.release(key)
    assert dealt(handheld.do("wait 20")) == 1


@pytest.mark.parametrize("keys", [(B, DOWN), (DOWN, B)])
def test_a_deal_is_no_undo_though_both_keys_were_let_go_during_slow_work(keys):
    handheld = six("start golf deal=1", "press x x")
    for key in keys:
        handheld.device.buttons.push(key)
    handheld.device.buttons.release(B | DOWN)
    assert dealt(handheld.do("wait 20")) == 3


def test_b_that_lands_while_the_pads_own_press_is_slowly_drawn_still_joins_it():
    handheld = fingers(six("start golf deal=1", "press x x"), DOWN)
    handheld.device.clock.rest(150)
    assert dealt(fingers(handheld, B, -DOWN, -B)) == 3


def test_b_is_an_undo_if_the_pad_has_long_been_held():
    assert dealt(fingers(six("start golf deal=1", "press x x"), DOWN, (200,), B, -B, -DOWN)) == 1


def test_a_menu_stays_open_though_the_pad_landed_first_and_b_had_dealt_before():
    handheld = six("start golf deal=1", "press x")
    for key in (UP, B):
        handheld.device.buttons.push(key)
    assert fingers(handheld, (20,), -UP, -B, (200,))["screen"] == "paused"


def test_the_b_that_opened_a_menu_does_not_close_it():
    handheld = fingers(six("start golf deal=1"), B, UP, -UP, (200,), -B, (200,))
    assert handheld["screen"] == "paused"


def test_a_slow_b_and_down_in_set_is_a_hint_and_a_long_b_alone_calls_no_set():
    start = "start set classic skill=advanced deal=1"
    game = fingers(six(start), B, (1500,), DOWN, -DOWN, -B).screen.game
    assert (game.hints, game.mistakes) == (1, 0)
    game = fingers(six(start), B, (1500,), -B).screen.game
    assert (game.hints, game.mistakes) == (0, 1)


def test_a_mode_that_needs_a_missing_key_is_not_offered(monkeypatch):
    def rows(handheld):
        handheld.do("choose SET")
        duel = next(mode for mode in handheld.screen.shell.cartridge.modes if mode.name == "duel")
        monkeypatch.setattr(duel, "needs", X)
        handheld.screen.shell.open_menu()
        return [item.words() for item in handheld.do("wait 1").screen.items]

    assert set(rows(Handheld())) - set(rows(six())) == {"Duel"}
