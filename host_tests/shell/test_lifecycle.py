"""What the shell does alike for every game."""

import gc
import weakref

import pytest

from pocketdeck.games.pyramid.bank import winning_line
from pocketdeck.piles.laptop.scripting import line_for
from pocketdeck_host.install.shared.saves import encode
from pocketdeck_host.portable.player import Player
from support.games import OUR_GAMES as GAMES
from support.handheld import Handheld
from support.playing import saved_in

EVERY_GAME = pytest.mark.parametrize(("game", "title"), GAMES)
SOLITAIRES = pytest.mark.parametrize(("game", "title"), GAMES[1:])
WITH_A_STOCK = pytest.mark.parametrize(("game", "title"), GAMES[1:4])  # In these, X makes a move.


def position(handheld):
    state = handheld.player.state()
    return state["deal"], state.get("cards") or state["columns"], state["score"]


def on_flash(handheld):
    return {"saves/" + name: data for name, data in handheld.storage.files.items()}


def won_pyramid():
    handheld = Handheld("start pyramid")
    handheld.make_moves(winning_line(handheld["deal"], True))
    return handheld.do("wait 160")


def lost(game):
    handheld = Handheld("start " + game)
    handheld.lose_solitaire()
    return handheld.do("wait 1200")


def lesson_done():
    lines = ("pick Kh 7d 6s 9c 4h", "press x", "pick Qd As 5h 8c", "wait 160")
    return Handheld("choose Pyramid", "choose Learn", *lines)


RESULTS = {
    "time up": lambda: Handheld("start set arcade skill=expert", "wait 120000"),
    "puzzle": lambda: Handheld("start set puzzle", "press x x x x x x", "wait 600"),
    "won pyramid": won_pyramid,
    "lost pyramid": lambda: lost("pyramid"),
    "lost golf": lambda: lost("golf"),
    "lesson": lesson_done,
}


@pytest.mark.parametrize("result", RESULTS)
def test_a_result_waits_for_the_tapping_to_stop_and_then_b_leads_to_the_main_menu(result):
    handheld = RESULTS[result]()
    text = handheld["text"]
    assert text.count("Main menu") == 2  # Its row, and B's label.
    for key in ["right", "a", "down", "b", "x", "y", "up", "a"] * 2:
        handheld.do("wait 250", "press " + key)
        assert (handheld.state("screen", "text"), handheld.screen.index) == (("result", text), 0)
    assert handheld.do("wait 700", "press b")["screen"] == "home"


@EVERY_GAME
def test_new_game_in_a_pause_asks_only_when_there_is_a_game_to_lose(game, title):
    handheld = Handheld("start " + game, "press y", "choose New game")
    assert handheld["screen"] == game
    move = "press a" if game == "freecell" else "press x"
    before = position(handheld.do("wait 300", move, "wait 600"))
    assert handheld.do("press y", "choose New game")["screen"] == "confirm"
    assert (handheld.do("press a")["screen"], position(handheld)) == ("paused", before)
    assert handheld.do("choose New game", "choose Start a new game")["deal"] != before[0]


@EVERY_GAME
def test_the_pause_menu_leads_to_the_games_own_menu_which_can_continue(game, title):
    handheld = Handheld("start " + game, "press x", "wait 600")
    before = position(handheld)
    assert handheld.do("press y", f"choose {title} menu")["screen"] == game + "-menu"
    assert position(handheld.do("press a")) == before


@EVERY_GAME
def test_restart_gives_the_same_deal_from_its_start(game, title):
    handheld = Handheld("start " + game)
    opening = position(handheld)
    handheld.do("press x x", "press y", "choose Restart deal")
    if game == "set":
        handheld.choose("Restart the deal")
    assert (position(handheld), handheld["screen"]) == (opening, game)


def test_changing_skill_and_restarting_takes_six_presses_at_most():
    handheld = Handheld("start set classic", "press x", "wait 600")
    assert "Beginner" in handheld.do("press y")["text"]
    assert handheld.do("press right right x down a").state("clock_ms", "left") == (9000, 69)


