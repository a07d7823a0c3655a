"""How the Play page looks, reads and loads."""

import io
import re
from itertools import combinations

import pytest
from PIL import Image
from playwright.sync_api import expect

from pocketdeck.games import GAMES
from pocketdeck_host.replaying.replay import screenshot
from pocketdeck_host.web.assemble import as_release, unreleased_files
from pocketdeck_host.web.bench import first_screen_bytes
from support.handheld import Handheld
from web.visitor import DESKTOP, PHONE, SIDEWAYS, UPRIGHT

pytestmark = [pytest.mark.browser, pytest.mark.slow]

DEVICES = {
    "desktop": DESKTOP,
    "upright": UPRIGHT,
    "sideways": SIDEWAYS,
    "small": PHONE | {"viewport": {"width": 320, "height": 568}, "device_scale_factor": 2},
}
SHADINGS, SHAPES = ("solid", "striped", "outlined"), ("oval", "squiggle", "diamond")
BOXES = """() => [...document.querySelectorAll("canvas, nav > *, #pad, #letters, .claim")]
    .filter((each) => each.checkVisibility())
    .map((each) => each.getBoundingClientRect().toJSON())"""
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
IS_KEPT = """async () => {
    await navigator.serviceWorker.ready;
    if (!navigator.serviceWorker.controller) {
        await new Promise((done) => (navigator.serviceWorker.oncontrollerchange = done));
    }
}"""


def assert_fits(page):
    size, boxes = page.viewport_size, page.evaluate(BOXES)
    for box in boxes:
        assert 0 <= box["left"] < box["right"] <= size["width"]
        assert 0 <= box["top"] < box["bottom"] <= size["height"]
    for one, other in combinations(boxes, 2):
        sides = (("left", "right"), ("top", "bottom"))
        assert any(one[far] <= other[near] or other[far] <= one[near] for near, far in sides)


@pytest.mark.parametrize("device", DEVICES)
def test_the_screen_and_every_control_are_in_view_and_the_screen_is_sharp(visit, device):
    visitor = visit(DEVICES[device])
    assert_fits(visitor.page)
    for button in visitor.page.locator("nav > *").all():
        assert min(button.bounding_box()[side] for side in ("width", "height")) >= 44
    picture, shot = visitor.picture(), Image.open(io.BytesIO(visitor.page.screenshot()))
    box = visitor.page.locator("canvas").bounding_box()
    ratio = DEVICES[device].get("device_scale_factor", 1)
    scale = box["height"] * ratio / picture.height
    assert scale >= 2
    if device in ("desktop", "sideways"):  # An upright phone is filled instead.
        assert scale == pytest.approx(round(scale), abs=0.001)
    left, top = round(box["x"] * ratio), round(box["y"] * ratio)
    right, bottom = left + int(scale * picture.width), top + int(scale * picture.height)
    shown = shot.crop((left + 1, top + 1, right - 1, bottom - 1))
    assert {colour for _, colour in shown.convert("RGB").getcolors(1 << 16)} == {
        colour for _, colour in picture.getcolors(1 << 16)
    }  # Smoothing would make colours between these.

    visitor.follow("#set/duel/1").words()
    visitor.page.evaluate(TWO_FRAMES)
    assert_fits(visitor.page)
    one, two, screen = map(visitor.middle_of, ("#claim-1", "#claim-2", "canvas"))
    assert any(one[axis] + 100 < screen[axis] < two[axis] - 100 for axis in (0, 1))


@pytest.mark.parametrize("locale", ["en", "uk"])
@pytest.mark.parametrize("size", [(568, 232), (640, 280), (740, 299), (667, 331), (568, 353)])
def test_nothing_covers_a_button_on_a_low_screen(visit, size, locale):
    device = PHONE | {"viewport": {"width": size[0], "height": size[1]}}
    page = visit(device, locale=locale).page
    page.wait_for_selector(f"html[lang={locale}]")
    assert_fits(page)


@pytest.mark.parametrize("ratio", [1, 1.5, 2, 2.625, 3, 3.5])
@pytest.mark.parametrize("size", [(360, 740), (412, 839)])
def test_the_table_fills_the_width_of_an_upright_phone(visit, size, ratio):
    viewport = {"width": size[0], "height": size[1]}
    page = visit(PHONE | {"viewport": viewport, "device_scale_factor": ratio}).page
    assert table_height(page) == pytest.approx(size[0], abs=0.5)
    assert_fits(page)


def table_height(page):
    page.evaluate(TWO_FRAMES)
    return page.locator("canvas").bounding_box()["height"]


@pytest.mark.parametrize(("width", "height"), [(960, 950), (1024, 700), (1280, 600)])
def test_a_middling_window_shows_the_screen_at_twice_its_size(visit, width, height):
    page = visit({"viewport": {"width": width, "height": height}}).page
    assert table_height(page) == 480
    assert_fits(page)


