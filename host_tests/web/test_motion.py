"""Drags and slides on the page."""

import pytest

from pocketdeck.piles.hints import Adviser
from pocketdeck.piles.packing import card_of
from pocketdeck.solitaire.rules import DEAL, FINISH
from pocketdeck_host.bench.hint_rates import answer_of
from pocketdeck_host.replaying.replay import screenshot
from support.touched import A_LOOK_MS, Dragged
from web.visitor import UPRIGHT

pytestmark = [pytest.mark.browser, pytest.mark.slow]


def gesture_for(laptop, move):
    """Where the finger lands, and where it lifts."""
    game, is_of_piles = laptop.screen.game, laptop.screen.name in ("klondike", "freecell")
    if move == FINISH:
        return (200, 10), (200, 10)
    if move == DEAL:
        x, y = laptop.on_pile(7) if is_of_piles else laptop.middle_of(game.size)
        return [(x, y) if is_of_piles else (x + 26, y - 20)] * 2
    if is_of_piles:
        return laptop.on(card_of(move)), laptop.on_pile(game.pile_for(move))
    first, last = game.places(move)[0], game.places(move)[-1]
    return laptop.middle_of(first), laptop.middle_of(game.size + 1 if first == last else last)


def moves_of(table):
    if table.name != "freecell":
        yield from list(table.winning_line())
    while not table.game.is_won():  # Auto-up leads it off its banked line.
        yield answer_of(Adviser(table.session).assess())[0]


@pytest.mark.parametrize("game", ["pyramid", "golf", "klondike", "freecell"])
def test_a_whole_game_is_won_by_a_finger_on_a_phone(visit, game):
    deal = Dragged(f"start {game}")["deal"]
    laptop = Dragged(f"start {game} deal={deal}", "wait 3000", drawn=True)
    visitor = visit(UPRIGHT, link=f"#{game}/{deal}").wait(3000)
    for made, move in enumerate(moves_of(laptop.screen)):
        start, end = gesture_for(laptop, move)
        visitor.touch(0, visitor.place_of_pixel(*start))
        if start != end:
            visitor.touch(0, visitor.place_of_pixel(*end))
            laptop.drag(start, end)
        else:
            laptop.tap(*start, A_LOOK_MS).settled()
        visitor.lift(0)
        visitor.wait(1500)
        if made % 8 == 0 and not laptop["over"]:
            assert visitor.picture().tobytes() == screenshot(laptop.player).tobytes()
    assert laptop["won"]
    assert "You win!" in visitor.wait(6000).words()


@pytest.mark.parametrize(("wish", "slides"), [("no-preference", True), ("reduce", False)])
def test_cards_slide_unless_the_browser_asks_for_less_motion(visit, wish, slides):
    visitor = visit(link="#klondike/7", reduced_motion=wish).wait(3000).press("x")
    pictures = {visitor.wait(30).picture().tobytes() for _ in range(4)}
    assert (len(pictures) > 1) == slides


def test_the_clock_stops_while_the_page_is_hidden_and_nothing_speaks_of_a_piezo(visit):
    visitor = visit().press("up a")
    assert "piezo" not in " ".join(visitor.press("down").words()).lower()
    visitor.press("down down down down a").follow("#klondike/7").wait(5200)
    visitor.set_hidden(True)
    visitor.wait(30_000).set_hidden(False)
    assert "0:05" in visitor.words()
