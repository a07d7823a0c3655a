import json
from pathlib import Path
from random import Random

import pytest

from pocketdeck.games.freecell.laptop.scripting import retell
from pocketdeck.games.freecell.rules import IMPOSSIBLE
from pocketdeck.games.freecell.session import FreeCellSession
from pocketdeck.piles.laptop.scripting import line_for
from pocketdeck.piles.packing import move_of
from pocketdeck.solitaire.laptop.notation import parse_card
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.portable.links import link_of, open_link
from support.decks import DECK
from support.games import ROOT
from support.handheld import Handheld

POSITION = ("columns", "cells", "foundations", "score")
RANKS = "A23456789TJQK"
WINS = Path(ROOT).parent / "shared" / "freecell-wins" / "wins.jsonl"


def lies_on(card, under):
    is_lower = RANKS.index(under[0]) == RANKS.index(card[0]) + 1
    return is_lower and (card[1] in "dh") != (under[1] in "dh")


def legal_moves(state):
    """Straight from the rules, and not from the game's own arithmetic."""
    columns, free = state["columns"], state["cells"].count(None)
    heights = dict(zip("cdhs", map(len, state["foundations"]), strict=True))
    runs = [[card] for card in state["cells"] if card]
    runs += [column[at:] for column in columns for at in range(len(column))]
    moves = set()
    for run in [run for run in runs if all(map(lies_on, run[1:], run))]:
        if len(run) == 1 and RANKS.index(run[0][0]) == heights[run[0][1]]:
            moves.add(f"move {run[0]} up")
        if len(run) == 1 and free and run[0] not in state["cells"]:
            moves.add(f"move {run[0]} cell")
        for number, column in enumerate(columns, 1):
            most = (free + 1) * 2 ** (columns.count([]) - (not column))
            if len(run) <= most and (not column or lies_on(run[0], column[-1])):
                moves.add(f"move {run[0]} {number}")
    return moves


def laid_out(*columns, cells="", more="auto-up=off"):
    """The cards that are not named lie under the last column's."""
    handheld = Handheld(f"start freecell {more} deal=1")
    game, named = handheld.screen.game, " ".join([*columns, cells]).split()
    for pile, cards in zip(game.piles, [*columns, *cells.split(), *[""] * 8], strict=False):
        pile[:] = map(parse_card, cards.split())
    game.columns[7][:0] = [parse_card(card) for card in DECK if card not in named][:12]
    handheld.screen.refresh()
    return handheld


@pytest.mark.parametrize(
    ("deal", "first_row"),
    [
        (1, "Jd 2d 9h Jc 5d 7h 7c 5h"),
        (617, "7d Ad 5c 3s 5s 8c 2d Ah"),
        (11982, "Ah As 4h Ac 2d 6s Ts Js"),
    ],
)
def test_a_deal_number_gives_the_cards_that_players_know_by_it(deal, first_row):
    handheld = Handheld(f"start freecell deal={deal}")
    assert [column[0] for column in handheld["columns"]] == first_row.split()
    assert [len(column) for column in handheld["columns"]] == [7] * 4 + [6] * 4
    assert handheld.state("cells", "won") == ([None] * 4, False)


def test_no_deal_by_chance_is_one_that_is_impossible():
    options = Handheld("start freecell deals=any").screen.shell.options
    dealt = [FreeCellSession.next_deal(options, None, deal - 1) for deal in (5, *IMPOSSIBLE)]
    assert dealt[0] == 5
    assert not set(dealt) & set(IMPOSSIBLE)


@pytest.mark.parametrize("seed", range(4))
def test_every_legal_move_can_be_made_saved_retold_and_undone(seed):
    chance, handheld = Random(seed), Handheld("start freecell auto-up=off", seed=seed)
    game, opening = handheld.screen.game, handheld.state(*POSITION)
    handheld.do(*map(line_for, list(handheld.screen.winning_line())[: 10 * seed + 15]))
    while game.depth() < 90 and not handheld["over"]:
        moves = legal_moves(handheld.player.state())
        assert moves == {line_for(move_of(c, to)) for c in range(52) for to in game.destinations(c)}
        line, depth = chance.choice(sorted(moves)), game.depth()
        handheld.do(line)
        assert (line_for(game.moves[-1]), game.depth()) == (line, depth + 1)
    reached, story = handheld.state(*POSITION), handheld.player.game()[1].session.story()
    resumed = handheld.do("wait 3000").after_a_power_cut().do("choose Continue")
    assert resumed.state(*POSITION) == Handheld(*retell(story)).state(*POSITION) == reached
    while game.undo():
        pass
    assert handheld.state(*POSITION) == opening


