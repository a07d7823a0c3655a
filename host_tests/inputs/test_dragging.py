"""A solitaire's cards are dragged and dropped, or tapped and then sent to a place."""

import pytest

from pocketdeck.piles.packing import TO_A_CELL, UP, card_of, pile_at, place_in, where_to
from pocketdeck.solitaire.laptop.notation import parse_card
from pocketdeck.solitaire.rules import DEAL, FINISH
from pocketdeck_host.replaying.replay import screenshot
from support.touched import A_LOOK_MS, Dragged

WIDTHS = pytest.mark.parametrize("width", [240, 320])
FREECELL = "start freecell deal=1 auto-up=off"
# Its columns end in 6s 9c 2h 6h 6c 3d 8c Tc, and 8d is under the 2h.


@WIDTHS
@pytest.mark.parametrize("way", ["drags", "taps"])
@pytest.mark.parametrize("start", ["klondike draw=1", "klondike draw=3", "freecell auto-up=off"])
def test_a_pile_game_is_won_by_touch_alone(start, way, width):
    handheld = Dragged("start " + start, "wait 2500", width=width)
    game = handheld.screen.game
    for made, move in enumerate(list(handheld.screen.winning_line()), 1):
        if move == FINISH:
            handheld.tap(width - 30, 10, A_LOOK_MS)
        elif move == DEAL:
            handheld.tap(*handheld.on_pile(7), A_LOOK_MS)
        elif way == "drags":
            handheld.drag(handheld.on(card_of(move)), handheld.on_pile(game.pile_for(move)))
        else:
            destination = handheld.on_pile(game.pile_for(move))
            handheld.tap(*handheld.on(card_of(move)), A_LOOK_MS).tap(*destination, 500)
        if game.moves[made - 1 :] != [move]:  # A safe card goes up at a tap, wherever else it fits.
            assert (way, game.is_safe(card_of(move))) == ("taps", True)
            handheld.do("press b" + " b" * (game.depth() - made)).screen.make(move)
        handheld.do("wait 1").settled()
    assert (handheld["screen"], handheld["won"], handheld.mistakes()) == ("result", True, 0)


@WIDTHS
@pytest.mark.parametrize("game", ["pyramid", "golf"])
def test_a_game_of_matches_is_won_by_drags_alone(game, width):
    handheld = Dragged("start " + game, "wait 2500", width=width)
    rules = handheld.screen.game
    for move in list(handheld.screen.winning_line()):
        if move == DEAL:
            handheld.do("press x").settled()
            continue
        first, last = rules.places(move)[0], rules.places(move)[-1]
        target = rules.size + 1 if first == last else last
        if first == target:  # A king on the waste has nowhere to be dragged.
            handheld.tap(*handheld.middle_of(first), A_LOOK_MS).settled()
        else:
            handheld.drag(handheld.middle_of(first), handheld.middle_of(target))
    assert (handheld["screen"], handheld["won"], handheld.mistakes()) == ("result", True, 0)


@pytest.mark.parametrize("end", [(100, 200), (130, 40), (150, -30), (400, 400)])
def test_a_wrong_drop_puts_the_card_back_and_costs_nothing(end):
    handheld = Dragged(FREECELL, "wait 2500", drawn=True)
    before, picture = handheld["columns"], screenshot(handheld.player)
    handheld.drag(handheld.on("6s"), end)
    assert (handheld["columns"], handheld["moves"], handheld.mistakes()) == (before, 0, 0)
    assert screenshot(handheld.player) == picture


def test_a_wrong_drop_in_a_game_of_matches_does_not_end_the_run():
    handheld = Dragged("start golf deal=7", "wait 2500")
    game = handheld.screen.game
    while not game.matches():
        handheld.do("press x")
    handheld.make_moves(game.matches()[:1])
    moves = handheld["moves"]
    wrong = next(place for place in game.playable() if not game.is_legal(place))
    handheld.settled().drag(handheld.middle_of(wrong), handheld.middle_of(game.size + 1))
    assert (handheld.state("run", "moves", "message"), handheld.mistakes()) == ((1, moves, ""), 0)


