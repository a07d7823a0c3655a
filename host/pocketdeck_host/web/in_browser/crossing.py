"""Files cross to and from JavaScript as JSON, with their contents in base 64."""

import binascii
import json


def encode(files: dict[str, bytes]) -> str:
    return json.dumps(
        {name: binascii.b2a_base64(data).decode().strip() for name, data in files.items()}
    )


def decode(text: str) -> dict[str, bytes]:
    return {name: binascii.a2b_base64(data) for name, data in json.loads(text).items()}