class TestAGameThatIsHeldAway:
    def under_way(self, game):
        handheld = Handheld("start " + game)
        rules = handheld.screen.game
        while not rules.score:
            move = rules.choices()[0]
            if game in ("klondike", "freecell"):
                handheld.do(line_for(move))
            else:
                handheld.make_moves([move])
        return handheld

    @SOLITAIRES
    @pytest.mark.parametrize(
        "away", [["hold y 700"], ["hold y 700"] * 2, ["press y", "choose Restart deal"]]
    )
    def test_comes_back_uncounted_with_b_even_after_a_power_cut(self, game, title, away):
        handheld = self.under_way(game)
        before, figures = position(handheld), handheld.figures(title, "Statistics")
        assert handheld.do(*away)["message"] == "B brings the old game back"
        handheld = handheld.do("wait 9000").after_a_power_cut().do("press a", "wait 9000")
        assert "B: old game" in handheld["text"]
        assert position(handheld.do("press right b")) == before
        assert handheld.figures(title, "Statistics") == figures

    @WITH_A_STOCK
    @pytest.mark.parametrize("is_cut", [False, True])
    def test_comes_back_uncounted_when_the_new_ones_moves_are_undone(self, game, title, is_cut):
        handheld = self.under_way(game)
        before, figures = position(handheld), handheld.figures(title, "Statistics")
        handheld.do("hold y 700", "press x x", "wait 3000")
        assert handheld.figures(title, "Statistics")["Games"] == "1"
        assert "B: old game" not in handheld["text"]
        handheld = handheld.after_a_power_cut().do("press a") if is_cut else handheld
        assert "B: old game" in handheld.do("press b b")["text"]
        assert position(handheld.do("press b")) == before
        assert handheld.figures(title, "Statistics") == figures

    @WITH_A_STOCK
    def test_changes_places_with_the_new_one_by_a_row_of_the_menu(self, game, title):
        handheld = self.under_way(game)
        games = [position(handheld), position(handheld.do("hold y 700", "press x"))]
        for expected in games * 2:
            handheld = handheld.do("wait 3000").after_a_power_cut()
            assert position(handheld.do("press a y", "choose Back to the old game")) == expected
            assert handheld.do("press x b").figures(title, "Statistics")["Games"] == "1"

    @WITH_A_STOCK
    def test_outlasts_a_restart_of_the_new_one(self, game, title):
        handheld = self.under_way(game)
        before = position(handheld)
        handheld.do("hold y 700", "press x y", "choose Restart deal", "press x b b")
        assert position(handheld) == before

    @WITH_A_STOCK
    def test_is_in_one_save_or_the_other_at_a_cut_between_any_two_writes(self, game, title):
        handheld, cuts = self.under_way(game).do("wait 3000"), []
        before, write = position(handheld), handheld.storage.write
        handheld.storage.write = lambda *file: (write(*file), cuts.append(dict(storage.files)))
        storage = handheld.storage
        handheld.do("hold y 700", "wait 3000", "press x", "wait 3000", "press y")
        handheld.do("choose Back to the old game", "wait 3000", "press x b", "wait 3000")
        assert len(cuts) > 6
        for storage.files in cuts:
            fresh = handheld.after_a_power_cut().do("press a")
            if position(fresh) != before:
                fresh.do("press y", "choose Back to the old game")
            assert position(fresh) == before

    @WITH_A_STOCK
    def test_goes_when_the_player_agrees_to_end_the_new_one(self, game, title):
        handheld = self.under_way(game).do("hold y 700", "press x y x", "choose Start a new game")
        assert handheld.do("wait 300", "press b")["message"] == "Nothing to undo"
        assert handheld.figures(title, "Statistics")["Games"] == "2"

    def test_goes_when_the_new_one_ends(self):
        handheld = self.under_way("golf").do("hold y 700")
        handheld.lose_solitaire()
        assert (
            "Back to the old game" not in handheld.do("wait 1200", "choose Undo", "press y")["text"]
        )

    def test_is_not_kept_past_a_move_if_it_had_not_begun(self):
        """Or any deal could be tried, and left without a loss."""
        handheld = Handheld("start golf", "hold y 700", "press x b b")
        assert handheld["message"] == "Nothing to undo"

    def test_leaves_the_new_ones_save_once_that_has_a_move(self):
        handheld = self.under_way("golf").do("hold y 700", "press x", "wait 3000")
        assert "game" not in saved_in(on_flash(handheld), "golf-game")["replaced"]
        assert saved_in(on_flash(handheld), "golf-kept")["moves"]


