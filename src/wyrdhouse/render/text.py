"""Players' text, made safe to put on a screen, on paper or in a spreadsheet."""

import csv
import html
import io
import re
from collections.abc import Iterable

REPLACEMENT_CHARACTER = "\ufffd"

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_OVERRIDES = re.compile("[\u202a-\u202e\u2066-\u2069]")
_FORMULA = re.compile(r"(^|[;\t\n])(?=[ \"]*[-+=@－＋＝＠])")
"""Where the decimal sign is a comma, a spreadsheet also begins a cell after a semicolon."""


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


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    r"""Write CSV. A cell that begins like a formula is escaped, or a spreadsheet would run it.

    >>> csv_text([("=1+1", -2, "a;@b")])
    "'=1+1,-2,a;'@b\r\n"
    """
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    return text.getvalue()


def _cell(value: object) -> object:
    return _FORMULA.sub(r"\1'", safe_text(value)) if isinstance(value, str) else value
