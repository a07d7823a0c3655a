"""The site that plays and installs Pocketdeck in a browser. See docs/web.md."""
