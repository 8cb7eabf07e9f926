"""Reading a file that a person saved, as text."""

import json
import logging
import re
import unicodedata
from pathlib import Path

from wyrdhouse.errors import InputError, Place

LARGEST_FILE = 1_000_000
"""This limits the bytes in a roster, a pack or a board. A long roster has about 5,000."""

UNSTORABLE = re.compile("[\0\ud800-\udfff]")
"""An escape can spell these characters, but a database or a file cannot hold them."""

logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # Our refusal says all that it would.


def decode(data: bytes, name: str, largest: int = LARGEST_FILE) -> str:
    """Return the normalised text of a file in UTF-8, UTF-16 or Windows-1252."""
    from bs4.dammit import UnicodeDammit  # It is slow to import, and most commands read no file.

    if len(data) > largest:
        raise InputError(f"the file is over the limit of {largest:,} bytes", Place(name, 1))
    # Libraries that guess by statistics misread a short file that has one or two accents.
    decoded = UnicodeDammit(data, user_encodings=[json.detect_encoding(data), "cp1252"])
    text = decoded.unicode_markup or ""
    if "\0" in text or (text and decoded.contains_replacement_characters):
        raise InputError("this is not a text file, or it must be saved as UTF-8", Place(name, 1))
    return normalised(text)


def normalised(text: str) -> str:
    """Drop a byte-order mark, end every line alike, and join each accent to its letter."""
    lines = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", lines)


def place_at(text: str, index: int, name: str) -> Place:
    """Return the line of the file `name` on which `text[index]` stands."""
    return Place(name, text.count("\n", 0, index) + 1)


def read_text(path: Path) -> str:
    return decode(read_bytes(path, LARGEST_FILE), str(path))


def read_bytes(path: Path, largest: int) -> bytes:
    """Read at most one byte more than `largest`, which shows whether the file is too large."""
    try:
        with path.open("rb") as file:
            return file.read(largest + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    except ValueError as error:
        raise InputError(f"{str(path)!r} is not the name of a file") from error
