import io
import sys

import pytest

from pocketdeck.games.pyramid import bank
from pocketdeck.games.pyramid.rules import Pyramid
from pocketdeck.solitaire.bank import GRADES
from pocketdeck.solitaire.cards import deck_for
from pocketdeck.solitaire.laptop.notation import format_deck, parse_deck
from pocketdeck_host.commands import solve
from pocketdeck_host.commands.cli import main
from pyramid_tools.positions import banked, is_written_win

DECK = deck_for(7)
TEXT = format_deck(DECK)
CARDS = TEXT.split()
# Every ace that could match the queen at the apex lies under it.
BURIED = "Qc Ac Ad Ah As"
LOST = " ".join([BURIED, *(card for card in CARDS if card not in BURIED.split())])


@pytest.fixture
def run_solve(tmp_path, capsys):
    def run(text, *options):
        path = tmp_path / "decks.txt"
        path.write_text(text)
        status = main(["solve", str(path), *options])
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize(("options", "shuffled"), [((), True), (("--redeal", "in-order"), False)])
def test_solve_prints_a_line_a_deck_and_its_wins_replay(run_solve, options, shuffled):
    deck = deck_for(bank.deal_at("hard", 0))
    status, out, _ = run_solve(f"{format_deck(deck)}\n{LOST}\n", *options)
    win, lost = out.splitlines()
    assert (status, win.split()[0], lost) == (0, "win", "lost")
    assert "recycle" in win
    assert is_written_win(Pyramid(deck, shuffled), win.split()[1:])


def test_the_whole_file_is_checked_before_any_solving(run_solve):
    status, out, err = run_solve(f"{TEXT}\n\n{' '.join(CARDS[1:])}\n")
    assert (status, out) == (1, "")
    assert err.endswith(f"line 3: the deck has 51 cards, not 52; add {CARDS[0]}\n")


def test_progress_goes_to_standard_error(run_solve, monkeypatch):
    monkeypatch.setattr(solve, "PROGRESS_SECONDS", 0)
    _, out, err = run_solve(f"{LOST}\n{LOST}\n")
    assert out == "lost\nlost\n"
    assert "| 1/2 " in err
    assert "| 2/2 " in err


def test_progress_is_shown_during_the_search_of_one_deck(run_solve, monkeypatch):
    monkeypatch.setattr(solve, "PROGRESS_SECONDS", 0)
    monkeypatch.setattr("pocketdeck_host.pyramid.solver.PROGRESS_STEP", 5)
    _, _, err = run_solve(format_deck(deck_for(7)))
    assert "10 positions searched" in err


@pytest.mark.parametrize("redeal", ["shuffled", "in-order"])
def test_what_was_skipped_and_the_redeal_go_to_standard_error(run_solve, redeal):
    status, out, err = run_solve(f"My decks\n{LOST}\n", "--redeal", redeal)
    skipped, used = err.splitlines()
    assert (status, out) == (0, "lost\n")
    assert "line 1: skipped 'My decks'" in skipped
    assert f"the redeal is {redeal}" in used


def test_deal_pipes_into_solve(capsys, monkeypatch):
    assert main(["deal", "7"]) == 0
    piped = capsys.readouterr().out.encode("utf-16")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(piped)))
    assert main(["solve", "-"]) == 0
    assert is_written_win(Pyramid(DECK, True), capsys.readouterr().out.split()[1:])


def test_deal_prints_only_the_decks(capsys):
    assert main(["deal", "0", "999999", "007"]) == 0
    decks = [parse_deck(line) for line in capsys.readouterr().out.splitlines()]
    assert decks == [deck_for(0), deck_for(999_999), deck_for(7)]


def test_deal_prints_the_bank_grade_by_grade(capsys):
    assert main(["deal", "--bank"]) == 0
    expected = [format_deck(deck_for(deal)) for grade in GRADES for deal in banked(grade)]
    assert capsys.readouterr().out.splitlines() == expected


@pytest.mark.parametrize("words", [[], ["1", "--bank"], ["1", "1000000"], ["-1"], ["x"], ["1.5"]])
def test_deal_refuses_in_one_line(words, capsys):
    assert main(["deal", *words]) == 1
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
