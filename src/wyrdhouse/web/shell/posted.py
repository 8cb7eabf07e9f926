"""Reading what a form sent."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any, TypeVar

from django import forms
from django.http import HttpRequest

from wyrdhouse.errors import InputError
from wyrdhouse.formats.text import LARGEST_FILE, decode
from wyrdhouse.web.shell.fields import LONGEST_TEXT, Text, WholeNumber, cleaned

F = TypeVar("F", bound=forms.Form)

ACTION = "_action"
ONCE = "_once"
BASIS = "_basis"
AGAIN = "_again"
"""A repeatable button sends this while the same tap from that phone still has no answer."""
_INCIDENTAL = ("csrfmiddlewaretoken", BASIS)


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


class Posted:
    """This holds a POST's fields. Each reader raises an `InputError` that names the `label`."""

    def __init__(self, request: HttpRequest) -> None:
        self._fields = request.POST
        self._files = request.FILES

    def __contains__(self, name: str) -> bool:
        return name in self._fields

    def names(self) -> list[str]:
        return list(self._fields)

    def valid(self, schema: type[F], **arguments: Any) -> F:
        """Fill in and clean a Django form. Raise its first error, after that field's label."""
        form = schema(self._fields, self._files, **arguments)
        for name, (error, *_) in form.errors.items():
            raise InputError(f"{form[name].label} {error}" if name in form.fields else str(error))
        return form

    def text(self, name: str, label: str = "", longest: int = LONGEST_TEXT) -> str:
        return str(cleaned(Text(label or name, longest), self._fields.get(name)))

    def required(self, name: str, label: str = "", longest: int = LONGEST_TEXT) -> str:
        return str(cleaned(Text(label or name, longest, required=True), self._fields.get(name)))

    def number(self, name: str, label: str = "", default: int | None = None, **limits: int) -> int:
        field = WholeNumber(label or name, default, **limits)
        return int(cleaned(field, self._fields.get(name)))

    def day(self, name: str, label: str = "") -> date | None:
        try:
            return date.fromisoformat(text) if (text := self.text(name, label)) else None
        except ValueError:
            raise InputError(f"{label or name} must be a date, such as 2031-05-17") from None

    def several(self, name: str) -> list[str]:
        return [text.replace("\0", "") for text in self._fields.getlist(name)]

    def file(self, name: str) -> tuple[str, str]:
        """Return an upload's name and its text."""
        file_name, data = self.upload(name, LARGEST_FILE)
        return file_name, decode(data, file_name)

    def upload(self, name: str, largest: int) -> tuple[str, bytes]:
        """Return an upload's name, and its bytes up to one past `largest`."""
        if not (uploads := self._files.getlist(name)):
            raise InputError("choose a file first")
        return uploads[0].name or "file", uploads[0].read(largest + 1)

    def key(self) -> str:
        """Return a key that is the same for a double tap or a resent request, and nothing else.

        The input counts too, so a form that is reached by Back and changed still acts.
        """
        self.required(ONCE, "the form's key")
        fields = sorted(pair for pair in self._fields.lists() if pair[0] not in _INCIDENTAL)
        files = [(f.name, f.size) for _, uploads in self._files.lists() for f in uploads]
        return digest(json.dumps([fields, files]))


@dataclass
class RefusedPost:
    """This POST changed nothing. Its form shows the cause, and keeps the input."""

    error: InputError
    sent: Posted
    shown: bool = False

    @property
    def message(self) -> str:
        cause = str(self.error)
        return cause if self.error.place else cause[:1].upper() + cause[1:]

    def came_from(self, hidden: Mapping[str, str]) -> bool:
        return all(self.sent.several(name)[:1] == [value] for name, value in hidden.items())
