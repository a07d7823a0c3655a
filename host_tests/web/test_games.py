"""A whole game of each kind, from the home screen to its result, with the pixels of `replay`."""

import pytest

from pocketdeck.piles.hints import Adviser
from pocketdeck.piles.laptop.scripting import line_for
from pocketdeck.solitaire.rules import DEAL
from pocketdeck_host.bench.hint_rates import answer_of
from support.handheld import FLASH_MS, sets_in
from web.mirror import Mirror, TouchMirror
from web.visitor import DESKTOP, UPRIGHT

pytestmark = [pytest.mark.browser, pytest.mark.slow]

MOST_TURNS = 200
CHECK_EVERY = 4


def set_turn(mirror, turn):
    mode = mirror["mode"]
    if mode == "duel":
        mirror.claim(1 + (turn % 3 == 0))
        assert mirror["turn"] == 1 + (turn % 3 == 0)
    if mode == "arcade" and turn >= 3:  # It ends only when its time does.
        mirror.do("press right", "wait 20000")
        return
    sets = sets_in([card for card in mirror["cards"] if card])
    if sets:
        mirror.pick(sets[mirror["found"] if mode == "puzzle" else 0])
    else:
        mirror.do("press up+down")
    mirror.do(f"wait {FLASH_MS}")
    mirror.player.settle()


def solitaire_turn(mirror, _):
    mirror.make_moves(mirror.screen.game.matches()[:1] or [DEAL])
    mirror.player.settle()


def pile_turn(mirror, _):
    session = mirror.screen.session
    mirror.do(line_for(answer_of(Adviser(session).assess())[0]))
    mirror.player.settle()


SET_KINDS = ("Classic", "Timed", "Puzzle", "Arcade", "Duel", "Practice")
GAMES = {kind: (("SET", kind), set_turn) for kind in SET_KINDS}
GAMES |= {game: ((game, "New game"), solitaire_turn) for game in ("Pyramid", "Golf")}
GAMES |= {game: ((game, "New game"), pile_turn) for game in ("Klondike", "FreeCell")}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("kind_of_mirror", "device", "width"),
    [(Mirror, DESKTOP, 320), (TouchMirror, UPRIGHT | {"device_scale_factor": 1}, 240)],
    ids=["keys", "touch"],
)
def test_a_whole_game(visit, kind_of_mirror, device, width, game):
    mirror = kind_of_mirror(visit(device))
    assert mirror.device.display.width == width
    rows, take_turn = GAMES[game]
    mirror.choose(*rows)
    mirror.do("wait 3000")
    for turn in range(MOST_TURNS):
        if mirror["over"]:
            break
        take_turn(mirror, turn)
        if turn % CHECK_EVERY == 0:
            mirror.assert_same_pixels()
    assert mirror["over"]
    assert mirror["score"] or mirror["found"]
    mirror.do("wait 8000").assert_same_pixels()


def test_a_claim_button_does_nothing_once_the_table_is_claimed(visit):
    mirror = TouchMirror(visit(UPRIGHT))
    mirror.choose("SET", "Duel")
    mirror.do("wait 3000").claim(1)
    mirror.do("wait 500").assert_same_pixels()
    mirror.visitor.page.touchscreen.tap(*mirror.visitor.middle_of("#claim-2"))
    mirror.assert_same_pixels()
