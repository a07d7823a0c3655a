"""MicroPython's UF2, from its own site the first time and from a cache after that."""

import os
import ssl
import sys
import time
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import truststore
from platformdirs import user_cache_path

from pocketdeck import VERSION
from pocketdeck_host.files.writing import write_whole
from pocketdeck_host.install.uf2 import MicroPython, parse_micropython, read_micropython
from pocketdeck_host.portable.errors import UserError

SITE = "https://micropython.org/download"
SITE_VARIABLE, CACHE_VARIABLE = "POCKETDECK_MICROPYTHON_SITE", "POCKETDECK_CACHE"

_LARGEST_BYTES = 8 << 20  # The largest image, the Pico W's, is under 2 MB.
_TOO_LARGE = f"is over the limit of {_LARGEST_BYTES >> 20} MB"
_SILENCE_SECONDS = 20
_WHOLE_SECONDS = 600


def image_url(image: str, site: str = SITE) -> str:
    return f"{site.rstrip('/')}/{image}/{image}-latest.uf2"


def cache_folder() -> Path:
    return Path(os.environ.get(CACHE_VARIABLE) or user_cache_path("pocketdeck"))


def fetch_micropython(image: str) -> MicroPython:
    """Only an image that has passed every check is kept, and it is checked again at each use."""
    cached = cache_folder() / f"{image}.uf2"
    try:
        micropython = read_micropython(cached)
        if micropython.image_name == image:
            print(f"Using {cached}, which was downloaded earlier", flush=True)
            return micropython
    except (UserError, OSError):
        pass
    url = image_url(image, os.environ.get(SITE_VARIABLE) or SITE)
    print(f"Downloading {url}", flush=True)
    try:
        uf2 = _download(url)
        micropython = parse_micropython(uf2)
        if micropython.image_name != image:
            raise ValueError(f"is the image for {micropython.image_name}")
    except ValueError as error:
        raise UserError(
            f"{url} {error}; try again, or download it yourself and give --micropython FILE"
        ) from None
    try:
        write_whole(cached, uf2)
    except UserError:
        print(f"It cannot be kept in {cached.parent} for next time.", file=sys.stderr)
    return micropython


def _download(url: str) -> bytes:
    data = bytearray()
    deadline = time.monotonic() + _WHOLE_SECONDS
    try:
        # The system's certificates. python.org's Python for macOS starts with none of its own.
        trusted = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        request = Request(url, headers={"User-Agent": f"pocketdeck/{VERSION}"})
        with urlopen(request, timeout=_SILENCE_SECONDS, context=trusted) as response:
            promised = getattr(response, "length", None) or 0
            while max(promised, len(data)) <= _LARGEST_BYTES and (piece := response.read1(1 << 16)):
                data += piece
                if time.monotonic() > deadline:
                    raise TimeoutError("it is too slow")
    except HTTPError as error:
        error.close()
        raise ValueError(f"cannot be downloaded (HTTP error {error.code})") from None
    except (OSError, HTTPException, ValueError) as error:
        cause = " ".join(str(getattr(error, "reason", error)).split())[:100]
        raise ValueError("was cut short" if data else f"cannot be downloaded ({cause})") from None
    if max(promised, len(data)) > _LARGEST_BYTES:
        raise ValueError(_TOO_LARGE)
    if len(data) < promised:
        raise ValueError("was cut short")
    if data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
        raise ValueError("gave a web page and not a UF2, as a network that wants a sign-in does")
    return bytes(data)
