"""The site speaks to someone who has no Python, and has the manual."""

import ast
import posixpath
import re

import pytest

from pocketdeck_host.install.shared import advice
from pocketdeck_host.sources.places import HOST
from pocketdeck_host.web.in_browser.wording import sentence

SHARED = HOST / "install" / "shared"
FOR_A_TERMINAL = r"`|mpremote|the command|same command|--\w"
_ONLY_WITHIN_OTHERS = ("BACK_UP",)


def test_no_message_of_the_installer_reaches_the_page_with_a_command_in_it():
    messages = [
        value
        for name, value in vars(advice).items()
        if isinstance(value, str) and name.isupper() and name not in _ONLY_WITHIN_OTHERS
    ]
    for path in SHARED.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, (ast.Raise, ast.Return)):
                parts = [each for each in ast.walk(node) if isinstance(each, ast.Constant)]
                messages += [each.value for each in parts if isinstance(each.value, str)]
    assert sum(bool(re.search(FOR_A_TERMINAL, each)) for each in messages) > 10
    assert [each for each in map(sentence, messages) if re.search(FOR_A_TERMINAL, each)] == []


@pytest.mark.browser
def test_every_link_and_picture_of_the_sites_pages_is_in_the_site(site):
    pages = {name: data.decode() for name, data in site.items() if name.endswith(".html")}
    assert {"manual/index.html", "manual/build.html"} < pages.keys()
    for name, text in pages.items():
        for path, place in re.findall(r'(?:href|src)="(?!https:)([^"#]*)#?([^"]*)"', text):
            target = (
                posixpath.normpath(posixpath.join(posixpath.dirname(name), path)) if path else name
            )
            assert target in site or target == ".", (name, path)
            assert not place or f'id="{place}"' in pages[target], (name, path, place)
