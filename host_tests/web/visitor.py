"""Someone at the Play page."""

import base64
import io
import json
from pathlib import Path

from PIL import Image

from pocketdeck.shell.keys import NAMES
from pocketdeck_host.web.chromium import wait_for_screen

HERE = Path(__file__).parent
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"has_touch": True, "is_mobile": True, "device_scale_factor": 3}
UPRIGHT = PHONE | {"viewport": {"width": 390, "height": 750}}
SIDEWAYS = PHONE | {"viewport": {"width": 844, "height": 360}}
KEYBOARD = {name: f"Arrow{name.title()}" if len(name) > 1 else name for name in NAMES}

FILL_STORAGE = """() => {
    for (let size = 1 << 22, key = 0; size; ) {
        try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""
_DESCRIBED_MS = 100


class Visitor:
    def __init__(self, page):
        self.page = page
        self._touches = {}
        self._devtools = page.context.new_cdp_session(page)

    def reload(self):
        self.page.reload()
        wait_for_screen(self.page)
        return self

    def follow(self, link):
        self.page.evaluate(
            "link => new Promise((done) => { onhashchange = () => done(); location.hash = link; })",
            link,
        )
        return self

    def wait(self, ms):
        self.page.evaluate("ms => letTimePass(ms)", ms)
        return self

    def press(self, names):
        for name in names.split():
            self.page.keyboard.press(KEYBOARD[name])
        return self

    def picture(self):
        address = self.page.evaluate("document.querySelector('canvas').toDataURL()")
        return Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGB")

    def words(self):
        """What a screen reader finds on the handheld's screen."""
        return self.wait(_DESCRIBED_MS).page.text_content("#words").split(". ")

    def saves(self):
        stored = json.loads(self.page.evaluate("localStorage['pocketdeck/saves']") or "{}")
        return {name: base64.b64decode(data) for name, data in stored.items()}

    def set_hidden(self, is_hidden):
        """A headless browser never hides a tab of its own accord."""
        self.page.evaluate(
            """value => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            is_hidden,
        )

    def middle_of(self, selector):
        box = self.page.locator(selector).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def place_of_pixel(self, x, y):
        box = self.page.locator("canvas").bounding_box()
        scale = box["height"] / 240
        return box["x"] + (x + 0.5) * scale, box["y"] + (y + 0.5) * scale

    def touch(self, finger, place):
        """Puts a finger down, or slides it."""
        kind = "touchMove" if finger in self._touches else "touchStart"
        self._touches[finger] = {"id": finger, "x": place[0], "y": place[1]}
        self._send_touch(kind, self._touches.values())

    def lift(self, finger):
        self._send_touch("touchEnd", [self._touches.pop(finger)])

    def _send_touch(self, kind, points):
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [*points]})