@pytest.mark.parametrize(("game", "title"), GAMES[1:3])
@pytest.mark.parametrize(
    "slip", ["press x", "press a", "choose Same deal again", "press b; choose {}; choose New game"]
)
def test_a_loss_that_could_be_undone_is_kept_when_another_game_begins(game, title, slip):
    handheld = lost(game).do("wait 700")
    before, figures = position(handheld), handheld.figures(title, "Statistics")
    handheld.do(*slip.format(title).split("; "), "wait 300", "press x", "wait 3000")
    handheld = handheld.after_a_power_cut().do("press a b b", "wait 1200")
    assert (position(handheld), "Undo" in handheld["text"]) == (before, True)
    assert handheld.figures(title, "Statistics") == figures


@pytest.mark.parametrize("extra", [0, 1, 3, 5, 6, 20])
def test_home_shows_every_game_and_settings_however_many_are_under_way(extra):
    """Ten rows fit at once, and after that the list scrolls."""
    played = Handheld(*[f"start {game}" for game, _ in GAMES], "wait 3000")
    games = GAMES + tuple((f"game{n}", f"Game {n}") for n in range(extra))
    handheld = Handheld(storage=played.storage, games=games)
    rows = {"Continue", "Settings", *dict(games).values()}
    assert (rows <= set(handheld["text"])) == (len(rows) <= 10)
    reached = set()
    for _ in handheld.screen.items:
        label = handheld.screen.items[handheld.screen.index].label
        assert label in handheld["text"]
        reached.add(label)
        handheld.do("press down")
    assert reached == rows


@EVERY_GAME
@pytest.mark.parametrize("way", ["choose Main menu", "choose {} menu; press b"])
def test_nothing_keeps_a_games_code_alive_once_home_is_on_top(game, title, way):
    handheld = Handheld(f"choose {title}", "press b")  # Test modules hold the first copy.
    handheld.do(f"choose {title}", "press a", "wait 300", "press x", "wait 600")
    code = weakref.ref(type(handheld.screen.session))
    assert handheld.do("press x y", *way.format(title).split("; "))["screen"] == "home"
    gc.collect()
    assert code() is None


def test_home_offers_each_game_under_way_the_latest_first_and_no_finished_one():
    handheld = Handheld("start golf", "start set arcade skill=expert", "start pyramid", "wait 3000")

    def offered(handheld):
        return [item.detail() for item in handheld.screen.items if item.label == "Continue"]

    assert offered(handheld.after_a_power_cut()) == ["Pyramid", "SET", "Golf"]
    handheld.do("start set", "wait 1000000", "start golf", "wait 3000")
    assert offered(handheld.after_a_power_cut()) == ["Golf", "Pyramid"]


def test_a_release_1_backups_settings_hide_no_game_that_stays():
    games = dict(GAMES[1:])  # Home has room for four of them.
    played = Handheld(*[f"start {game}" for game in games], "wait 3000")
    played.storage.files["settings/a"] = played.storage.files["settings/b"] = encode(9, {}, 1)
    rows = played.after_a_power_cut().screen.items
    assert {row.detail() for row in rows if row.label == "Continue"} == set(games.values())


def test_home_reads_no_more_with_more_games():
    def reads(handheld, games):
        names, read = [], handheld.storage.read
        handheld.storage.read = lambda name: (names.append(name), read(name))[1]
        Player(handheld.device, games)
        return len(names)

    many = GAMES + tuple((f"game{n}", "") for n in range(20))
    assert reads(Handheld(), GAMES) == reads(Handheld(), many)
    one, three = (
        Handheld("start set", "wait 3000"),
        Handheld(*[f"start {game}" for game, _ in GAMES], "wait 3000"),
    )
    assert reads(one, GAMES) == reads(three, many)


@pytest.mark.parametrize("title", ["SET", "Pyramid"])
def test_learn_shows_as_soon_as_a_games_menu_opens(title):
    assert "Learn" in Handheld("choose " + title)["text"]


def test_a_display_with_no_backlight_pin_has_no_brightness_row():
    handheld = Handheld()
    assert "Brightness" in handheld.do("choose Settings")["text"]
    handheld.device.display.dims = False
    assert "Brightness" not in handheld.do("press b", "choose Settings")["text"]
