"""`python -m pocketdeck_host.web.picture` takes the README's picture of the Play page."""

import io

from PIL import Image, ImageDraw
from playwright.sync_api import Browser

from pocketdeck_host.sources.places import BOARDS
from pocketdeck_host.web.assemble import site_files
from pocketdeck_host.web.chromium import chromium, wait_for_screen
from pocketdeck_host.web.server import serving

PICTURE = BOARDS.parent / "docs" / "page.png"

_HEIGHT, _EDGE, _GAP = 740, 10, 30
_DESKTOP, _PHONE = 1180, 380
_DEALING_MS = 4000


def _framed(browser: Browser, address: str, width: int, radius: int) -> Image.Image:
    page = browser.new_page(
        viewport={"width": width, "height": _HEIGHT},
        device_scale_factor=2,
        is_mobile=width == _PHONE,
    )
    page.goto(address)
    wait_for_screen(page)
    page.wait_for_timeout(_DEALING_MS)
    page.keyboard.press("ArrowRight")
    shot = Image.open(io.BytesIO(page.screenshot()))
    frame = Image.new("RGBA", (shot.width + 4 * _EDGE, shot.height + 4 * _EDGE))
    ImageDraw.Draw(frame).rounded_rectangle((0, 0, *frame.size), 2 * (radius + _EDGE), "#3a4250")
    corners = Image.new("L", shot.size)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *shot.size), 2 * radius, 255)
    frame.paste(shot, (2 * _EDGE, 2 * _EDGE), corners)
    return frame.reduce(2)


def main() -> None:
    with serving(site_files()) as server, chromium() as browser:
        desktop = _framed(browser, server.address + "#set/classic/1234", _DESKTOP, 10)
        phone = _framed(browser, server.address + "#pyramid/7", _PHONE, 26)
    both = Image.new("RGBA", (desktop.width + _GAP + phone.width, desktop.height))
    both.paste(desktop)
    both.paste(phone, (desktop.width + _GAP, 0))
    both.save(PICTURE, optimize=True)
    print(f"Wrote {PICTURE}")


if __name__ == "__main__":
    main()
