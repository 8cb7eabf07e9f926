"""Players' text, made safe to put on a screen or on paper."""

import html
import re

REPLACEMENT_CHARACTER = "\ufffd"

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_OVERRIDES = re.compile("[\u202a-\u202e\u2066-\u2069]")


def without_overrides(text: str) -> str:
    r"""Remove bidi overrides, which would reverse the text after them. No language needs one.

    >>> without_overrides("\u202eGreta won")
    'Greta won'
    """
    return _OVERRIDES.sub("", text)


def safe_text(text: str) -> str:
    r"""Replace each character that would steer a terminal, or that XML forbids.

    >>> safe_text("\x1b[2JGreta\r\n") == f"{REPLACEMENT_CHARACTER}[2JGreta\n"
    True
    """
    return _CONTROLS.sub(REPLACEMENT_CHARACTER, without_overrides(text).replace("\r\n", "\n"))


def escape(text: str) -> str:
    """Make text safe for HTML, between tags or in an attribute."""
    return html.escape(safe_text(text))