@pytest.mark.parametrize("ratio", [2, 3])
def test_a_duel_on_a_short_phone_keeps_its_table_and_a_pause_moves_nothing(visit, ratio):
    phone = PHONE | {"viewport": {"width": 375, "height": 553}, "device_scale_factor": ratio}
    visitor = visit(phone, link="#set/duel/1").wait(3000)
    assert table_height(visitor.page) >= 240
    assert_fits(visitor.page)
    boxes = visitor.page.evaluate(BOXES)
    assert "Paused" in visitor.press("y").words()
    visitor.page.evaluate(TWO_FRAMES)
    assert visitor.page.evaluate(BOXES) == boxes


def test_to_fit_follows_a_turn_and_a_change_of_size_keeps_the_player_where_they_were(visit):
    visitor = visit(UPRIGHT).press("down a a").wait(3000).press("x right a")
    page, script = visitor.page, ["press down a a", "wait 3000", "press x right a"]

    def assert_shows(width):
        page.evaluate(TWO_FRAMES)
        assert_fits(page)
        laptop = Handheld(*script, width=width, drawn=True, games=GAMES)
        assert visitor.picture().tobytes() == screenshot(laptop.player).tobytes()

    for device, width in ((SIDEWAYS, 320), (UPRIGHT, 240)):
        page.set_viewport_size(device["viewport"])
        assert_shows(width)
    page.get_by_role("button", name="Saves").click()
    page.get_by_label("Wide").check()
    page.get_by_role("button", name="Close").click()
    assert_shows(320)
    assert "Continue" in visitor.reload().words()
    assert visitor.picture().width == 320


def test_every_control_has_a_name_and_a_focus_ring(visit):
    page = visit().page
    for _ in range(
        page.locator("body > :not(dialog) :is(a, button:enabled, canvas):visible").count()
    ):
        page.keyboard.press("Tab")
        focused = page.locator(":focus")
        expect(focused).to_have_css("outline-style", "solid")
        assert (focused.get_attribute("aria-label") or focused.inner_text()).strip()
    assert focused.inner_text() == "Y"


def test_the_screen_s_words_reach_a_screen_reader_but_a_clock_is_not_read_aloud(visit):
    visitor = visit()
    news = visitor.page.locator("[aria-live]")
    assert visitor.words() == Handheld()["text"]
    visitor.press("down").words()
    expect(news).to_have_text("Pyramid")
    visitor.press("up a a").wait(3000).press("right").words()
    said = news.text_content()
    state = Handheld("press a a", "wait 3000", "press right")
    number, _, shading, shape = map(int, state["cards"][state["cursor"]])
    shading, shape = SHADINGS[shading], SHAPES[shape]
    assert re.search(f"{number + 1} (red|green|purple) {shading} {shape}s?$", said)
    visitor.wait(3000).words()
    expect(news).to_have_text(said)


def test_at_most_550_kb_comes_before_the_first_screen(new_profile, host):
    size = first_screen_bytes(new_profile().new_page(), host.home)
    print(size, "bytes")
    assert 300_000 < size <= 550_000


def test_it_can_be_installed_and_works_offline_after_one_visit(visit, host):
    visitor = visit(service_workers="allow").press("down a a").wait(3000)
    page = visitor.page
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], host.home)
    assert manifest["manifest"]["display"] == "kStandalone"
    page.evaluate(IS_KEPT)
    host.shutdown()
    host.server_close()
    assert "Continue" in visitor.reload().words()
    page.get_by_role("link", name="Install").click()
    expect(page.get_by_role("radio").first).to_be_checked()


def test_a_new_release_is_offered_and_keeps_the_saves(visit, host):
    visitor = visit(service_workers="allow").press("down a a").wait(3000)
    page = visitor.page
    page.evaluate(IS_KEPT)
    files = unreleased_files({})
    files["code/play/main.js"] += b"document.title = 'The next release';"
    host.publish(as_release(files))
    visitor.set_hidden(True)
    visitor.set_hidden(False)
    page.get_by_role("button", name="Reload").click(timeout=30_000)
    expect(page).to_have_title("The next release", timeout=30_000)
    host.publish({})
    assert "Continue" in visitor.reload().words()
    assert page.title() == "The next release"
    assert len(page.evaluate("caches.keys()")) == 1


def test_a_site_that_cannot_be_loaded_says_so(new_profile, host, site):
    host.publish({name: data for name, data in site.items() if not name.endswith("python.bin")})
    page = new_profile().new_page()
    page.goto(host.home)
    expect(page.locator("#cover")).to_contain_text("could not start (python.bin gave 404)")
