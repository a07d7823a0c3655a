"""Cards slide to their places, and the game never waits for them."""

from itertools import groupby, pairwise

import pytest

from pocketdeck.piles.laptop.scripting import line_for
from pocketdeck.rng import Random
from pocketdeck.solitaire.cards import name, value
from pocketdeck.solitaire.rules import DEAL
from pocketdeck_host.replaying.replay import screenshot
from support.handheld import Handheld

GAMES = pytest.mark.parametrize("game", ["pyramid", "golf", "klondike", "freecell"])
NO_MOTION = ("choose Settings", "choose Motion", "press b")


def frames(handheld):
    """The card in the air with its corner, every 4 ms until the table is at rest."""
    scene, drawn, seen = handheld.shell.scene, [], []
    scene.card = lambda design, *given: drawn.append(given)
    screen = handheld.screen
    while screen.slide:
        scene.drop_the_keys()
        screen.slide.draw(scene)
        seen.append(drawn[-1])
        handheld.do("wait 4")
    del scene.card
    return seen


def lines_for(handheld, move):
    if handheld.screen.name in ("klondike", "freecell"):
        return line_for(move)
    return "press x" if move == DEAL else "pick " + " ".join(handheld.cards_of(move))


@pytest.mark.parametrize("keys", ["x", "x b"])
@pytest.mark.parametrize("game", ["pyramid", "golf", "klondike"])
def test_a_deal_and_its_undo_take_120_ms_and_never_turn_back(game, keys):
    handheld = Handheld(f"start {game} deal=7", "press " + keys)
    seen = frames(handheld)
    assert len(seen) * 4 == 120
    assert len({card for card, _, _ in seen}) == 1
    lefts = [x for _, x, _ in seen]
    assert lefts == sorted(lefts, reverse=keys != "x")
    assert len(set(lefts)) > 15


def test_a_move_goes_from_the_cards_own_place_to_its_new_one():
    handheld = Handheld("start freecell deal=1 auto-up=off")
    spread, game = handheld.screen.spread, handheld.screen.game
    start = spread.view.box_of(spread.place_of(game.columns[2][-1]))[:2]
    seen = frames(handheld.do("move 2h cell"))
    end = spread.view.box_of(spread.place_of(game.cells[0][0]))[:2]
    assert (name(seen[0][0]), seen[0][1:], seen[-1][1:]) == ("2h", start, end)


def test_auto_up_sends_one_card_after_another_and_finish_goes_faster_and_faster():
    handheld = Handheld("start freecell deal=1 auto-up=on", "move 3d cell")
    cards = frames(handheld.do("move 2c cell"))
    assert [name(card) for card, _ in groupby(each[0] for each in cards)] == ["Ac", "2c", "As"]

    handheld = Handheld("start klondike")
    lines = [line_for(move) for move in handheld.screen.winning_line()]
    left = handheld.do(*lines[:-1]).screen.game.cards_left()
    assert handheld.do("press a").state("won", "screen") == (True, "klondike")
    flights = [(card, len(list(each))) for card, each in groupby(c for c, _, _ in frames(handheld))]
    assert len({card for card, _ in flights}) == len(flights) == left
    assert all(before >= after for (_, before), (_, after) in pairwise(flights))
    assert flights[0][1] > 3 * flights[-1][1]
    for suit in range(4):
        ranks = [value(card) for card, _ in flights if card // 13 == suit]
        assert ranks == sorted(ranks)
    assert handheld["screen"] == "result"


@GAMES
def test_keys_in_the_middle_of_slides_do_what_they_do_with_no_motion(game):
    """Nor is anything left on the screen by a slide that is cut short.

    `text` is what the screen shows, and there the stock counts a card only once it has landed.
    """
    random, lines = Random(len(game)), [f"start {game}"]
    keys = ("a", "a", "a", "x", "b", "left", "right", "right", "up", "down")
    for _ in range(150):
        lines.append("press " + keys[random.below(len(keys))])
        lines.append(f"wait {random.below(3) * 50}")

    def played(*settings):
        handheld, states = Handheld(*settings, drawn=True), []
        for line in lines:
            if handheld.do(line).shell.stack[0].shell.is_over:
                break
            states.append(handheld.player.state() | {"text": None})
        return states, handheld.do("wait 3000").player.state(), screenshot(handheld.player)

    assert played() == played(*NO_MOTION)


@GAMES
def test_with_no_motion_nothing_slides_or_falls(game):
    handheld = Handheld(*NO_MOTION, f"start {game}" + " auto-up=off" * (game == "freecell"))
    table = handheld.screen
    for move in list(table.winning_line()):
        handheld.do(lines_for(handheld, move))
        assert table.slide is None
    assert (handheld["screen"], handheld.screen.tick(40)) == ("result", False)


def test_a_move_is_saved_though_its_card_is_still_in_the_air():
    handheld = Handheld("start klondike deal=7", "press x")
    assert handheld.screen.slide
    handheld.shell.pause()
    assert handheld.after_a_power_cut().do("choose Continue")["waste"] == handheld["waste"] != []


@GAMES
def test_a_watched_win_slides_and_says_that_it_is_won_only_at_rest(game):
    handheld, slides = Handheld(f"start {game}", "press y", "choose Watch it being won"), 0
    while "Done" not in handheld["text"]:
        slides += bool(handheld.do("press a").screen.slide)
        assert not (handheld.screen.slide and "Won" in " ".join(handheld["text"]))
    assert slides > 25
