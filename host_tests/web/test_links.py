"""Links to deals, in the Play page's address."""

import pytest
from playwright.sync_api import expect

from pocketdeck_host.replaying.replay import screenshot
from support.handheld import Handheld

pytestmark = pytest.mark.browser


def test_a_link_opens_its_deal_once_and_the_page_offers_it_again(visit, host):
    visitor = visit(link="#set/puzzle/1234", permissions=["clipboard-read", "clipboard-write"])
    page = visitor.wait(3500).page
    replayed = Handheld("start set puzzle deal=1234", "wait 3500", width=320, drawn=True)
    assert visitor.picture().tobytes() == screenshot(replayed.player).tobytes()
    assert page.url == host.home
    page.get_by_role("button", name="Share").click()
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_text("Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == host.home + "#set/puzzle/1234"
    assert "Continue" in visitor.reload().words()
    expect(page.get_by_role("button", name="Share")).to_be_disabled()


def test_a_link_asks_before_it_ends_a_game_under_way(visit):
    visitor = visit(link="#pyramid/7").wait(3000).press("x").wait(3000)
    under_way, link = visitor.picture(), visitor.page.locator("#link")
    assert "Open the link" in visitor.follow("#pyramid/8").words()
    assert visitor.reload().press("a").wait(3000).picture() == under_way
    visitor.follow("#pyramid/8").press("down a").wait(3000)
    assert link.input_value().endswith("#pyramid/8")


def test_a_bad_link_says_so_in_plain_text_and_changes_nothing(visit):
    visitor = visit(link="#golf/12").wait(3000)
    before, alert = visitor.picture(), visitor.page.get_by_role("alert")
    for link, expected in (
        ("#<img src=x onerror=alert(1)>", "<img src=x onerror=alert(1)>"),
        ("#pyramid/1000000", "a number from 0 to 999999"),
        ("#set/%E0%A4%A", "a way to play"),
        ("#golf/\N{SNOWMAN}%00", "a number from"),
        ("#" + "9" * 50_000, "longer than"),
    ):
        visitor.follow(link)
        expect(alert).to_contain_text(expected)
        assert len(alert.inner_text()) < 300
        assert alert.locator("p *").count() == 0
        assert visitor.picture() == before
