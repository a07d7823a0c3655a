import json
import os
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from pocketdeck.games.klondike.laptop.scripting import retell
from pocketdeck.games.klondike.rules import Klondike
from pocketdeck.games.klondike.workshop.bank import is_of_use_to_go_on
from pocketdeck.piles.laptop.scripting import line_for
from pocketdeck.piles.packing import move_of
from pocketdeck.piles.session import MOST_MOVES
from pocketdeck.solitaire.cards import deck_for
from pocketdeck.solitaire.rules import DEAL
from pocketdeck_host.portable.errors import UserError
from pocketdeck_host.portable.links import link_of, open_link
from pocketdeck_host.portable.pointer import Pointer
from support.decks import DECK
from support.handheld import Handheld

POSITION = ("columns", "hidden", "foundations", "stock", "waste", "score")
RANKS = "A23456789TJQK"
LAST_CARDS = (0, 7, 13, 18, 22, 25, 27)  # Where each column's face-up card is in a deck.


def start(face_up, stock="", draw=1, more=""):
    placed = dict(zip(LAST_CARDS, face_up.split(), strict=True)) | dict(
        enumerate(stock.split(), 28)
    )
    rest = iter([card for card in DECK if card not in placed.values()])
    deck = [placed.get(at) or next(rest) for at in range(52)]
    return Handheld(f'start klondike draw={draw} {more} deck="{" ".join(deck)}"')


def presses_in(handheld, lines):
    buttons, keys = handheld.device.buttons, []
    push = buttons.push
    buttons.push = lambda key: (keys.append(key), push(key))
    handheld.do(*lines)
    return len(keys)


def legal_moves(state):
    """Straight from the rules, and not from the game's own arithmetic."""
    columns, heights = (
        state["columns"],
        dict(zip("cdhs", map(len, state["foundations"]), strict=True)),
    )
    tops = [pile[-1] for pile in columns if pile] + state["waste"][:1]
    free = [
        card for pile, down in zip(columns, state["hidden"], strict=True) for card in pile[down:]
    ]
    free += state["waste"][:1] + [pile[-1] for pile in state["foundations"] if pile]
    moves = {f"move {card} up" for card in tops if RANKS.index(card[0]) == heights[card[1]]}
    for number, column in enumerate(columns, 1):
        for card in set(free) - set(column):
            under = column[-1] if column else None
            is_lower = under and RANKS.index(under[0]) == RANKS.index(card[0]) + 1
            if (is_lower and (card[1] in "dh") != (under[1] in "dh")) or (
                not under and card[0] == "K"
            ):
                moves.add(f"move {card} {number}")
    return moves


def all_moves(game):
    moves = [move_of(card, to) for card in range(52) for to in game.destinations(card)]
    return moves + [DEAL] * game.can_deal()


def test_it_follows_golf_and_is_dealt_row_by_row():
    assert Handheld("press down down down a a").state("game", "draw") == ("klondike", 1)
    handheld = Handheld(f'start klondike deck="{" ".join(DECK)}"')
    assert handheld["columns"][2] == [DECK[2], DECK[8], DECK[13]]
    assert handheld.state("hidden", "stock", "waste") == (list(range(7)), DECK[28:], [])


def test_draw_three_turns_the_waste_over_in_order_for_ever():
    handheld = Handheld("start klondike draw=3 deal=1")
    stock = handheld["stock"]
    assert handheld.do("press x")["waste"] == stock[2::-1]
    assert handheld.do("press" + " x" * (8 + 9 * 3)).state("stock", "waste") == (stock, [])


def test_each_kind_of_move_scores_and_the_score_never_falls_below_zero():
    handheld, scores = start("Ah 2s Kd 9c 9s Qc 4h", "8h"), []
    for line in ("move Ah up", "move Ah 2", "move Qc 3", "press x", "move 8h 5", "move Kd 1"):
        scores.append(handheld.do(line)["score"])
    assert scores == [10, 0, 5, 5, 10, 15]


