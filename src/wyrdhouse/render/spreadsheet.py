"""CSV files, for a spreadsheet to open."""

import csv
import io
import re
from collections.abc import Iterable

from wyrdhouse.render.text import safe_text

_FORMULA = re.compile(r"(^|[;\t\n])(?=[ \"]*[-+=@－＋＝＠])")
"""Where the decimal sign is a comma, a spreadsheet also begins a cell after a semicolon."""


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
