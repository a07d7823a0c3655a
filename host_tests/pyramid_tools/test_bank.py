from pathlib import Path

import pytest

from pocketdeck.games.pyramid import bank
from pocketdeck.games.pyramid.rules import Pyramid
from pocketdeck.rng import LAST_DEAL
from pocketdeck.solitaire.bank import GRADES
from pocketdeck.solitaire.cards import deck_for
from pocketdeck_host.pyramid import make_bank, measure
from pocketdeck_host.pyramid.player import Player
from pyramid_tools.positions import banked, is_win

each_grade = pytest.mark.parametrize("grade", GRADES)


def test_each_grade_has_500_deals_of_its_own_in_a_small_file():
    grades = [banked(grade) for grade in GRADES]
    assert all(len(deals) >= 500 for deals in grades)
    assert len(set().union(*grades)) == sum(map(len, grades))
    assert Path(bank.BANK.path).stat().st_size <= 60_000


@each_grade
def test_every_banked_line_wins_under_its_redeal(grade):
    for deal in banked(grade):
        for shuffled in (False, True):
            game = Pyramid(deck_for(deal), shuffled)
            assert all(game.play(move) for move in bank.winning_line(deal, shuffled)), deal
            assert game.is_won(), deal


def test_only_banked_deals_have_a_line():
    deals = {deal for grade in GRADES for deal in banked(grade)}
    for deal in [*range(300), max(deals), max(deals) + 1, LAST_DEAL]:
        assert (bank.winning_line(deal, True) is not None) == (deal in deals)


@each_grade
def test_an_index_outside_the_grade_is_refused(grade):
    for index in (-1, bank.BANK.size()):
        with pytest.raises(IndexError):
            bank.deal_at(grade, index)


@each_grade
def test_banked_deals_earn_their_grade(grade):
    for deal in banked(grade)[::128]:
        assert make_bank.grade_of(deal, list(GRADES)) == grade


@pytest.mark.parametrize("shuffled", [False, True])
def test_the_simulated_player_keeps_to_the_rules_and_plays_to_the_end(shuffled):
    for deal in banked("medium")[:60]:
        game = Pyramid(deck_for(deal), shuffled)
        moves = []
        won = Player(game.deck, shuffled, deal).play(moves)
        assert all(game.play(move) for move in moves)
        assert game.is_won() if won else game.is_lost()


def test_a_bank_of_one_deal_a_grade_starts_as_the_shipped_one_does(tmp_path, monkeypatch):
    firsts = [bank.deal_at(grade, 0) for grade in GRADES]
    make_bank.main(["--size", "1", "--out", str(tmp_path / "bank.bin")])
    monkeypatch.setattr(bank.BANK, "path", str(tmp_path / "bank.bin"))
    assert [banked(grade) for grade in GRADES] == [[deal] for deal in firsts]
    for deal in firsts:
        assert is_win(Pyramid(deck_for(deal), True), bank.winning_line(deal, True))


def test_the_figures_can_be_measured(capsys):
    measure.main(["--count", "1"])
    assert capsys.readouterr().out.count("; 0 promises broken") == 4


@pytest.mark.slow
def test_the_maker_reproduces_the_shipped_bank():
    assert make_bank.make_bank(make_bank.DEALS_A_GRADE) == Path(bank.BANK.path).read_bytes()