def test_a_makes_the_obvious_move_and_asks_only_between_real_choices():
    handheld = start("Ah 2s 8d 9c 9s Qc 4h", "Kd")
    assert handheld.do("pick Ah").state("picks", "score") == ([], 10)
    assert handheld.do("pick 8d").state("picks", "highlighted") == (["8d"], ["9c", "9s"])
    assert handheld.do("press b").state("picks", "cursor", "score") == ([], "8d", 10)
    assert handheld.do("press a right a")["columns"][4][-2:] == ["9s", "8d"]
    assert handheld.do("press x a")["columns"][0] == ["Kd"]


@pytest.mark.parametrize("seed", range(6))
def test_every_legal_move_can_be_made_saved_retold_and_undone(seed):
    chance, handheld = Random(seed), Handheld(f"start klondike draw={1 + seed % 2 * 2} deal={seed}")
    game, opening = handheld.screen.game, handheld.state(*POSITION)
    while game.depth() < 90 and not game.is_lost():
        moves = legal_moves(handheld.player.state())
        assert moves == {line_for(move) for move in all_moves(game) if move != DEAL}
        line, depth = chance.choice([*sorted(moves), "press x"]), game.depth()
        handheld.do(line)
        assert (line_for(game.moves[-1]), game.depth()) == (line, depth + 1)
    reached, story = handheld.state(*POSITION), handheld.player.game()[1].session.story()
    resumed = handheld.do("wait 3000").after_a_power_cut().do("choose Continue")
    assert resumed.state(*POSITION) == Handheld(*retell(story)).state(*POSITION) == reached
    while game.undo():
        pass
    assert handheld.state(*POSITION) == opening


@pytest.mark.parametrize("draw", [1, 3])
def test_it_is_never_called_lost_while_any_moves_could_get_further(draw):
    def can_get_further(game, seen):
        progress = (
            sum(game.hidden) + len(game.stock) + len(game.waste),
            list(map(len, game.foundations)),
        )
        seen.setdefault("start", progress)
        if progress[0] < seen["start"][0] or any(map(int.__gt__, progress[1], seen["start"][1])):
            return True
        position = tuple(map(bytes, game.piles))
        if position in seen or len(seen) > 400:
            return False
        seen[position] = None
        for move in all_moves(game):
            game.play(move)
            if can_get_further(game, seen):
                return True
            game.step_back()
        return False

    verdicts = []
    for deal in range(24):
        game = Klondike(deck_for(deal), draw)
        while is_of_use_to_go_on(game) and not game.is_decided() and game.depth() < 300:
            assert not game.is_lost()
            game.play(game.choices()[0])
        if game.is_lost():
            verdicts.append(can_get_further(game, {}))
    assert len(verdicts) > 5
    assert not any(verdicts)


@pytest.mark.parametrize("draw", [1, 3])
def test_a_certain_win_waits_for_one_press_and_takes_few_before_it(draw):
    handheld = Handheld(f"start klondike draw={draw}")
    *lines, _ = map(line_for, handheld.screen.winning_line())
    assert presses_in(handheld, lines) <= 4 * len(lines)
    before = handheld.state(*POSITION)
    assert handheld.do("wait 9000").state(*POSITION, "can_finish") == (*before, True)
    left = 52 - sum(map(len, handheld["foundations"]))
    assert handheld.do("press a").state("won", "score") == (True, before[-1] + 10 * left)


def test_a_loss_says_what_was_left_counts_once_and_can_be_undone():
    for seed in range(20):
        handheld = Handheld("start klondike draw=3 deals=hard", seed=seed)
        game = handheld.screen.game
        while is_of_use_to_go_on(game) and not game.is_decided() and game.depth() < 200:
            handheld.do(line_for(game.choices()[0]))
        if game.is_lost():
            break
    assert f"{game.cards_left()} cards left" in handheld.do("wait 3000")["text"]
    last = game.moves[-1]
    assert not handheld.do("choose Undo")["over"]
    assert handheld.do(line_for(last), "wait 3000")["over"]
    assert handheld.figures("Klondike", "Statistics")["Games"] == "1"


