"""What the kit gives to any game that declares its piles."""

import re
from copy import deepcopy
from random import Random
from types import SimpleNamespace

import pytest

from games.piles.variants import VARIANTS, dealt
from pocketdeck.graphics.scene import Scene
from pocketdeck.piles import packing
from pocketdeck.piles.kinds import Columns, down_in_suit
from pocketdeck.piles.packing import move_of
from pocketdeck.piles.spread import PileSpread
from pocketdeck.piles.view import COLUMNS_TOP, LARGE, SMALLEST, tops_of
from pocketdeck.shell.layout import FOOTER
from pocketdeck.shell.screen import Screen
from pocketdeck.solitaire.rules import DEAL, FINISH, INVALID
from pocketdeck.solitaire.screens.faces import CARDS
from pocketdeck_host.bench.hint_rates import hinted_moves
from pocketdeck_host.replaying.edges import watch_the_edges
from support.games import ROOT
from support.handheld import Handheld
from support.makers import SPIDER, with_games

each_variant = pytest.mark.parametrize("rules", VARIANTS)


def all_moves(game):
    cards = [card for pile in game.piles for card in pile]
    moves = [move_of(card, to) for card in cards for to in game.destinations(card)]
    return moves + [DEAL] * game.can_deal()


def position(game):
    return repr((game.piles, game.hidden, game.redeals))


def test_a_move_of_any_copy_of_any_card_has_a_number_of_its_own():
    moves = {move_of(card, to): (card, to) for card in range(8 * 52) for to in range(16)}
    assert len(moves) == 8 * 52 * 16
    assert not moves.keys() & {DEAL, INVALID, FINISH}
    assert max(moves) < packing.FOLLOWED
    assert all((packing.card_of(m), packing.where_to(m)) == parts for m, parts in moves.items())
    assert move_of(26, packing.UP) == 431  # As release 3 saved it.


def test_eleven_columns_are_refused():
    with pytest.raises(ValueError, match="up to ten columns"):
        Columns(11, builds=down_in_suit)


@each_variant
@pytest.mark.parametrize("auto_up", [False, True])
def test_any_moves_keep_every_card_replay_alike_and_are_undone_one_by_one(rules, auto_up):
    for deal in range(4):
        game, chance, before = dealt(rules, deal), Random(deal), []
        game.auto_up = auto_up
        while len(before) < 80 and (moves := all_moves(game)):
            before.append((position(game), game.score))
            assert game.play(chance.choice([*game.choices()[:2], chance.choice(moves)]))
            assert sorted(card for pile in game.piles for card in pile) == sorted(game.deck)
        again = dealt(rules, deal)
        assert all(map(again.play, game.moves))
        assert (position(again), again.score) == (position(game), game.score)
        while before:
            game.step_back()
            assert (position(game), game.score) == before.pop()


@each_variant
def test_a_number_that_is_no_legal_move_changes_nothing(rules):
    game = dealt(rules, 1)
    opening, legal = position(game), {*all_moves(game), INVALID}
    for move in [*range(-3, 2100), 99_999]:
        assert move in legal or not game.play(move)
    assert position(game) == opening


@each_variant
def test_it_is_lost_with_no_move_and_never_while_a_card_could_still_go_up(rules):
    def can_send_one_up(game, left, seen):
        if position(game) in seen or len(seen) > 300:
            return False
        seen.add(position(game))
        for move in all_moves(game):
            game.play(move)
            if game.cards_left() < left or can_send_one_up(game, left, seen):
                return True
            game.step_back()
        return False

    losses = 0
    for deal in range(12):
        game, chance = dealt(rules, deal), Random(deal)
        while game.depth() < 150 and not (game.is_lost() or game.is_won()):
            game.play(chance.choice(game.choices()[:3] or all_moves(game)))
        if game.is_lost():
            losses += 1
            assert not can_send_one_up(game, game.cards_left(), set())
    assert losses


@each_variant
def test_following_hints_never_returns_to_a_position(rules):
    game = dealt(rules, 3)
    session = SimpleNamespace(game=game, play=game.play, banked_line=lambda: None)
    session.just_dealt = lambda: dealt(rules, 3)
    session.is_over = lambda: game.is_won() or game.is_lost()
    seen = [position(game)]
    seen += [position(game) for _ in zip(range(60), hinted_moves(session), strict=False)]
    assert len(set(seen)) == len(seen) > 1


