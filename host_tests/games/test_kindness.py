"""What the kit gives to Golf, Klondike and FreeCell, and to Pyramid where it had none."""

from random import Random

import pytest

from pocketdeck.games.freecell.workshop import bank as freecell
from pocketdeck.games.golf.workshop import bank as golf
from pocketdeck.games.klondike.workshop import bank as klondike
from pocketdeck.piles.packing import UP
from pocketdeck.shell import sound
from pocketdeck.solitaire.bank import follow
from pocketdeck.solitaire.rules import DEAL
from pocketdeck.solitaire.workshop.grading import deals_in
from support.handheld import Handheld

GRADERS = list((golf.GRADERS | klondike.GRADERS | freecell.GRADERS).items())
STARTS = ["start golf", "start klondike draw=1", "start klondike draw=3", "start freecell"]
SOLITAIRES = ["pyramid", "golf", "klondike", "freecell"]
each_bank = pytest.mark.parametrize(
    ("bank", "grader"), GRADERS, ids=["golf", "draw-1", "draw-3", "freecell"]
)


def follow_the_hint(handheld):
    handheld.do("press y", "choose Hint").player.settle()
    message = handheld["message"]
    handheld.do("press x" if message.startswith("Deal") else "press a")
    return message


@each_bank
def test_every_deal_of_every_grade_is_won_by_its_line(bank, grader):
    deals = deals_in(bank)
    assert len(set(deals)) == 900
    for deal in deals:
        game = grader.dealt(deal)
        assert list(follow(game, bank.line_of(deal)))
        assert game.is_won(), deal


@each_bank
def test_in_fresh_trials_the_player_wins_70_percent_of_easy_deals_and_fewer_of_the_rest(
    bank, grader
):
    easy, medium, hard = (
        sum(grader.wins(bank.deal_at(grade, at), 1, 77) for at in range(0, 300, 3))
        for grade in range(3)
    )
    assert easy >= 70
    assert easy > medium > hard


@pytest.mark.parametrize("start", STARTS)
def test_easy_is_the_default_and_no_deal_repeats_until_all_have_come(start):
    handheld = Handheld(start)
    assert handheld["message"].startswith("Easy, deal ")
    shell, session = handheld.screen.shell, handheld.screen.session
    deals = [session.next_deal(shell.options, shell.scorer.records, 12345) for _ in range(299)]
    assert sorted([session.deal, *deals]) == deals_in(session.bank)[:300]


@pytest.mark.parametrize("start", STARTS)
def test_following_every_hint_wins_a_hard_deal_but_sets_no_record(start):
    handheld = Handheld(start + " deals=hard")
    while not handheld["won"]:
        assert follow_the_hint(handheld).endswith("leads to a win")
    assert "A helped deal sets no record" in handheld.do("wait 3000")["text"]


@pytest.mark.parametrize("draw", [1, 3])
def test_klondikes_hints_never_shuffle_for_nothing(draw):
    """Each move between columns turns a card, empties a column or bares one that can go up."""
    grader, shifts = GRADERS[1 + draw // 3][1], 0
    for deal in range(25):
        game, chance, seen = grader.dealt(deal), Random(deal), set()
        for _ in range(30):
            game.play(chance.choice([*game.choices(), DEAL]))
        while klondike.is_of_use_to_go_on(game) and not game.is_decided():
            moves = game.choices()
            position = tuple(map(bytes, game.piles))
            assert position not in seen
            seen.add(position)
            source, hidden = game.pile_of(moves[0] >> 4), sum(game.hidden)
            game.play(moves[0])
            if moves[0] != DEAL and moves[0] & 15 != UP and source < 7:
                left, shifts = game.columns[source], shifts + 1
                assert sum(game.hidden) < hidden or not left or game.goes_up(left[-1])
    assert shifts > 50


def test_a_hint_searches_from_the_very_position_on_the_table():
    session, chance = Handheld("start golf").screen.session, Random(0)
    game, twin = session.game, session.just_dealt()
    for _ in range(20):
        game.play(chance.choice([*game.choices(), DEAL]))
    list(twin.catch_up(game))
    while moves := game.choices():
        assert (twin.choices(), twin.stock, twin.waste) == (moves, game.stock, game.waste)
        assert twin.play(moves[0])
        assert game.play(moves[0])
    assert twin.cards_left() == game.cards_left()


def test_golf_says_when_it_cannot_be_won_and_offers_the_way_back():
    handheld = Handheld("start golf", "press" + " x" * 15, "press y", "choose Hint", "wait 2000")
    assert "This cannot be won from here." in handheld["text"]
    handheld.do("press down a")
    assert follow_the_hint(handheld).endswith("leads to a win")


@pytest.mark.parametrize("start", STARTS)
def test_watching_plays_to_a_win_and_leaves_the_game_as_it_was(start):
    handheld = Handheld(start, "press x")
    waste = handheld["waste"]
    handheld.do("press y", "choose Watch it being won", "wait 200000")
    assert any(words.startswith("Won, with") for words in handheld["text"])
    assert handheld.do("press a", "press y").state("waste", "won") == (waste, False)


@pytest.mark.parametrize("game", ["golf", "klondike", "freecell"])
def test_there_are_100_challenges_and_all_are_in_the_bank(game):
    handheld = Handheld(f"start {game} challenge=100")
    deals = handheld.screen.shell.cartridge.challenge_deals()
    assert len(set(deals) & set(deals_in(handheld.screen.session.bank))) == 100


@pytest.mark.parametrize("game", SOLITAIRES)
def test_the_time_to_sleep_and_the_held_y_are_options(game):
    handheld = Handheld(f"start {game}", "wait 61000")
    assert handheld["screen"] == "asleep"
    deal = handheld.do(f"start {game} sleep=5 held-y=off", "wait 299000")["deal"]
    assert handheld.do("hold y 800").state("screen", "deal") == ("paused", deal)


def test_notes_rise_through_a_run():
    handheld = Handheld("start golf")
    game, firsts = handheld.screen.game, {}
    for move in list(handheld.screen.winning_line())[:-1]:
        handheld.make_moves([move])
        firsts[game.run] = handheld.shell.sound.playing[0]
    rising = [firsts[run] for run in (1, 2, 3, 4)]
    assert rising == sorted(set(rising))
    assert rising[0] == sound.MATCH[0]


def test_a_win_cascades_until_any_key_and_a_loss_says_what_was_left():
    handheld = Handheld("start golf", drawn=True)
    handheld.make_moves(list(handheld.screen.winning_line()))
    pixels = handheld.do("wait 1000").device.display.pixels
    assert bytes(pixels) != handheld.do("wait 40").device.display.pixels
    assert handheld.do("press a")["screen"] == "result"
    assert bytes(pixels) == handheld.do("wait 400").device.display.pixels
    handheld.do("start golf").lose_solitaire()
    left = 35 - handheld["cards"].count(None)
    assert f"{left} cards left" in handheld.do("wait 2000")["text"]
