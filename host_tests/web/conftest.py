import os
import shutil

import pytest

from pocketdeck_host.web.assemble import site_files
from pocketdeck_host.web.chromium import NOT_FOUND, chromium, find_chromium, wait_for_screen
from pocketdeck_host.web.server import serving
from web.visitor import DESKTOP, HERE, Visitor

FOLDER = "some/sub folder/"


def need(found, reason):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def site():
    need(shutil.which("npm"), "the site's interpreter comes from npm, which is not on the path")
    return site_files()


@pytest.fixture(scope="module")
def browser():
    need(find_chromium(), NOT_FOUND)
    with chromium() as launched:
        yield launched


@pytest.fixture
def host(site):
    """Serves the site from a subfolder. `publish` replaces it."""
    with serving({}) as server:

        def publish(files):
            server.files = {FOLDER + name: data for name, data in files.items()}

        publish(site)
        server.publish, server.home = publish, server.address + FOLDER.replace(" ", "%20")
        yield server


@pytest.fixture
def new_profile(browser, host):
    """Makes a browser profile. None of its pages may throw, or ask for what is not the site's."""
    contexts, faults = [], []

    def check_request(request):
        if not request.url.removeprefix("blob:").startswith(host.home):
            faults.append(request.url)

    def check_message(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def make(device=DESKTOP, service_workers="block", **options):
        context = browser.new_context(service_workers=service_workers, **device, **options)
        context.set_default_timeout(30_000)
        context.on("weberror", lambda fault: faults.append(fault.error))
        context.on("request", check_request)
        context.on("console", check_message)
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def visit(new_profile, host):
    """Opens the Play page, with time standing still unless `real_time`."""

    def open_page(device=DESKTOP, link="", script="", real_time=False, **options):
        context = new_profile(device, **options)
        if not real_time:
            context.add_init_script(path=HERE / "still_time.js")
        context.add_init_script(script)
        page = context.new_page()
        page.goto(host.home + link)
        wait_for_screen(page)
        return Visitor(page)

    return open_page
