"""Files cross to and from JavaScript as JSON, with their contents in base 64.

The browser reads and writes that JSON. MicroPython's own takes a time that grows with the square
of a string's length, which comes to seconds for each crossing of the largest backup.
"""

import binascii

import js
import jsffi


def encode(files: dict[str, bytes]) -> str:
    return as_json(
        {name: binascii.b2a_base64(data).decode().strip() for name, data in files.items()}
    )


def decode(text: str) -> dict[str, bytes]:
    entries = js.Object.entries(js.JSON.parse(text))
    return {name: binascii.a2b_base64(data) for name, data in entries}


def as_json(fields: dict[str, str | bool]) -> str:
    return str(js.JSON.stringify(jsffi.to_js(fields)))
