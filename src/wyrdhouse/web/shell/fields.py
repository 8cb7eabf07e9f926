"""Fields for Django's forms, with the limits and the tolerance that every page shares."""

from typing import Any

from django import forms

from wyrdhouse.errors import InputError

LONGEST_TEXT = 2000
LARGEST_NUMBER = 1_000_000


def cleaned(field: forms.Field, value: object) -> Any:
    """Read one value, or raise an `InputError` that begins with the field's label."""
    try:
        return field.clean(value)
    except forms.ValidationError as error:
        raise InputError(f"{field.label} {error.messages[0]}") from None


class Text(forms.CharField):
    """This text may be left blank, unless it is `required`."""

    default_error_messages = {"required": "is needed"}

    def __init__(self, label: str, longest: int = LONGEST_TEXT, required: bool = False) -> None:
        too_long = {"max_length": f"is over {longest:,} characters long"}
        super().__init__(
            label=label, max_length=longest, required=required, error_messages=too_long
        )

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\0", "").replace("\r\n", "\n").strip()


class WholeNumber(forms.IntegerField):
    """A blank number reads as its `default`. With no default, it is required."""

    def __init__(
        self,
        label: str,
        default: int | None = None,
        least: int = -LARGEST_NUMBER,
        most: int = LARGEST_NUMBER,
    ) -> None:
        unreadable = dict.fromkeys(("required", "invalid"), "must be a whole number")
        outside = dict.fromkeys(("min_value", "max_value"), f"must be from {least:,} to {most:,}")
        super().__init__(
            label=label,
            min_value=least,
            max_value=most,
            required=default is None,
            error_messages=unreadable | outside,
        )
        self.default = default

    def to_python(self, value: Any) -> int | None:
        typed = str(value or "").replace("−", "-").strip()
        return super().to_python(typed) if typed else self.default
