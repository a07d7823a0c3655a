"""In every solitaire, hints lead somewhere, or say that they cannot."""

from random import Random

import pytest

from pocketdeck.games.freecell.session import BANK, FreeCellSession
from pocketdeck.games.klondike.session import BANKS, KlondikeSession
from pocketdeck.piles.hints import BUDGET, Adviser
from pocketdeck.piles.kinds import WASTE
from pocketdeck.piles.packing import card_of
from pocketdeck.solitaire.rules import DEAL, WINS
from pocketdeck_host.bench import positions
from pocketdeck_host.bench.hint_rates import FIRST_DEAL, GAMES, answer_of, hinted_moves, wins
from support.handheld import Handheld

POSITION = ("cards", "columns", "cells", "foundations", "stock", "waste", "pass")


def ask(handheld):
    handheld.do("press y", "choose Hint").player.settle()
    return handheld["hint"]


def position(handheld):
    state = handheld.player.state()
    return repr([state.get(key) for key in POSITION])


@pytest.mark.parametrize(
    "start",
    [
        "klondike draw=3 deal=900002",
        "klondike draw=3 deal=600010",
        "klondike draw=1 deal=600046",
        "klondike draw=3 scoring=vegas auto-up=on deal=600001",
        "freecell deal=11982",
        "golf deal=600001",
        "pyramid deal=600001",
    ],
)
def test_the_hinted_lines_never_return_to_a_position_and_end_in_a_result_or_a_way_out(start):
    handheld = Handheld("start " + start)
    seen = {position(handheld)}
    assert handheld["hint"] is None
    while not handheld["over"] and (line := ask(handheld)):
        assert position(handheld.do(line)) not in seen
        seen.add(position(handheld))
        assert handheld["hint"] is None
    assert handheld["over"] or {"Cancel", "Restart deal", "New game"} < set(handheld["text"])


@pytest.mark.parametrize("game", GAMES)
def test_a_sure_hint_stays_sure_and_wins_and_a_deal_leads_to_a_card_from_the_waste(game):
    for deal in range(FIRST_DEAL, FIRST_DEAL + 3):
        session, was_sure, has_dealt = GAMES[game](deal), False, False
        waste = []
        for move, verdict in hinted_moves(session):
            assert verdict == WINS or not was_sure
            was_sure = verdict == WINS
            has_dealt = move == DEAL or (has_dealt and card_of(move) not in waste)
            waste = session.game.waste[-1:] if WASTE in session.game.kinds else []
        assert session.is_won() or not (was_sure or has_dealt)


@pytest.mark.parametrize("game", ["klondike", "freecell"])
def test_one_position_gets_one_answer_however_it_was_reached(game):
    session = positions.klondike_game(10) if game == "klondike" else positions.freecell_game(10)
    chance = Random(1)
    for _ in range(8):
        other = session.restarted()
        other.game.go_to(session.game)
        assert answer_of(Adviser(other).assess()) == answer_of(Adviser(session).assess())
        session.play(chance.choice(session.game.choices()[:2]))


def test_a_whole_pass_through_the_stock_leaves_a_graded_deal_on_its_line():
    session = KlondikeSession(BANKS[1].deal_at(2, 0), [1, False])
    for _ in range(25):
        session.play(DEAL)
    assert {verdict for _, verdict in hinted_moves(session)} == {WINS}


@pytest.mark.parametrize("index", [0, 150, 299])
def test_hints_win_a_hard_deal_of_freecell_with_auto_up_as_well(index):
    session = FreeCellSession(BANK.deal_at(2, index), [])
    session.game.auto_up = True
    assert {verdict for _, verdict in hinted_moves(session)} == {WINS}
    assert session.is_won()


def stuck_in_freecell():
    """A Hard deal that cannot recover from a bad start, though there are moves left."""
    handheld = Handheld("start freecell deal=63", "move Js cell", "move Ts cell", "move Th cell")
    while line := ask(handheld):
        handheld.do(line)
    return handheld


def test_a_dead_end_offers_the_way_back_to_a_win_and_the_same_deal_and_a_new_one():
    handheld = stuck_in_freecell()
    assert "No useful move is in sight." in handheld["text"]
    deal, stuck = handheld["deal"], handheld.do("wait 3000").after_a_power_cut()
    handheld.do("press down a")
    assert ask(handheld)
    assert handheld["message"] == "This move leads to a win"
    for row in ("Restart deal", "New game"):
        again = stuck.after_a_power_cut().do("choose Continue")
        ask(again)
        again.do(f"choose {row}", "wait 100")
        assert (again["deal"] == deal) == (row == "Restart deal")
        assert again.state("screen", "cells") == ("freecell", [None] * 4)


def test_the_hardest_hints_keep_near_their_budget():
    for name, session in positions.hard_hints().items():
        if "pyramid" not in name:
            adviser = Adviser(session)
            answer_of(adviser.assess())
            assert BUDGET / 2 < adviser.work < 2 * BUDGET


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "least"), [("Klondike, draw one", 21), ("Klondike, draw three", 8), ("FreeCell", 20)]
)
def test_hints_alone_win_as_many_as_release_3_did_and_half_of_freecell(game, least):
    assert wins(game, 40) >= least
