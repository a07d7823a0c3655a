"""What the window and the page share. host_tests/web/ tries the same through a browser."""

import pytest

from pocketdeck.shell.layout import FOOTER
from pocketdeck_host.portable.links import link_of, open_link
from pocketdeck_host.portable.pointer import keys_for_tap
from pocketdeck_host.portable.reader import Reader
from support.handheld import Handheld


def tap(handheld, x, y):
    for key in keys_for_tap(handheld.shell, x, y):
        handheld.player.hold([key])
    return handheld


def tap_words(handheld, words):
    right, top = next(place for text, *place in Reader(handheld.shell).texts if text == words)
    return tap(handheld, right - 2, top + 8)


@pytest.mark.parametrize("width", [240, 320])
def test_a_tap_on_any_set_card_picks_it(width):
    handheld = Handheld("start set timed deal=5", width=width)
    for card, (x, y) in zip(handheld["cards"], handheld.shell.screen.grid.places, strict=True):
        assert tap(handheld, x + 20, y + 20)["picks"] == [card]
        handheld.do("press b")


def test_taps_on_rows_a_challenge_and_a_label_lead_where_they_say():
    handheld = Handheld()
    for words in ("Pyramid", "Challenges", "14"):
        tap_words(handheld, words)
    assert handheld["challenge"] == 14
    handheld.player.settle()
    assert tap_words(handheld, "Menu")["screen"] == "paused"


def test_a_tap_on_nothing_presses_nothing():
    handheld = Handheld("start golf deal=1")
    assert keys_for_tap(handheld.shell, 120, 5) == []
    assert keys_for_tap(handheld.shell, 239, FOOTER - 2) == []


@pytest.mark.parametrize(
    ("link", "start"),
    [
        ("set/puzzle/1234", "set puzzle deal=1234"),
        ("set/classic/12/3-features/expert", "set classic deal=12 skill=expert features=3"),
        ("set/challenge/40", "set puzzle challenge=40"),
        ("pyramid/7/in-order", "pyramid deal=7 redeal=in-order"),
        ("pyramid/challenge/100", "pyramid challenge=100"),
        ("golf/0", "golf deal=0"),
    ],
)
def test_a_link_opens_the_deal_that_it_was_made_from(link, start):
    sender, receiver = Handheld("start " + start), Handheld()
    assert link_of(sender.shell) == link
    open_link(receiver.shell, link)
    assert receiver.state("game", "cards") == sender.state("game", "cards")


@pytest.mark.parametrize(
    "link",
    ["", "chess/1", "set/1", "set/timed", "golf/-1", "golf/1000000", "golf/1/x", "golf/challenge/1",
     "set/challenge/0", "pyramid/challenge/101", "golf/" + "0" * 100],
)  # fmt: skip
def test_a_bad_link_is_refused_and_changes_nothing(link):
    handheld = Handheld("start golf deal=3", "press x")
    before = handheld.player.state()
    with pytest.raises(ValueError, match="This link"):
        open_link(handheld.shell, link)
    assert handheld.player.state() == before
