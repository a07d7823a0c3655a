"""Headless Chromium, for the tests, the benchmark and the README's picture. It needs Playwright."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, sync_playwright

from pocketdeck_host.portable.errors import UserError

NOT_FOUND = "Chromium is neither on the path nor named by CHROMIUM"

_NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
_FLAGS = ["--disable-gpu", "--disable-quic"]


def find_chromium() -> str | None:
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    path = find_chromium()
    if not path:
        raise UserError(f"{NOT_FOUND}; install it, or Google Chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_FLAGS)


def wait_for_screen(page: Page) -> None:
    page.locator("#cover").wait_for(state="hidden")
