"""Text files, as people save them."""

import codecs
import re
import unicodedata
from pathlib import Path

from wyrdhouse.errors import InputError, Place

LARGEST_FILE = 1_000_000
"""Bytes, for a roster, a pack or a board. A long roster has about 5,000."""

UNSTORABLE = re.compile("[\0\ud800-\udfff]")
"""Characters that an escape can spell, but that a database or a file cannot hold."""

_SURELY_UTF_8 = re.compile(rb"^\xef\xbb\xbf|(?:\xc3|\xe2\x80)[\x80-\xbf]")
"""Its mark, an accented letter or a curly quote. In Windows-1252 these would be nonsense."""

_HIGH = bytes(range(0x80, 0x100)).decode("cp1252", "ignore")
_BEYOND_1252 = re.compile(f"[^\0-\x7f{_HIGH}]")
_ODD = "[ƒˆ˜‰Ÿ£¤¥¦¨¬¯³¸¹¼¾]"
_GARBLED = re.compile(
    rf"[À-ÿ]{{4}}|\b[À-ÿ]{{3}}\b|[A-Za-zÀ-ÿ‚]{_ODD}|{_ODD}[A-Za-zÀ-ÿ‚]|(?:‚\S){{2}}"
)
"""What other alphabets turn into in Windows-1252, and Western words do not hold."""


def decode(data: bytes, name: str, largest: int = LARGEST_FILE) -> str:
    """Read UTF-8, UTF-16 or Windows-1252. The text is `normalised`."""
    if len(data) > largest:
        raise InputError(f"the file is over the limit of {largest:,} bytes", Place(name, 1))
    try:
        text = _decoded(data, name)
    except UnicodeDecodeError:
        text = None
    if text is None or "\0" in text:
        hint = "" if b"\0" in data else " in a known encoding; save it as UTF-8"
        raise InputError(f"this is not a text file{hint}", Place(name, 1))
    return normalised(text)


def _decoded(data: bytes, name: str) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    if b"\0" in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError as error:
        text = data.decode("cp1252")
        if "\0" in text or not _SURELY_UTF_8.search(data):
            return text
        cause = "this line is not in UTF-8, as others are; type its accents and quotes again"
        raise InputError(cause, Place(name, data.count(b"\n", 0, error.start) + 1)) from None


def garbled_at(text: str) -> int | None:
    """Where the text looks like that of another encoding, read as Windows-1252.

    >>> garbled_at("Sir " + "Иван".encode("cp1251").decode("cp1252")), garbled_at("Zoë Müßig")
    (4, None)
    """
    found = None if _BEYOND_1252.search(text) else _GARBLED.search(text)
    return found.start() if found else None


def normalised(text: str) -> str:
    """With no byte-order mark, one kind of line ending, and each accent joined to its letter."""
    lines = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", lines)


def place_at(text: str, index: int, name: str) -> Place:
    return Place(name, text.count("\n", 0, index) + 1)


def read_text(path: Path) -> str:
    return decode(read_bytes(path, LARGEST_FILE), str(path))


def read_bytes(path: Path, largest: int) -> bytes:
    """At most one byte more than `largest`, which is enough to tell that it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(largest + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    except ValueError as error:
        raise InputError(f"{str(path)!r} is not the name of a file") from error