def test_the_wins_of_a_public_solver_play_to_their_ends():
    if not os.environ.get("KLONDIKE_WINS"):
        pytest.skip("KLONDIKE_WINS must name a file of JSON lines, each with draw, deck and win")
    lines = Path(os.environ["KLONDIKE_WINS"]).read_text(encoding="utf-8").splitlines()
    assert lines
    for found in map(json.loads, lines):
        handheld = Handheld(f'start klondike draw={found["draw"]} deck="{found["deck"]}"')
        assert presses_in(handheld, found["win"]) <= 4 * len(found["win"])
        assert handheld["won"]


def test_taps_deal_move_and_answer_the_question():
    handheld = start("Ah 2s 8d 9c 9s Qc 4h")
    pointer = Pointer(handheld.shell, handheld.device)

    def tap(x, y):
        key = pointer.down(x, y)
        handheld.player.hold([key] * bool(key), 50)
        pointer.up(x, y)
        return handheld.do("wait 500")

    assert tap(16, 90)["foundations"][2] == ["Ah"]
    assert tap(84, 71).state("picks", "score") == ([], 10)  # That card is face down.
    assert tap(84, 95)["picks"] == ["8d"]
    assert tap(220, 200)["picks"] == []
    tap(84, 95)
    assert tap(152, 180)["columns"][4][-1] == "8d"
    assert len(tap(16, 40)["waste"]) == 1


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("move 2s up", "2s cannot go to up"),
        ("move Kd 1", "Kd is face down or covered"),
        ("move Ah 8", "Ah cannot go to 8"),
        ("move Ah cell", "Ah cannot go to cell"),
        ("move Ah 11", "'11' is not a place"),
        ("move Ah", "write it like `move Kh 3`"),
    ],
)
def test_a_move_that_cannot_be_made_says_why(line, fault):
    with pytest.raises(UserError, match=fault):
        start("Ah 2s 8d 9c 9s Qc 4h", "Kd").do(line)


def test_a_link_carries_the_draw():
    handheld, other = Handheld("start klondike draw=3 deal=7"), Handheld()
    assert link_of(handheld.shell) == "klondike/7/draw-3"
    open_link(other.shell, "klondike/7/draw-3")
    assert other.state("columns", "draw", "scoring") == (handheld["columns"], 3, "standard")
    assert link_of(handheld.do("start klondike scoring=vegas deal=7").shell).endswith(
        "draw-3/vegas"
    )
    open_link(other.shell, "klondike/7/vegas")
    assert other.state("draw", "scoring", "score") == (1, "vegas", -52)


@pytest.mark.parametrize("draw", [1, 3])
def test_no_game_is_stopped_for_its_length_and_only_the_oldest_moves_cannot_be_undone(draw):
    handheld = start("Ah 2s 8d 9c 9s Qc 4h", draw=draw)
    opening, positions = handheld.state(*POSITION), []
    for count in range(620):
        positions.append(handheld.state(*POSITION))
        line = "move Ah up" if count == 40 else f"move 8d {4 + count // 7 % 2}"
        handheld.do("press x" if count % 7 and count != 40 else line)
        assert handheld.screen.game.forgotten + handheld.screen.game.depth() == count + 1
    resumed = handheld.do("wait 3000").after_a_power_cut().do("choose Continue")
    assert resumed.state(*POSITION) == handheld.state(*POSITION)
    assert max(map(len, handheld.storage.files.values())) < 1700
    kept = resumed.screen.game.depth()
    assert MOST_MOVES - 50 <= kept <= MOST_MOVES
    assert resumed.do("press" + " b" * kept).state(*POSITION) == positions[-kept]
    assert resumed.do("press b")["message"] == "Older moves cannot be undone"
    assert resumed.do("press y", "choose Restart deal").state(*POSITION) == opening
    assert resumed.do("press b").state(*POSITION) == positions[-kept]


