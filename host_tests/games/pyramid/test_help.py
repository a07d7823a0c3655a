import pytest

from pocketdeck.games.pyramid import bank, coach
from pocketdeck.solitaire.cards import deck_for
from pocketdeck.solitaire.laptop.notation import format_deck
from pocketdeck.solitaire.rules import DEAL
from pocketdeck_host.pyramid.solver import solve
from support.decks import start
from support.handheld import Handheld

HOPELESS = "This cannot be won from here"
POSITION = ("cards", "stock", "waste", "pass", "score")


def hint(handheld):
    handheld.do("press y", "choose Hint").player.settle()
    return handheld["message"]


def test_following_the_hints_wins_a_banked_deal():
    handheld = Handheld("start pyramid deals=hard")
    while not handheld["over"]:
        assert hint(handheld).endswith("it leads to a win")
        cards = handheld["highlighted"]
        handheld.do("pick " + " ".join(cards) if cards else "press x")
    assert handheld["won"]


def test_the_hint_says_beforehand_that_it_forfeits_the_record():
    assert "No record" in Handheld("start pyramid", "press y")["text"]


@pytest.mark.parametrize("row", ["Hint", "Watch it being won"])
def test_the_mark_is_saved_before_any_help_shows(row):
    handheld = Handheld("start pyramid", "press y", "choose " + row)
    handheld.player.settle()
    assert handheld.after_a_power_cut().do("press a").screen.session.is_helped()


def test_a_search_that_runs_out_says_only_that_the_move_is_legal(monkeypatch):
    monkeypatch.setattr(coach, "BUDGET", 1)
    typed = format_deck(deck_for(bank.deal_at("hard", 0)))  # So that no banked line helps.
    assert hint(Handheld(f'start pyramid deck="{typed}"')).endswith("it may not win")


@pytest.mark.parametrize("index", range(4))
def test_a_hopeless_game_is_called_so_and_undone_to_where_it_can_be_won(index):
    deal = bank.deal_at("hard", index)
    handheld = Handheld(f"start pyramid deal={deal}")
    handheld.make_moves(list(bank.winning_line(deal, True))[:12])
    game = handheld.screen.game
    while game.pass_number == 1 or len(game.stock) > 1:
        handheld.make_moves([DEAL])
    hint(handheld)
    assert (HOPELESS + "." in handheld["text"], solve(game)) == (True, None)
    depth = game.depth()
    handheld.choose(handheld.screen.items[1].label)
    assert 12 <= game.depth() < depth
    assert (handheld["screen"], bool(solve(game))) == ("pyramid", True)


def test_with_no_win_known_there_is_no_way_back_to_offer():
    # Every ace that could match the queen at the apex lies under it.
    line = start(bottom="Ac Ad Ah As")
    cards = line.split('"')[1].split()
    queen = cards.index("Qc")
    cards[0], cards[queen] = cards[queen], cards[0]
    handheld = Handheld(f'start pyramid deck="{" ".join(cards)}"', "press x x")
    hint(handheld)
    assert HOPELESS + "." in handheld["text"]
    assert [row.label for row in handheld.screen.items] == ["Cancel", "Restart deal", "New game"]


def test_a_banked_deal_can_be_watched_from_the_pause_menu_and_then_played_on():
    handheld = Handheld("start pyramid", "press x")
    before = handheld.state(*POSITION)
    assert handheld.do("press y", "choose Watch it being won", "wait 60000").screen.game.is_won()
    assert handheld.do("press b y").state(*POSITION) == before
    assert "Watch it being won" not in handheld.do(start(), "press y")["text"]
