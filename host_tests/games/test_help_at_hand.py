"""A hint is two presses away, tells its price first, and covers nothing that it asks for."""

import pytest

from pocketdeck.games import GAMES as ALL_GAMES
from pocketdeck.saving.saves import GRAVEST_FIRST
from pocketdeck.shell.layout import FOOTER, HEADER
from pocketdeck.solitaire.screens.faces import HINTED, PICKED
from support.handheld import Handheld

GAMES = pytest.mark.parametrize("game", ["pyramid", "golf", "klondike", "freecell"])
LANGUAGES = pytest.mark.parametrize("language", ["en", "de", "es", "fr", "uk"])


def hinted(handheld):
    handheld.do("press y right").player.settle()
    return handheld


@GAMES
def test_y_and_right_give_a_hint(game):
    assert hinted(Handheld(f"start {game}"))["hint"]


def test_right_gives_no_hint_from_any_other_row():
    handheld = Handheld("start golf", "press y")
    for _ in handheld.screen.items[1:]:
        assert handheld.do("press down right")["screen"] == "paused"
    assert not handheld.shell.stack[0].session.is_helped()


def test_the_rows_say_beforehand_when_help_would_end_a_streak():
    handheld = Handheld("start golf", "press y")
    assert "Ends streak" not in handheld["text"]
    handheld.do("press b").make_moves(list(handheld.screen.winning_line()))
    assert handheld.do("wait 3000", "start golf", "press y")["text"].count("Ends streak") == 2
    assert "Ends streak" not in hinted(handheld.do("press b")).do("press y")["text"]


def test_a_hints_card_and_its_destination_look_different():
    screen = hinted(Handheld("start freecell")).screen
    assert screen.spread.marks == {
        screen.cursor: PICKED,
        screen.spread.target_of(screen.hinted): HINTED,
    }


@LANGUAGES
@GAMES
def test_a_hints_words_cover_neither_a_label_nor_a_card(game, language):
    handheld = Handheld(f"start {game}", language=language)
    messages, screen = handheld.shell.messages, handheld.screen
    hinted(handheld)
    assert (messages.top, messages.bottom) == (0, HEADER)
    deals = ("Deal: it leads to a win", "Deal: it may not win")
    for words in (screen.sure_hint, screen.unsure_hint, *deals):
        messages.say(words, is_high=True)
        handheld.shell.draw()
        assert messages.bottom == HEADER, messages.text


@LANGUAGES
@pytest.mark.parametrize("under_way", [0, 5])
def test_a_tall_message_never_covers_a_row_and_leaves_no_trace(language, under_way):
    starts = [line for game, _ in ALL_GAMES[:under_way] for line in (f"start {game}", "press a x")]
    handheld = Handheld(*starts, language=language, drawn=True)
    shell = handheld.shell
    shell.go_home()
    picture = bytes(handheld.do("press up down").device.display.pixels)
    for warning in GRAVEST_FIRST:
        shell.messages.warn(warning)
        home = handheld.do("wait 100", "press up").screen
        shown, pitch = home.rows()
        assert home.top + shown * pitch <= shell.messages.top < FOOTER
        assert home.items[-1].words() in handheld["text"]
        handheld.do("press down", "wait 9000")
    assert handheld.device.display.pixels == picture
