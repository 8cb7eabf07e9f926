"""The quotes that phones and word processors put in place of straight ones."""

import re

_MARK = "\ue000"
_MARKER = re.compile(f"{_MARK}[0-9]+{_MARK}")
_QUOTATION = re.compile(r"[“„‘](?:(?!'')[^\"“”„‘\\\n])*?[”“’](?= *(?:$|[,:\]}#]))", re.MULTILINE)


class CurlyQuotes:
    """Hides each quotation from the parser behind a marker, and gives it back afterwards.

    Only then is it known whether the quotes enclose a whole value, or are part of its text.
    """

    def __init__(self, text: str) -> None:
        self._hidden: dict[str, str] = {}
        self.text = text if _MARK in text else _QUOTATION.sub(self._hide, text)

    def _hide(self, quotation: re.Match[str]) -> str:
        marker = f"{_MARK}{len(self._hidden)}{_MARK}"
        self._hidden[marker] = quotation[0]
        return marker

    def restored(self, value: str, *, is_bare: bool) -> str:
        """`is_bare`: the value had no straight quotes, and was no block."""
        if is_bare and value in self._hidden:
            return self._hidden.pop(value)[1:-1]
        if _MARK not in value:
            return value
        return _MARKER.sub(lambda marker: self._hidden.pop(marker[0], marker[0]), value)