@pytest.mark.parametrize(("is_cramped", "can_be_undone"), [(False, 500), (True, 150)])
def test_release_3s_longest_game_opens_with_all_the_undo_that_there_is_room_for(
    is_cramped, can_be_undone
):
    played = start("Ah 2s 8d 9c 9s Qc 4h")
    session = played.screen.session
    for _ in range(500):
        session.play(DEAL)
    played.screen.shell.save_soon()
    played.player.shell.saves.write_all()  # Before the table can shorten it.
    resumed = played.after_a_power_cut()
    resumed.player.shell.heap.is_cramped = is_cramped
    game = resumed.do("choose Continue").screen.game
    assert (game.piles, resumed["moves"], game.depth()) == (session.game.piles, 500, can_be_undone)


def test_vegas_starts_below_zero_and_pays_only_for_cards_that_are_up():
    handheld, scores = start("Ah 2s Kd 9c 9s Qc 4h", "8h", more="scoring=vegas"), []
    for line in ("wait 1", "move Ah up", "move Ah 2", "move Qc 3", "press x", "move 8h 5"):
        scores.append(handheld.do(line)["score"])
    assert scores == [-52, -47, -52, -52, -52, -52]


@pytest.mark.parametrize(("draw", "deals"), [(1, 24), (3, 8 + 9 + 9)])
def test_vegas_allows_one_pass_or_three_and_undo_gives_a_pass_back(draw, deals):
    handheld = start("Ah 2s 8d 9c 9s Qc 4h", draw=draw, more="scoring=vegas")
    game = handheld.do("press" + " x" * (deals + 3)).screen.game
    assert (game.depth(), len(game.waste), handheld["message"]) == (deals, 24, "The stock is empty")
    assert handheld.do("press" + " b" * 20, "press" + " x" * 30).screen.game.depth() == deals


def test_vegas_deals_any_shuffle_and_keeps_its_own_records():
    handheld = Handheld("start klondike scoring=vegas deals=easy")
    assert handheld["message"].startswith("Deal ")
    assert handheld["deal"] > 10_000
    assert "Best -" in handheld["text"]
    while not handheld["over"] and handheld.screen.game.choices():
        handheld.do(line_for(handheld.screen.game.choices()[0]))
    score = handheld["score"]
    assert score == 5 * sum(map(len, handheld["foundations"])) - 52
    handheld.do("wait 3000", "start klondike", "wait 3000")
    fresh = handheld.after_a_power_cut().do("choose Klondike", "choose Statistics")
    vegas = dict(pairwise(fresh.words()))
    assert (vegas["Games"], vegas["High score"]) == ("1", str(score))
    standard = dict(pairwise(fresh.do("press right").words()))
    assert (standard["Games"], standard["Any shuffle"]) == ("0", "-")
    assert handheld.do("start klondike challenge=1").state("scoring", "score") == ("standard", 0)


def test_auto_up_is_off_until_it_is_chosen_and_leaves_a_card_that_was_brought_back():
    face_up = "Ah 2s 8d 9c 9s 2h 4h"
    assert start(face_up).do("press x")["foundations"][2] == []
    handheld = start(face_up, more="auto-up=on")
    opening = handheld.state(*POSITION)
    assert handheld.do("press x")["foundations"][2] == ["Ah", "2h"]
    story = handheld.screen.session.story()
    assert Handheld(*retell(story)).state(*POSITION) == handheld.state(*POSITION)
    assert handheld.do("press b").state(*POSITION) == opening
    handheld = start("Ah 2s 8d 9c 9s Qc 4h", more="auto-up=on").do("press x", "move Ah 2")
    assert handheld["columns"][1][-1] == "Ah"