def test_a_run_that_is_too_long_is_told_how_many_can_move():
    columns = "Kc 9h 8s 7h 6s", "Tc", "Kd", "Kh", "Ks", "Qc", "Qd", "Qh"
    handheld = laid_out(*columns, cells="Jc Jd")
    assert handheld.do("pick 9h")["message"] == "INVALID: only 3 cards can move"
    with pytest.raises(UserError, match="9h cannot go to 2; only 3 can move there"):
        handheld.do("move 9h 2")
    assert handheld.do("pick Kc")["message"] == "INVALID: it is covered"
    assert handheld.do("move Jd 6", "pick 6s")["columns"][1] == ["Tc", "9h", "8s", "7h", "6s"]


def test_a_takes_a_cell_only_when_no_card_in_a_column_takes_it():
    handheld = laid_out("Kc 9h", "Tc", "Kd 4c", "Kh", "Ks", "Qc", "Qd", "Qh")
    assert handheld.do("pick 9h").state("picks", "cells") == ([], [None] * 4)
    assert handheld.do("pick 4c")["cells"] == ["4c", None, None, None]
    assert handheld.do("move Qd cell", "pick 4c")["columns"][6] == ["4c"]
    assert handheld.do("move 4c cell", "pick Kh").state("picks", "cells")[0] == []
    assert handheld.do("pick 9h")["picks"] == ["9h"]  # An empty column or a cell is a real choice.


def test_auto_up_is_on_sends_only_what_no_column_could_need_and_is_undone_with_its_move():
    handheld = laid_out("3h 2h Ah 9c", "2c", "Ac 8d", "Kh", "Ks", "Qc", "Qd", "Qh", more="")
    before = handheld.state(*POSITION)
    assert handheld.do("move 9c cell")["foundations"] == [[], [], ["Ah", "2h"], []]
    assert handheld["score"] == 20
    assert handheld.do("press b").state(*POSITION) == before


def test_a_game_with_auto_up_resumes_as_it_was_though_the_option_has_changed():
    handheld = Handheld("start freecell")
    while sum(map(len, handheld["foundations"])) < 6:
        handheld.do("press y", "choose Hint", "wait 1000").do(handheld["hint"])
    reached = handheld.state(*POSITION)
    handheld.do("press y", "choose FreeCell menu", "choose Options", "choose Auto-up", "wait 3000")
    assert handheld.after_a_power_cut().do("choose Continue").state(*POSITION) == reached


def test_with_no_move_left_it_is_lost_and_can_be_undone():
    handheld = Handheld("start freecell deal=1")
    handheld.do("move 6s cell", "move 6d cell", "move 3d cell", "move 9c cell")
    assert not handheld["over"]
    assert "52 cards left" in handheld.do("move 2h 1", "wait 3000")["text"]
    assert not handheld.do("choose Undo")["over"]


def test_x_has_no_label_and_does_nothing():
    handheld = Handheld("start freecell")
    assert "Deal" not in handheld["text"]
    assert handheld.state(*POSITION) == handheld.do("press x").state(*POSITION)


def test_the_lesson_is_played_by_the_buttons_that_it_names():
    handheld = Handheld("choose FreeCell", "choose Learn", "press right a left a", "wait 200")
    handheld.do("press a right right a", "wait 200")
    assert "Lesson: 5 of 5" in handheld["text"]
    assert "Lesson done!" in handheld.do("press up left left a", "wait 2000")["text"]


def test_a_link_opens_its_deal():
    handheld = Handheld()
    open_link(handheld.shell, "freecell/617")
    assert (link_of(handheld.shell), handheld["columns"][0][0]) == ("freecell/617", "7d")


def test_the_wins_of_a_public_solver_play_to_their_ends():
    if not WINS.exists():
        pytest.skip("the solver's wins are not in ../shared/freecell-wins")
    wins = list(map(json.loads, WINS.read_text(encoding="utf-8").splitlines()))
    assert len(wins) == 20
    for found in wins:
        handheld = Handheld(f"start freecell auto-up=off deal={found['deal']}")
        rows = [column[row] for row in range(7) for column in handheld["columns"] if column[row:]]
        assert rows == found["deck"].split()
        assert handheld.do(*found["win"])["won"]
