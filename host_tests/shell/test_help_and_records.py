"""Help belongs to the deal, and a game counts once, by whatever way a player comes back to it."""

import pytest

from pocketdeck.games.pyramid.bank import winning_line
from pocketdeck.saving import save_format
from pocketdeck_host.challenges.recipes import shipped
from pocketdeck_host.install.shared.saves import encode
from support.faults import Faulty, failing
from support.games import OUR_GAMES
from support.handheld import Handheld

# Dealing cannot lose Klondike, which has its own test of a loss.
SOLITAIRES = pytest.mark.parametrize(("game", "title"), OUR_GAMES[1:3])
WATCH = "Watch it being won"
HELPS = {"hint": ["press y", "choose Hint", "wait 3000"], "watch": ["press y", "choose " + WATCH]}
HELPS["watch"] += ["wait 500", "press b b"]
RESTART = ["press y", "choose Restart deal", "wait 300"]
CHALLENGE = shipped("pyramid")[99]


def win(handheld):
    while handheld.screen.game.depth():
        handheld.do("press b")
    handheld.make_moves(winning_line(handheld["deal"], True))
    return handheld.do("wait 3000")["text"]


def score_something(handheld):
    while not handheld["score"]:
        handheld.make_moves(handheld.screen.game.matches()[:1] or [1023])
    return handheld


def tally(handheld, title="Pyramid"):
    figures = handheld.figures(title, "Statistics")
    return figures["Games"], figures["Wins"], figures["Streak"]


def best(handheld, title):
    return handheld.figures(title, "Statistics")["Medium" if title == "Pyramid" else "Easy"]


@pytest.mark.parametrize("help_", HELPS)
@pytest.mark.parametrize("way", [["press b"], ["hold y 700", "press b"], [*RESTART, "press b"]])
def test_help_after_a_restart_follows_the_player_back(help_, way):
    handheld = score_something(Handheld("start pyramid")).do(*RESTART, *HELPS[help_], *way)
    assert handheld["score"]
    hints = "1 hint, " if help_ == "hint" else ""
    assert {"A helped deal sets no record", hints + "0 mistakes"} < set(win(handheld))
    assert (tally(handheld), best(handheld, "Pyramid")) == (("1", "1", "0, best 0"), "-")


@pytest.mark.parametrize("help_", HELPS)
@pytest.mark.parametrize("start", ["challenge=100", f"deal={CHALLENGE}"])
def test_the_first_win_of_a_challenge_after_help_is_helped_and_the_next_is_not(help_, start):
    handheld = Handheld("start pyramid " + start, *HELPS[help_]).after_a_power_cut()
    handheld.do("start pyramid", "press y", "choose Pyramid menu", "choose Challenges")
    assert "Challenge 100: you had help" in handheld.do("press left")["text"]
    assert "Won with help" in win(handheld.do("press a", "wait 300"))
    assert "New record!" in win(handheld.after_a_power_cut().do("start pyramid challenge=100"))


def test_watching_a_lost_challenge_makes_the_next_try_a_helped_one():
    handheld = Handheld("start pyramid challenge=100")
    handheld.lose_solitaire()
    handheld.do("choose " + WATCH, "press b", "choose Try again")
    assert "Won with help" in win(handheld)


@pytest.mark.parametrize(
    ("start", "is_helped"),
    [
        ("challenge=100", True),
        (f"deal={shipped('set')[99]}", True),
        (f"deal={shipped('set')[99]} features=3", False),
    ],
)
def test_hints_on_a_puzzles_cards_count_against_its_challenge(start, is_helped):
    handheld = Handheld("start set puzzle " + start, "press x").after_a_power_cut()
    for expected in (is_helped, False):
        handheld.do("start set puzzle challenge=100").take_sets(6, 1000)
        assert ("Won with help" in handheld["text"]) == expected


def test_a_win_by_hints_alone_is_the_first_win_after_them():
    handheld = Handheld("start set puzzle challenge=1", *["press x", "wait 600"] * 6)
    handheld.do("start set puzzle challenge=1").take_sets(6, 1000)
    assert "New record!" in handheld["text"]


def test_a_clean_win_while_the_note_of_help_cannot_be_read_is_still_a_helped_one():
    files = Handheld("start pyramid challenge=100", *HELPS["watch"]).storage.files
    handheld = Handheld(storage=Faulty(files, failing("read", "pyramid-challenges")))
    win(handheld.do("start pyramid", "start pyramid challenge=100"))
    handheld.storage.fails = lambda kind, name: None
    handheld.do("press b", "choose Pyramid", "choose Challenges", "press left")
    assert any(words.startswith("Won with help") for words in handheld["text"])


@pytest.mark.parametrize("mode", ["classic", "timed", "puzzle", "arcade"])
def test_every_hint_in_set_is_saved_before_it_is_drawn(mode):
    handheld, cuts = Handheld("start set " + mode, "wait 3000"), []
    update = handheld.device.display.update
    handheld.device.display.update = lambda *area: (
        cuts.append(dict(handheld.storage.files)),
        update(*area),
    )
    for hints in (1, 2):
        cuts.clear()
        handheld.do("press x")
        assert Handheld("press a", storage=Faulty(cuts[0])).player.game()[1].game.hints == hints


@pytest.mark.parametrize("copy", save_format.COPIES)
def test_the_older_copy_of_a_helped_game_is_helped_too(copy):
    files = Handheld("start pyramid", "wait 3000", *HELPS["watch"]).storage.files
    handheld = Handheld("press a", storage=Faulty(files, failing("read", "pyramid-game" + copy)))
    assert "A helped deal sets no record" in win(handheld)


