"""Text files, as people save them."""

import codecs
from pathlib import Path

from wyrdhouse.errors import InputError, Place

LARGEST_FILE = 1_000_000
"""Bytes, for a roster or a pack. A long roster has about 5,000."""


def decode(data: bytes, name: str, largest: int = LARGEST_FILE) -> str:
    """Read UTF-8, UTF-16 or Windows-1252, with any line ending."""
    if len(data) > largest:
        raise InputError(f"the file is over the limit of {largest:,} bytes", Place(name, 1))
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise InputError("this is not a text file", Place(name, 1))


def read_text(path: Path, largest: int = LARGEST_FILE) -> str:
    try:
        with path.open("rb") as file:
            return decode(file.read(largest + 1), str(path), largest)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
