"""What a form sent."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from django.http import HttpRequest

from wyrdhouse.errors import InputError
from wyrdhouse.formats.text import LARGEST_FILE, decode

ACTION = "_action"
ONCE = "_once"
BASIS = "_basis"
LONGEST_TEXT = 2000
LARGEST_NUMBER = 1_000_000
_INCIDENTAL = ("csrfmiddlewaretoken", BASIS)


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


class Posted:
    """Each reader raises `InputError`, which names the field by `label`."""

    def __init__(self, request: HttpRequest) -> None:
        self._fields = request.POST
        self._files = request.FILES

    def __contains__(self, name: str) -> bool:
        return name in self._fields

    def names(self) -> list[str]:
        return list(self._fields)

    def text(self, name: str, label: str = "", longest: int = LONGEST_TEXT) -> str:
        """Empty if it was left out."""
        text = self._fields.get(name, "").replace("\0", "").replace("\r\n", "\n").strip()
        if len(text) > longest:
            raise InputError(f"{label or name} is over {longest:,} characters long")
        return text

    def required(self, name: str, label: str = "", longest: int = LONGEST_TEXT) -> str:
        if not (text := self.text(name, label, longest)):
            raise InputError(f"{label or name} is needed")
        return text

    def number(
        self,
        name: str,
        label: str = "",
        default: int | None = None,
        least: int = -LARGEST_NUMBER,
        most: int = LARGEST_NUMBER,
    ) -> int:
        text = self.text(name, label)
        if not text and default is not None:
            return default
        try:
            number = int(text.replace("−", "-"))
        except ValueError:
            raise InputError(f"{label or name} must be a whole number") from None
        if not least <= number <= most:
            raise InputError(f"{label or name} must be from {least:,} to {most:,}")
        return number

    def day(self, name: str, label: str = "") -> date | None:
        try:
            return date.fromisoformat(text) if (text := self.text(name, label)) else None
        except ValueError:
            raise InputError(f"{label or name} must be a date, such as 2031-05-17") from None

    def several(self, name: str) -> list[str]:
        return [text.replace("\0", "") for text in self._fields.getlist(name)]

    def file(self, name: str) -> tuple[str, str]:
        """The name and the text of an upload."""
        file_name, data = self.upload(name, LARGEST_FILE)
        return file_name, decode(data, file_name)

    def upload(self, name: str, largest: int) -> tuple[str, bytes]:
        """Its name, and its bytes up to one past `largest`."""
        if not (uploads := self._files.getlist(name)):
            raise InputError("choose a file first")
        return uploads[0].name or "file", uploads[0].read(largest + 1)

    def key(self) -> str:
        """The same for a double tap or a resent request, and for nothing else.

        The input counts too, so a form that is reached by Back and changed still acts.
        """
        self.required(ONCE, "the form's key")
        fields = sorted(pair for pair in self._fields.lists() if pair[0] not in _INCIDENTAL)
        files = [(f.name, f.size) for _, uploads in self._files.lists() for f in uploads]
        return digest(json.dumps([fields, files]))


@dataclass
class Refusal:
    """A POST that changed nothing. Its form shows the cause, and keeps the input."""

    error: InputError
    sent: Posted
    shown: bool = False

    @property
    def message(self) -> str:
        cause = str(self.error)
        return cause if self.error.place else cause[:1].upper() + cause[1:]

    def came_from(self, hidden: Mapping[str, str]) -> bool:
        return all(self.sent.several(name)[:1] == [value] for name, value in hidden.items())
