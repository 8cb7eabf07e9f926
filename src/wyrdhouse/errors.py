"""The one kind of error that a user can cause."""

from typing import NamedTuple


class Place(NamedTuple):
    """A place is one line of a file."""

    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class InputError(ValueError):
    """Some input was bad. The message names the cause, and is fit to show as it stands."""

    def __init__(self, cause: str, place: Place | None = None) -> None:
        super().__init__(f"{place}: {cause}" if place else cause)
        self.cause = cause
        self.place = place

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle it without calling `__init__`, whose arguments differ in a subclass."""
        return type(self).__new__, (type(self), *self.args), vars(self)