@each_variant
@pytest.mark.parametrize("width", [240, 320])
def test_every_pile_lies_on_the_screen_and_the_cursor_reaches_it(rules, width):
    shell, beyond = Handheld(width=width).shell, []
    shell.scene.atlas.use(CARDS)
    watch_the_edges(shell.scene, beyond.append)
    game = dealt(rules, 1)
    spread = PileSpread(Screen(shell), game)
    spread.catch_up()
    places = [0]
    for place in places:
        places += {spread.neighbour([], place, key) for key in (1, 2, 4, 8)} - set(places)
        spread.draw(shell.scene, place)
    assert {packing.pile_at(place) for place in places} == set(range(len(game.piles)))
    assert not beyond


def test_a_column_always_fits_and_up_to_19_cards_all_show_their_rank_and_suit():
    for hidden, length in [(0, n) for n in range(1, 105)] + [(6, n) for n in range(7, 60)]:
        for focus in range(hidden, length):
            tops = tops_of(length, hidden, focus)
            heights = [tops[at + 1] - tops[at] for at in range(hidden, length)]
            assert tops[-1] < FOOTER
            assert min(heights) >= (SMALLEST if length <= 19 else 1)
            if length - hidden <= 11 or 22 < length < 60:
                assert min(heights[0], heights[focus - hidden], heights[-1]) >= LARGE


@pytest.mark.parametrize("length", [7, 11, 15, 19])
def test_at_eight_columns_every_covered_card_is_drawn_with_its_rank_and_its_suit(length):
    handheld, sprites = Handheld("start freecell"), []
    scene, game = handheld.shell.scene, handheld.screen.game
    game.columns[0][:] = range(length)
    scene.sprite = lambda *given: (sprites.append(given), Scene.sprite(scene, *given))
    handheld.screen.refresh()
    handheld.shell.draw()
    assert len([each for each in sprites if each[1] < 20]) == 2 * length


def test_the_cursor_leaves_a_lone_face_down_card_in_sight():
    handheld = Handheld("start klondike deal=1", drawn=True)
    before = deepcopy(handheld.device.display.pixels)
    handheld.do("press right")
    start = 2 * ((COLUMNS_TOP + 2) * 240 + handheld.screen.spread.view.x[1] + 4)
    for row in range(2):
        at = start + 2 * 240 * row
        assert handheld.device.display.pixels[at : at + 48] == before[at : at + 48]


@pytest.mark.parametrize("width", [240, 320])
def test_two_decks_all_face_up_can_be_drawn_under_a_long_message(width):
    handheld = with_games(SPIDER, width=width).do("start spider suits=2")
    game = handheld.screen.game
    while game.stock:
        game.play(DEAL)
    for hidden in (5, 3, 0):
        game.hidden[:] = [hidden] * 10
        handheld.screen.refresh()
        handheld.shell.redraw()
        handheld.shell.messages.say("i" * 30 + " " + "i" * 30)
        assert handheld.do("wait 100")["screen"] == "spider"


def test_spider_sends_up_only_whole_suits_and_deals_to_no_empty_column():
    handheld = with_games(SPIDER).do("start spider suits=1 deal=1")
    game = handheld.screen.game
    game.columns[0][:], game.columns[1][:], game.hidden[:2] = range(51, 39, -1), [39], [0, 0]
    for pile in game.piles[2:]:
        pile[:] = [card + 52 * 7 * (card < 52) for card in pile]
    handheld.screen.refresh()
    assert not game.is_legal(move_of(39, packing.UP))
    handheld.screen.make(move_of(39, 0))
    assert (len(handheld["foundations"][0]), handheld["score"]) == (13, 599)
    assert handheld.do("wait 500", "press x")["message"] == "No card can be dealt just now"
    assert handheld.do("press b").state("score")[0] == 500


def test_the_guides_game_is_whole():
    guide = (ROOT / "docs/your-own-game.md").read_text(encoding="utf-8")
    names = {}
    exec(re.search("```python\n(from pocketdeck.piles.*?)```", guide, re.DOTALL)[1], names)
    game = dealt(names["Bakers"], 1)
    assert [len(column) for column in game.columns] == [7] * 4 + [6] * 4
    assert game.play(game.choices()[0])


def lines_in(*paths):
    return sum(len(path.read_bytes().splitlines()) for path in paths)


def test_a_game_is_short():
    freecell = ROOT / "firmware/pocketdeck/games/freecell"
    assert lines_in(freecell / "rules.py", freecell / "session.py") <= 100
    assert sum(path.stat().st_size for path in freecell.glob("*.bin")) <= 40_000
    assert lines_in(*SPIDER.rglob("*.py")) <= 150
