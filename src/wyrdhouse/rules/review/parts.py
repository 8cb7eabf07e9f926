"""The parts of a typed value, under the keys by which a pack writes them."""

from collections.abc import Iterator, Mapping

from pydantic import BaseModel


def parts_of(value: object) -> Iterator[tuple[str, object]]:
    """Yield the fields that were written, in the order of their class, or else the members."""
    if isinstance(value, BaseModel):
        for name, field in type(value).model_fields.items():
            if name in value.model_fields_set:
                yield field.alias or name, getattr(value, name)
    elif isinstance(value, Mapping):
        yield from ((str(key), inner) for key, inner in value.items())
    elif type(value) is tuple:
        yield from ((str(index), inner) for index, inner in enumerate(value))


def within(value: object) -> Iterator[object]:
    """Yield a value and all of its parts, however deep."""
    yield value
    for _, inner in parts_of(value):
        yield from within(inner)
