"""The manual as pages of the site, for a visitor who has no clone."""

import html
import posixpath
import re

from markdown_it import MarkdownIt
from markdown_it.token import Token

from pocketdeck_host.sources.package import Files
from pocketdeck_host.sources.places import DOCS

FOLDER = "manual/"
_PICTURES = (".png", ".gif", ".svg")
_PAGE = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'self'; base-uri 'none'">
<title>{title}</title>
<link rel="icon" href="../icon-192.png">
<link rel="stylesheet" href="../code/common.css">
<link rel="stylesheet" href="../code/manual.css">
</head>
<body>
<header>
<a class="name" href="index.html">Pocket<span>deck</span></a>
<nav aria-label="Page">
<a class="button" href="../">Play</a><a class="button" href="../install.html">Install</a>
</nav>
</header>
<main>
{body}</main>
</body>
</html>
"""


def manual_files() -> Files:
    """The README is its first page."""
    files = {
        FOLDER + path.relative_to(DOCS).as_posix(): path.read_bytes()
        for path in DOCS.rglob("*")
        if path.suffix in _PICTURES and "examples" not in path.relative_to(DOCS).parts
    }
    pages = [*DOCS.glob("*.md"), DOCS.parent / "CHANGELOG.md"]
    texts = {path.stem: path.read_text(encoding="utf-8") for path in pages}
    readme = (DOCS.parent / "README.md").read_text(encoding="utf-8")
    texts["index"] = re.sub(r'(\]\(|src=")docs/', r"\1", readme)
    return files | {f"{FOLDER}{name}.html": _page(text, texts) for name, text in texts.items()}


def _page(text: str, pages: dict[str, str]) -> bytes:
    markdown = MarkdownIt().enable("table")
    tokens = markdown.parse(text)
    for token, following in zip(tokens, tokens[1:], strict=False):  # noqa: RUF007
        if token.type == "heading_open":  # Named as GitHub names it, so that the same links work.
            token.attrs["id"] = re.sub(r"[^\w -]", "", following.content.lower()).replace(" ", "-")
        for child in following.children or ():
            if child.type == "link_open":
                _point_into_the_site(child, pages)
    body = markdown.renderer.render(tokens, markdown.options, {})
    return _PAGE.format(title=html.escape(tokens[1].content), body=body).encode()


def _point_into_the_site(link: Token, pages: dict[str, str]) -> None:
    """A link to a file of the source leads nowhere here, so it becomes plain words."""
    path, mark, place = str(link.attrs["href"]).partition("#")
    name = posixpath.basename(path).removesuffix(".md").replace("README", "index")
    if name in pages:
        link.attrs["href"] = f"{name}.html{mark}{place}"
    elif path and "://" not in path:
        del link.attrs["href"]
