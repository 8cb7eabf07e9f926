"""Punctuation that a person means in one way, and that YAML would take in another."""

import re

_MARK = "\ue000"
_MARKER = re.compile(f"{_MARK}[0-9]+{_MARK}")
_CURLY = re.compile(r"[“„‘](?:(?!'')[^\"“”„‘\\\n])*?[”“’](?= *(?:$|[,:\]}#]))", re.MULTILINE)

FREE_TEXT = ("name", "hero", "group", "warband", "notes", "title", "label", "summary")
"""The keys whose values are a person's own words."""

_KEY = rf"(?<![\w.-])(?i:{'|'.join(FREE_TEXT)}):[ \t]++"
_FIRST_SIGN = re.compile(rf"{_KEY}(?!!!str )(?P<sign>[!&*@%`]|['\"](?=\w))(?=(?P<word>[\w-]*))")
_ALIAS_OR_ANCHOR = re.compile(r"(?<![^\s\[{,])[&*][\w-]+(?![^\s\]},])")
_QUOTATION = re.compile(
    r"""(?:'(?:[^']|'')*+'|"(?:[^"\\]|\\[\s\S])*+")(?=\s*+(?:\Z|[,\]}#])|[ \t]*\n)"""
)
_NEW_ENTRY = re.compile(r"\n([ \t]*+)(?:- |\w+:\s)")
_PLAIN_TEXT = re.compile(rf"""{_KEY}(?!['"\[|>&*])(?:[^\n#:{{}}]|#(?=\d))*+""")
_NUMBER_SIGN = re.compile(r"(?<=[^\s,] )#")


class Punctuation:
    """Hides such signs from the parser behind markers, and gives them back afterwards.

    Only then is it known whether curly quotes enclose a whole value, or are part of its text.

    >>> hidden = Punctuation("name: 'Ard Rat #2")
    >>> hidden.restored(hidden.text.removeprefix("name: "), is_bare=True)
    "'Ard Rat #2"
    """

    def __init__(self, text: str) -> None:
        self._hidden: dict[str, str] = {}
        if _MARK not in text:
            self._links = set(_ALIAS_OR_ANCHOR.findall(text))
            text = _CURLY.sub(self._hide, text)
            text = _FIRST_SIGN.sub(self._first_sign, text)
            text = _PLAIN_TEXT.sub(lambda plain: _NUMBER_SIGN.sub(self._hide, plain[0]), text)
        self.text = text

    def _hide(self, found: re.Match[str], group: int | str = 0) -> str:
        marker = f"{_MARK}{len(self._hidden)}{_MARK}"
        self._hidden[marker] = found[group]
        return marker

    def _first_sign(self, found: re.Match[str]) -> str:
        """It is left to YAML if it opens a quotation, or pairs an anchor with an alias."""
        sign, word = found["sign"], found["word"]
        is_link = sign in "&*" and {f"&{word}", f"*{word}"} <= self._links
        if is_link or _opens_quotation(found.string, found.start("sign")):
            return found[0]
        return found[0][:-1] + self._hide(found, "sign")

    def restored(self, value: str, *, is_bare: bool) -> str:
        """`is_bare`: the value had no straight quotes, and was no block."""
        if is_bare and _CURLY.fullmatch(self._hidden.get(value, "")):
            return self._hidden.pop(value)[1:-1]
        if _MARK not in value:
            return value
        return _MARKER.sub(lambda marker: self._hidden.pop(marker[0], marker[0]), value)


def _opens_quotation(text: str, start: int) -> bool:
    """One that closes where a value may end, and swallows no later entry on the way."""
    quotation = _QUOTATION.match(text, start)
    if quotation is None:
        return False
    if not (indents := _NEW_ENTRY.findall(quotation[0])):
        return True
    line = text[text.rfind("\n", 0, start) + 1 : start]
    return min(map(len, indents)) > len(line) - len(line.lstrip(" \t-"))
