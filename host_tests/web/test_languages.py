"""The Play page speaks the browser's language, until the player chooses one."""

import re

import pytest
from playwright.sync_api import expect

from web.visitor import PHONE

pytestmark = pytest.mark.browser
HAS_UKRAINIAN = (
    "performance.getEntriesByType('resource').some(({ name }) => name.endsWith('uk.bin'))"
)


def with_every_language(visitor):
    """They come a moment after the first screen, by the page's own timers."""
    for _ in range(200):
        if visitor.wait(50).page.evaluate(HAS_UKRAINIAN):
            visitor.page.wait_for_timeout(300)
            return visitor
        visitor.page.wait_for_timeout(50)
    raise AssertionError("the other languages never came")


def wait_for(visitor, code):
    visitor.words()
    visitor.page.wait_for_selector(f"html[lang={code}]")
    return visitor


@pytest.mark.parametrize(
    ("locale", "code", "game", "button"),
    [
        ("de-AT", "de", "Pyramide", "Dieses Spiel teilen"),
        ("ja", "en", "Pyramid", "Share this deal"),
    ],
)
def test_the_page_and_the_handheld_follow_the_browser(visit, locale, code, game, button):
    visitor = wait_for(visit(locale=locale), code)
    assert game in visitor.words()
    assert visitor.page.inner_text("#share").strip() == button
    assert visitor.page.locator("footer kbd").count() == 8
    assert not any(b"language" in data for data in visitor.press("a a").wait(3000).saves().values())


@pytest.mark.slow
def test_a_choice_in_settings_changes_the_page_and_outlasts_a_reload(visit):
    visitor = with_every_language(visit(locale="fr"))
    wait_for(visitor.press("up a down down a down a"), "uk").wait(3000)
    assert visitor.page.get_attribute("[data-key=up]", "aria-label") == "Угору"
    assert "Піраміда" in visitor.reload().words()
    assert "Це посилання" in visitor.follow("golf/x").page.inner_text("#notices")
    visitor.page.evaluate("localStorage.removeItem('pocketdeck/language')")
    assert "Піраміда" in with_every_language(visitor.reload()).words()


@pytest.mark.slow
@pytest.mark.parametrize("locale", ["de", "es", "fr", "uk"])
@pytest.mark.parametrize("width", [320, 720, 885])
def test_the_header_fits_a_small_screen(visit, locale, width):
    device = PHONE | {"viewport": {"width": width, "height": 553}}
    page = wait_for(visit(device, locale=locale), locale).page
    boxes = [each.bounding_box() for each in page.locator("header h1, nav > *").all()]
    assert max(box["x"] + box["width"] for box in boxes) <= width
    assert max(box["height"] for box in boxes) < 50


@pytest.mark.parametrize("ending", ["bin", "json"])
@pytest.mark.parametrize(("locale", "keys"), [("de", "up"), ("en", "up a down down a down a")])
def test_a_language_that_does_not_load_is_said(visit, host, site, ending, locale, keys):
    host.publish({name: data for name, data in site.items() if not name.endswith("de." + ending)})
    visitor = visit(locale=locale)
    visitor.press(keys).words()
    expect(visitor.page.locator("#notices")).to_contain_text(re.compile("language|Sprache"))
