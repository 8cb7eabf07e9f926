"""Arabic and Hebrew on paper. A browser joins and orders the letters itself; a PDF does not."""

import unicodedata
from functools import cache

from fpdf.bidi import BidiParagraph
from fpdf.enums import TextDirection

_PRESENTATION_FORMS = (*range(0xFB50, 0xFBDD), *range(0xFBFC, 0xFC00), *range(0xFE80, 0xFEFD))
_FORMS = {
    (False, False): "<isolated>",
    (False, True): "<initial>",
    (True, True): "<medial>",
    (True, False): "<final>",
}
"""By whether a letter is joined to the one before it, and to the one after."""
_LAM, _TATWEEL = "\u0644", "\u0640"
_MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")


@cache
def _shapes() -> dict[tuple[str, str], str]:
    """Unicode's own table: by form, and by the letter or pair that it is a form of."""
    found = {(form, _TATWEEL): _TATWEEL for form in _FORMS.values()}
    for shape in map(chr, _PRESENTATION_FORMS):
        if parts := unicodedata.decomposition(shape).split():
            found[parts[0], "".join(chr(int(part, 16)) for part in parts[1:])] = shape
    return found


def _is_right_to_left(text: str) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(c) in ("R", "AL") for c in text)


def joined(text: str) -> str:
    """With each Arabic letter in the shape that its neighbours give it."""
    if not _is_right_to_left(text):
        return text
    shapes, letters = _shapes(), list(text)
    for at in range(len(text) - 1):
        if text[at] == _LAM and ("<isolated>", text[at : at + 2]) in shapes:  # Lam and alef fuse.
            letters[at : at + 2] = text[at : at + 2], ""
    places = [at for at, c in enumerate(letters) if c and unicodedata.category(c[0]) != "Mn"]
    joins_back = False
    for at, following in zip(places, (*(letters[at] for at in places[1:]), ""), strict=True):
        joins_on = ("<initial>", letters[at]) in shapes and ("<final>", following) in shapes
        letters[at] = shapes.get((_FORMS[joins_back, joins_on], letters[at]), letters[at])
        joins_back = joins_on
    return "".join(letters)


def as_drawn(line: str) -> str:
    """Its letters from left to right. A colon ends a name, so the figure after it stays put."""
    return ":".join(map(_reordered, line.split(":")))


def _reordered(text: str) -> str:
    if not _is_right_to_left(text):
        return text
    ordered = BidiParagraph(text, TextDirection.LTR).get_reordered_characters()
    return "".join(
        c.character.translate(_MIRRORED) if c.embedding_level % 2 else c.character for c in ordered
    )