@pytest.mark.parametrize(("start", "price"), [("", "No record"), ("challenge=100", "Blue tick")])
def test_the_price_of_watching_is_in_its_row_wherever_that_is(start, price):
    handheld = Handheld("start pyramid deals=hard " + start)
    in_the_pause = handheld.do("press y")["text"]
    handheld.do("press y").lose_solitaire()
    for text in (in_the_pause, handheld.do("wait 3000")["text"]):
        assert text[text.index(WATCH) + 1] == price


@SOLITAIRES
def test_a_loss_stays_counted_through_undo_a_held_y_and_b(game, title):
    handheld = Handheld("start " + game)
    handheld.lose_solitaire()
    before = tally(handheld, title)
    assert tally(handheld.do("choose Undo", "hold y 700", "press b"), title) == before
    assert before[0] == "1"


@SOLITAIRES
def test_a_loss_counts_once_though_the_records_could_not_be_read_for_a_while(game, title):
    handheld = Handheld("start " + game)
    handheld.lose_solitaire()
    faulty = Faulty(handheld.do("wait 3000").storage.files, failing("read", game + "-records"))
    handheld = Handheld("press a", "wait 3000", "press x", storage=faulty)
    faulty.fails = lambda kind, name: None
    assert tally(handheld, title)[0] == "1"


def test_a_game_whose_records_were_lost_is_not_mistaken_for_the_next():
    files = Handheld("start golf", "press x", "wait 3000").storage.files
    storage = Faulty({name: data for name, data in files.items() if "records" not in name})
    handheld = Handheld("press a", storage=storage)
    deal = handheld["deal"]
    assert handheld.do("hold y 700", "press b")["deal"] == deal


def test_an_untouched_classic_game_is_no_loss_whatever_the_computer_has_done():
    handheld = Handheld("start set classic", "wait 70000", "press y")
    assert handheld["computer"] == 10
    assert handheld.do("choose New game")["screen"] == "set"
    assert handheld.figures("SET", "Statistics")["Classic wins"] == "0 of 0"


@pytest.mark.parametrize("help_", HELPS)
@pytest.mark.parametrize("way", ["start pyramid", "hold y 700", "press b"])
def test_a_deal_that_had_help_and_is_left_is_a_loss(help_, way):
    handheld = Handheld("start pyramid")
    win(handheld)
    handheld.do("press x", "wait 300", "hold y 700", *HELPS[help_], way)
    assert tally(handheld) == ("2", "1", "0, best 1")


@SOLITAIRES
@pytest.mark.parametrize("then", [[], ["press x"]])
def test_the_score_before_a_restart_is_kept_at_a_new_game(game, title, then):
    handheld = score_something(Handheld("start " + game))
    reached = handheld["score"]
    handheld.do(*RESTART, *then, "press y", "choose New game", "choose Start a new game")
    assert (best(handheld, title), tally(handheld, title)[0]) == (str(reached), "1")


@SOLITAIRES
@pytest.mark.parametrize("has_a_cut", [False, True])
def test_a_lost_game_is_not_called_under_way(game, title, has_a_cut):
    handheld = Handheld("start " + game)
    handheld.lose_solitaire()
    handheld.do("choose Main menu")
    handheld = handheld.after_a_power_cut() if has_a_cut else handheld
    assert "Lost, but you can undo" in handheld.do("choose " + title)["text"]
    handheld.do("choose Continue", "choose Undo", "press y", f"choose {title} menu")
    assert "The game under way" in handheld["text"]


@pytest.mark.parametrize(
    "way",
    [
        ["choose New game"],
        ["press x"],
        ["choose Pyramid menu", "choose New game"],
        ["choose Pyramid menu", "choose Challenges", "press a"],
        ["choose Main menu", "choose Pyramid", "choose Play a deal", "press a"],
    ],
)
def test_nothing_ends_the_game_that_b_could_bring_back_without_asking(way):
    handheld = score_something(Handheld("start pyramid"))
    before = handheld.state("deal", "score")
    assert handheld.do("hold y 700", "hold y 700", "press y", *way)["screen"] == "confirm"
    resumed = handheld.do("choose Cancel", "wait 3000").after_a_power_cut()
    assert resumed.do("press a b").state("deal", "score") == before


@pytest.mark.parametrize(
    ("stored", "counted"), [([3, 2, 0, 2], [7, 2, 2, 2, 2]), ([1, 0, 0, 0], [7, 0, 0, 0, 0])]
)
def test_a_loss_that_release_2_counted_can_still_be_undone_and_won(stored, counted):
    handheld = Handheld("start pyramid deals=hard")
    handheld.lose_solitaire()
    old = handheld.screen.session.dump() | {"serial": 7, "is_counted": False}
    records = {"serial": [7], "tally all": stored, "counted": counted}
    files = {
        "pyramid-game/a": encode(1, old),
        "pyramid-records/a": encode(1, records),
    }
    handheld = Handheld("choose Continue", "choose Undo", storage=Faulty(files))
    win(handheld)
    games = stored[0]
    assert tally(handheld) == (str(games), str(games), f"{games}, best {games}")


@pytest.mark.parametrize("game", ["pyramid", "golf"])
def test_a_win_after_watching_does_not_boast_of_no_hints(game):
    handheld = Handheld(f"start {game} challenge=1", "press y", "choose Watch it being won")
    handheld.make_moves(handheld.do("press b b").screen.winning_line())
    text = handheld.do("wait 3000")["text"]
    assert {"Won with help", "0 mistakes"} < set(text)


def test_a_second_try_at_a_helped_puzzle_does_not_boast_of_no_hints():
    handheld = Handheld("start set puzzle challenge=1", "press x", "start set puzzle challenge=1")
    handheld.take_sets(6)
    assert {"Won with help", "0 mistakes"} < set(handheld.do("wait 3000")["text"])
