"""Players' text, made safe to put on a screen or on paper."""

import html
import re

UNSHOWN = "\ufffd"
"""Stands for a character that cannot be shown."""

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_OVERRIDES = re.compile("[\u202a-\u202e\u2066-\u2069]")


def without_overrides(text: str) -> str:
    r"""Arabic and Hebrew need no bidi override, and one would turn the text after it round.

    >>> without_overrides("\u202eGreta won")
    'Greta won'
    """
    return _OVERRIDES.sub("", text)


def harmless(text: str) -> str:
    r"""With nothing that would steer a terminal, or that XML forbids.

    >>> harmless("\x1b[2JGreta\r\n") == f"{UNSHOWN}[2JGreta\n"
    True
    """
    return _CONTROLS.sub(UNSHOWN, without_overrides(text).replace("\r\n", "\n"))


def escape(text: str) -> str:
    """For HTML, between tags or in an attribute."""
    return html.escape(harmless(text))
