"""Every format carries a version, so that a file from a later Wyrdhouse is never half read."""

import re

from wyrdhouse.errors import InputError, Place
from wyrdhouse.names import name_key, quoted
from wyrdhouse.rules import Node

VERSION_KEY = "version"


def check_version(what: str, written: str, latest: int, place: Place) -> None:
    found = re.fullmatch(r"([1-9][0-9]{0,8})(?:\.0)?", written)
    if found is None:
        cause = f"the version is that of the format, such as {latest}, not {quoted(written)}"
        raise InputError(cause, place)
    if int(found[1]) > latest:
        cause = f"this {what} is of version {found[1]}, and this Wyrdhouse reads up to {latest}"
        raise InputError(f"{cause}: upgrade Wyrdhouse", place)


def check_document_version(what: str, document: Node, latest: int) -> None:
    """Call it before reading anything else. A document with no version is of the first."""
    for key, node in document.children():
        if name_key(key) == VERSION_KEY and node.value:
            check_version(what, node.text(), latest, node.place)