def test_the_card_follows_the_finger_and_shows_nothing_that_is_face_down():
    handheld = Dragged("start klondike deal=7", "wait 2500", drawn=True)
    hidden, (x, y) = handheld.screen.game.columns[6][-2], handheld.on_pile(6)
    drawn = []
    card = handheld.shell.scene.card
    handheld.shell.scene.card = lambda *given: (drawn.append(given[1:]), card(*given))
    left, top, _ = handheld.screen.spread.view.box_of(place_in(6))
    handheld.pointer.down(x, y)
    handheld.pointer.move(x - 70, y + 60)
    assert drawn[-1] == (handheld.screen.game.columns[6][-1], left - 70, top + 60)
    assert hidden not in [each[0] for each in drawn]


@pytest.mark.parametrize("interruption", ["press right", "press y", "wait 70000"])
def test_a_drag_that_is_interrupted_moves_nothing(interruption):
    handheld = Dragged(FREECELL, "wait 2500")
    cell = handheld.on_pile(8)
    handheld.pointer.down(*handheld.on("6s"))
    handheld.pointer.move(*cell)
    handheld.do(interruption).pointer.up(*cell)
    assert handheld["moves"] == 0
    if handheld["screen"] != "paused":
        assert handheld.do("press left").settled().screen.spread.shown[0][-1] == parse_card("6s")


def test_a_tap_asks_where_if_a_card_has_two_places_and_a_wrong_answer_costs_nothing():
    handheld = Dragged(FREECELL, "move 2h cell", "wait 2500")
    handheld.tap(*handheld.on("8d"), A_LOOK_MS)
    assert handheld.state("picks", "moves") == (["8d"], 1)
    handheld.tap(*handheld.on("Tc"), 500)
    assert (handheld.state("picks", "moves"), handheld.mistakes()) == (([], 1), 0)
    handheld.tap(*handheld.on("8d"), A_LOOK_MS).tap(*handheld.on_pile(11), 500)
    assert handheld["cells"] == ["2h", "8d", None, None]


@pytest.mark.parametrize("to", ["a column", UP, TO_A_CELL])
def test_a_tap_on_a_hints_destination_makes_its_move(to):
    handheld = Dragged("start freecell auto-up=off")
    for _ in range(60):
        move = handheld.do("press y right").settled().screen.hinted
        if to == (where_to(move) if where_to(move) in (UP, TO_A_CELL) else "a column"):
            break
        handheld.do(handheld["hint"])
    handheld.tap(*handheld.on_pile(handheld.screen.game.pile_for(move)), A_LOOK_MS)
    assert (handheld.screen.game.moves[-1], handheld.mistakes()) == (move, 0)


def test_a_folded_card_opens_to_a_tap_and_is_not_played_unseen():
    handheld = Dragged("start klondike deal=7", "wait 2500")
    screen = handheld.screen
    run = [parse_card(rank + "sh"[at % 2]) for at, rank in enumerate("KQJT98765432")]
    screen.game.columns[6][6:] = run
    screen.game.columns[6][6:6] = [parse_card(rank + "c") for rank in "234567"]
    screen.end_animation()
    handheld.do("press right")
    tops = screen.spread.view.tops[6]
    at = next(at for at in range(6, len(tops) - 1) if tops[at + 1] - tops[at] < 8)
    handheld.tap(screen.spread.view.x[6] + 9, tops[at], A_LOOK_MS)
    tops = screen.spread.view.tops[6]
    assert (pile_at(screen.cursor), tops[at + 1] - tops[at]) == (6, 20)
    assert (handheld["moves"], handheld.mistakes()) == (0, 0)


def test_a_lesson_takes_a_drag_and_sends_back_one_that_it_did_not_ask_for():
    handheld = Dragged("choose FreeCell", "choose Learn")
    handheld.drag(handheld.on("6h"), handheld.on_pile(9))
    assert handheld.screen.spread.shown[9] == []
    handheld.drag(handheld.on("6h"), handheld.on_pile(2))
    assert "Lesson: 2 of 5" in handheld["text"]
