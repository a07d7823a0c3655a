"""Links to deals. host_tests/web/ tries the same through a browser."""

import pytest

from pocketdeck_host.portable.links import link_of, open_link
from support.handheld import Handheld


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
    ["", "chess/1", "set/1", "set/timed", "golf/-1", "golf/1000000", "golf/1/x", "golf/challenge/x",
     "set/challenge/0", "pyramid/challenge/101", "golf/" + "0" * 100],
)  # fmt: skip
def test_a_bad_link_is_refused_and_changes_nothing(link):
    handheld = Handheld("start golf deal=3", "press x")
    before = handheld.player.state()
    with pytest.raises(ValueError, match="This link"):
        open_link(handheld.shell, link)
    assert handheld.player.state() == before


@pytest.mark.parametrize("link", ["pyramid/7", "set/classic/12/expert", "set/challenge/3"])
@pytest.mark.parametrize(
    "after", [".", ")", ").", "]", ",", "/.", "?fbclid=" + "Iw0_" * 50, "&a=1"]
)
def test_what_a_chat_adds_after_a_link_is_left_out(link, after):
    handheld = Handheld()
    open_link(handheld.shell, link + after)
    assert link_of(handheld.shell) == link
