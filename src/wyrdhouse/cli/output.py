"""Writing to the terminal."""

import json
import re
import sys

NOT_LEGAL = 1
BAD_INPUT = 2

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def harmless(text: str) -> str:
    """Players' text, without the characters that would steer a terminal."""
    return _CONTROL.sub("\ufffd", text)


def complain(message: str) -> None:
    print(harmless(message), file=sys.stderr)


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))
